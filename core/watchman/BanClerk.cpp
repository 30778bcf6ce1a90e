#include "core/watchman/BanClerk.h"

#include "core/watchman/BanCommand.h"
#include "core/watchman/Notices.h"

namespace gpudesk {

Reply<> BanClerk::attendToAll()
{
    return m_precinct.oversight.dueBanEvents().andThen(this, [this](const QList<BanEvent> &events) {
        return inTurn(this, events, [this](const BanEvent &event) {
            return tell(event)
                .andThen(this, [this, event](Done) { return runCommand(event); })
                .andThen(this, [this, event](Done) { return m_precinct.oversight.markDone(event); });
        });
    });
}

/// A ban that runs out needs no letter, as the first one gave its date. One that is over already is no news.
Reply<> BanClerk::tell(const BanEvent &event)
{
    const Ban &ban = event.ban;
    const bool isNews = event.isEnd ? !ban.liftedBy.isEmpty() : ban.period.end > m_precinct.clock.now();
    return isNews ? m_precinct.post.post(letterAbout(ban, m_precinct.lab)) : Done();
}

/// A failure is reported, and not tried again: it would hold up every later ban.
Reply<> BanClerk::runCommand(const BanEvent &event)
{
    const QStringList &command = event.isEnd ? m_precinct.settings.onUnban : m_precinct.settings.onBan;
    if (command.isEmpty())
        return Done();
    const auto reportFailure = [this, event](const Result<> &ran) -> Reply<> {
        if (ran)
            return Done();
        const Letter letter =
            letterAboutCommand(event.isEnd ? "on_unban" : "on_ban", event.ban, ran.error(), m_precinct.lab);
        emit commandFailed(letter.subject + ". " + ran.error().message);
        return m_precinct.post.post(letter);
    };
    return runBanCommand(command, event.ban, m_precinct.lab.timeout).andAlways(this, reportFailure);
}

} // namespace gpudesk

#include "moc_BanClerk.cpp"
