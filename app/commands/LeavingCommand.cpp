#include "app/commands/LeavingCommand.h"

#include "app/commands/StatusText.h"
#include "core/watch/LeavingList.h"

#include <QTimer>

#include <algorithm>

namespace gpudesk {
namespace {

/// Enough for a login and two scripts on a host that is well. The release itself is on disk by then.
constexpr Seconds waitAfterRelease = 6s;
constexpr Seconds searchAfterRelease = 2s;

struct LeavingOptions
{
    QString host;
    QStringList sessionsToClose;
    bool closesAll = false;
};

Reply<LeavingList> gatherOn(CommandContext &context, Seconds searchTime, const HostSnapshot &snapshot)
{
    return LeavingList::gather(context.lab(), context.workspace().shells(), snapshot, searchTime, &context);
}

/// One mistyped name stops all: the rest of the line may be as wrong.
Result<QList<TerminalSession>> sessionsNamed(const LeavingOptions &options, const LeavingList &list)
{
    if (!list.leftovers)
        return list.leftovers.error();
    QList<TerminalSession> sessions = list.leftovers->sessions;
    for (const QString &label : options.sessionsToClose) {
        if (std::ranges::count(sessions, label, &TerminalSession::label) == 0) {
            return Error{"not-found",
                         Tr::tr("You have no session \"%1\" on %2. Nothing was closed.").arg(label, options.host),
                         Error::Kind::BadInput};
        }
    }
    sessions.removeIf([&](const TerminalSession &session) {
        return !options.closesAll && !options.sessionsToClose.contains(session.label());
    });
    return sessions;
}

Reply<Report> showLeaving(CommandContext &context, const LeavingOptions &options)
{
    const auto look = [&context, &options](Seconds searchTime) {
        return context.visit({options.host}).andThen(&context, [&context, searchTime](const QList<HostSnapshot> &all) {
            return gatherOn(context, searchTime, all.first());
        });
    };
    const auto report = [](const LeavingList &list) -> Result<Report> {
        if (list.snapshot.login.isEmpty())
            return list.snapshot.error();
        return Report{{{"leaving", list.toJson()}}, formatLeaving(list)};
    };
    if (options.sessionsToClose.isEmpty() && !options.closesAll)
        return look(LeavingList::usualSearchTime).andThen(&context, report);

    const auto close = [&context, &options](const QList<TerminalSession> &sessions) {
        return closeSessions(context.lab(), context.workspace().shells(), options.host, sessions, &context);
    };
    return look(1s)
        .andThen(&context, std::bind_front(sessionsNamed, options))
        .andThen(&context, close)
        .andThen(&context, [look](Done) { return look(LeavingList::usualSearchTime); })
        .andThen(&context, report);
}

Reply<LeavingList> gatherBriefly(CommandContext &context, const QString &host)
{
    const Promise<LeavingList> promise;
    QTimer::singleShot(waitAfterRelease, &context, [promise, host] {
        const QString message = Tr::tr("%1 did not answer within %2.").arg(host, formatDuration(waitAfterRelease));
        promise.resolve(LeavingList::unknown(host, {"timeout", message}));
    });
    context.workspace().shells().credentials().setPrompter({});
    context.workspace()
        .hosts()
        .firsthand()
        .refresh(host)
        .andThen(&context, std::bind_front(gatherOn, std::ref(context), searchAfterRelease))
        .then(&context, [promise, host](const Result<LeavingList> &list) {
            promise.resolve(list ? *list : LeavingList::unknown(host, list.error()));
        });
    return promise.reply();
}

/// Whoever has chosen to be offline need not be told after each release that the host was not asked.
QString checklistAfterRelease(const LeavingList &list)
{
    if (list.snapshot.state == HostState::Offline)
        return {};
    if (list.doubts().isEmpty())
        return formatLeaving(list);
    return formatLeaving(list) + '\n' + Tr::tr("To look again: gpudesk leaving %1").arg(list.snapshot.host);
}

Reply<Report> addLeavingList(CommandContext &context, const Booking &booking, const Report &report)
{
    const auto conclude = [report](const LeavingList &list) -> Result<Report> {
        Console::note(checklistAfterRelease(list));
        Report whole = report;
        whole.json["leaving"] = list.toJson();
        return whole;
    };
    // An administrator who releases somebody else's booking is not the one who leaves.
    const auto askIfOwn = [=, &context](const Result<Calendar> &calendar) -> Reply<Report> {
        if (!calendar || !booking.isHeldBy(calendar->caller.name) || booking.kind == Booking::Kind::Maintenance)
            return report;
        return gatherBriefly(context, booking.host).andThen(&context, conclude);
    };
    return context.workspace().ledger().read({context.now(), context.now()}).andAlways(&context, askIfOwn);
}

} // namespace

void declareLeaving(Grammar &grammar)
{
    const auto leaving =
        grammar.declare("leaving", showLeaving, Tr::tr("List your processes, sessions and files on a host"));
    LeavingOptions &options = leaving.options;
    addText(leaving.app, "HOST", "", options.host, Tr::tr("As the lab file names it"))->required();
    addTexts(leaving.app, "--close", "SESSION", options.sessionsToClose,
             Tr::tr("Close it, as tmux:NAME; may be repeated"));
    addFlag(leaving.app, "--close-all", options.closesAll, Tr::tr("Close all your tmux and screen sessions there"));
}

Reply<Report> withLeavingList(CommandContext &context, const Reply<Booking> &released, const Reply<Report> &report)
{
    return released.andThen(&context, [&context, report](const Booking &booking) {
        return report.andThen(&context, std::bind_front(addLeavingList, std::ref(context), booking));
    });
}

} // namespace gpudesk
