#include "core/tensorhive/BatchWriter.h"

#include <algorithm>

namespace gpudesk::hive {

Reply<BatchOutcome> BatchWriter::write(Server &server, const Site &site, const QList<Holding> &holdings,
                                       const Batch &batch, const QList<Verdict> &verdicts)
{
    std::unique_ptr<BatchWriter> writer(new BatchWriter(server, site, batch.policy, verdicts));
    for (qsizetype i = 0; i < verdicts.size(); ++i) {
        if (!verdicts[i].changesSomething())
            continue;
        const auto held = std::ranges::find_if(holdings, [&](const Holding &each) {
            return !each.booking.cancelled && each.booking.id == verdicts[i].booking.id;
        });
        writer->plan(i, held == holdings.end() ? QList<Row>() : held->rows);
    }

    qsizetype steps = 0;
    for (const QList<Step> &transaction : std::as_const(writer->m_transactions))
        steps += transaction.size();
    if (steps > mostSteps) {
        return Error::badArguments(Tr::tr("TensorHive needs a request for each GPU of each booking. At most %L1 are "
                                          "sent at a time, and this would take %L2.")
                                       .arg(mostSteps)
                                       .arg(steps));
    }
    if (batch.isDryRun)
        return BatchOutcome{verdicts};
    server.noteWrite(writer->m_outcome.reply().andThen(&server, [](const BatchOutcome &) { return Result(Done()); }));
    writer->writeNext();
    return writer.release()->m_outcome.reply();
}

BatchWriter::BatchWriter(Server &server, Site site, Batch::Policy policy, QList<Verdict> verdicts)
    : QObject(&server), m_server(server), m_site(std::move(site)), m_policy(policy), m_verdicts(std::move(verdicts))
{}

void BatchWriter::plan(qsizetype change, const QList<Row> &present)
{
    const Booking &booking = m_verdicts[change].booking;
    if (m_transactions.isEmpty() || m_policy != Batch::Policy::AllOrNothing)
        m_transactions.emplaceBack();
    m_transactions.last() << stepsBetween(present, booking.cancelled ? QList<Row>() : rowsFor(booking, present, m_site),
                                          change);
    m_rows.insert(change, present);
}

void BatchWriter::writeNext()
{
    if (m_transactions.isEmpty())
        return finish();
    Transaction::run(m_server, m_site, m_transactions.takeFirst())
        .then(this, [this](const Result<Transaction::Outcome> &outcome) {
            take(*outcome);
            writeNext();
        });
}

void BatchWriter::take(const Transaction::Outcome &outcome)
{
    for (const Step &step : outcome.done) {
        QList<Row> &rows = m_rows[step.change];
        rows.removeIf([&step](const Row &row) { return step.before && row.id == step.before->id; });
        if (step.after)
            rows << *step.after;
    }
    if (!outcome.failure)
        return;
    m_verdicts[outcome.failedChange].refusal = outcome.failure;
    if (outcome.failure->kind == Error::Kind::Refused)
        return;
    const Error unsent =
        m_server.isWriteInterrupted()
            ? Error{"cancelled", Tr::tr("It was not sent, since the command was interrupted.")}
            : Error{"tensorhive-failed", Tr::tr("It was not sent, since TensorHive failed at an earlier booking.")};
    for (const QList<Step> &abandoned : std::exchange(m_transactions, {})) {
        if (!abandoned.isEmpty())
            m_verdicts[abandoned.first().change].refusal = unsent;
    }
}

void BatchWriter::finish()
{
    deleteLater();
    BatchOutcome outcome{m_verdicts};
    if (const std::optional<Error> refusal = outcome.firstRefusal(); refusal && m_policy == Batch::Policy::AllOrNothing)
        return m_outcome.resolve(refusal->kind == Error::Kind::Refused ? Result<BatchOutcome>(outcome) : *refusal);

    for (qsizetype i = 0; i < outcome.verdicts.size(); ++i) {
        Verdict &verdict = outcome.verdicts[i];
        if (verdict.changesSomething() && !verdict.booking.cancelled)
            verdict.booking = Holding::of(m_rows[i], m_site).booking;
    }
    outcome.isWritten = true;
    m_outcome.resolve(outcome);
}

} // namespace gpudesk::hive
