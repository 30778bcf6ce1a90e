#pragma once

#include "core/booking/Ledger.h"
#include "core/cluster/ClusterHosts.h"

namespace gpudesk {

/// A lab's ledger, whose calendar also shows what the schedulers of its clusters have given out. That part is
/// read-only.
class ClusterLedger final : public Ledger
{
public:
    ClusterLedger(std::unique_ptr<Ledger> own, const Lab &lab, const ClusterHosts &hosts, const Clock &clock);

    QString caveat() const override { return m_own->caveat(); }
    Capabilities capabilities() const override { return m_own->capabilities(); }
    Reply<Calendar> read(const Interval &period) override;
    std::optional<Calendar> lastKnown(const Interval &period) override;
    Reply<Booking> find(const QString &id) override;
    Reply<Person> person(const QString &name) override { return m_own->person(name); }
    Reply<QList<LogEntry>> log(const LogQuery &query) override { return m_own->log(query); }
    Reply<BatchOutcome> apply(const Batch &batch) override;
    Reply<> noteCards(const QString &host, const QList<Gpu> &cards) override;

private:
    Calendar withClusters(Calendar calendar, const Interval &period) const;
    void noticeChanges();
    std::optional<Error> refusalOf(const Change &change) const;

    std::unique_ptr<Ledger> m_own;
    const Lab &m_lab;
    const ClusterHosts &m_hosts;
    const Clock &m_clock;
    Calendar m_lastNoticed; ///< The clusters' part alone.
};

} // namespace gpudesk
