#include "core/tensorhive/Transaction.h"

#include "core/base/Text.h"
#include "core/tensorhive/HiveLedger.h"

namespace gpudesk::hive {

Reply<Transaction::Outcome> Transaction::run(Server &server, const Site &site, const QList<Step> &steps)
{
    auto *transaction = new Transaction(server, site, steps);
    transaction->advance();
    return transaction->m_outcome.reply();
}

Transaction::Transaction(Server &server, Site site, const QList<Step> &steps)
    : QObject(&server), m_server(server), m_site(std::move(site)), m_pending(inWorkableOrder(steps))
{}

void Transaction::advance()
{
    if (m_pending.isEmpty())
        return finish();
    if (m_server.isWriteInterrupted()) {
        noteFailure({m_pending.first(), Error{"cancelled", Tr::tr("The command was interrupted.")}});
        return retreat();
    }
    attempt(m_server, m_pending.takeFirst()).then(this, [this](const Result<Attempt> &tried) {
        if (tried->failure) {
            noteFailure(*tried);
            return retreat();
        }
        m_done << tried->step;
        advance();
    });
}

/// Once the server has fallen silent, each further step would only wait for it as long again.
void Transaction::retreat()
{
    if (m_done.isEmpty() || m_inDoubt)
        return finish();
    const Step step = m_done.takeLast();
    attempt(m_server, step.reversed()).then(this, [this, step](const Result<Attempt> &tried) {
        if (!tried->failure)
            return retreat();
        noteFailure(*tried);
        if (!step.before && tried->failure->kind == Error::Kind::Refused)
            return shorten(step);
        m_stuck.prepend(step);
        retreat();
    });
}

/// Only an administrator may delete a row that has started, but anybody may give back most of it.
void Transaction::shorten(const Step &creation)
{
    Row shorter = *creation.after;
    shorter.interval.end = std::max(m_server.now(), shorter.interval.start + tensorHiveCapabilities().shortest);
    m_stuck.prepend(creation);
    if (shorter.interval.end >= creation.after->interval.end)
        return retreat();
    attempt(m_server, {creation.after, shorter}).then(this, [this](const Result<Attempt> &tried) {
        if (tried->failure)
            noteFailure(*tried);
        else
            m_stuck.first().after = tried->step.after;
        retreat();
    });
}

void Transaction::noteFailure(const Attempt &failed)
{
    if (!m_failed)
        m_failed = failed;
    if (failed.isInDoubt)
        m_inDoubt = failed.step;
}

void Transaction::finish()
{
    m_outcome.resolve(m_failed ? Outcome{{}, explainFailure(), m_failed->step.change} : Outcome{m_done});
    deleteLater();
}

Error Transaction::explainFailure() const
{
    Error error = *m_failed->failure;
    const Row row = m_failed->step.after.value_or(m_failed->step.before.value_or(Row()));
    if (error.code != "cancelled")
        error.message = Tr::tr("%1: %2").arg(m_site.describe(row.card), error.message);
    if (m_done.isEmpty() && m_stuck.isEmpty() && !m_inDoubt) {
        error.message += ' ' + Tr::tr("Nothing has changed.");
        return error;
    }

    QStringList lines{error.message};
    if (!m_done.isEmpty() || !m_stuck.isEmpty())
        lines << Tr::tr("This part of the change could not be undone:");
    for (const Step &step : m_done + m_stuck)
        lines << "  " + describe(step);
    if (m_inDoubt)
        lines << Tr::tr("Whether this happened is not known, so look at the bookings:") << "  " + describe(*m_inDoubt);
    return {"partly-written", lines.join('\n')};
}

QString Transaction::describe(const Step &step) const
{
    const auto place = [this](const Row &row) {
        return m_site.describe(row.card) + ", " + formatInterval(row.interval, m_server.lab().timeZone);
    };
    if (!step.after)
        return Tr::tr("Cancelled: %1.").arg(place(*step.before));
    if (!step.before)
        return Tr::tr("Booked: %1.").arg(place(*step.after));
    return Tr::tr("Changed: %1, to %2, \"%3\".")
        .arg(place(*step.before), place(*step.after), printable(step.after->title));
}

} // namespace gpudesk::hive
