#pragma once

#include "core/booking/Batch.h"
#include "core/tensorhive/Holding.h"
#include "core/tensorhive/Transaction.h"

namespace gpudesk::hive {

/// Writes the changes of a batch that have passed: all in one Transaction, or each in its own, as the policy says.
class BatchWriter : public QObject
{
public:
    /// Each is a request of its own, and all may have to be undone.
    static constexpr int mostSteps = 1000;

    /// `holdings` are those that the verdicts were reached on.
    static Reply<BatchOutcome> write(Server &server, const Site &site, const QList<Holding> &holdings,
                                     const Batch &batch, const QList<Verdict> &verdicts);

private:
    BatchWriter(Server &server, Site site, Batch::Policy policy, QList<Verdict> verdicts);

    void plan(qsizetype change, const QList<Row> &present);
    void writeNext();
    void take(const Transaction::Outcome &outcome);
    void finish();

    Server &m_server;
    const Site m_site;
    const Batch::Policy m_policy;
    QList<Verdict> m_verdicts;
    QHash<qsizetype, QList<Row>> m_rows; ///< Of each change, as the server has them.
    QList<QList<Step>> m_transactions;
    Promise<BatchOutcome> m_outcome;
};

} // namespace gpudesk::hive
