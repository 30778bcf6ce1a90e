#pragma once

#include "core/inventory/HostSource.h"
#include "core/oversight/RecordedOversight.h"

namespace gpudesk {

/// A RecordedOversight that holds the DemoHistory, and then the use that `hosts` report. The history is written at the
/// first question, so the demo starts no later for it.
class DemoWatch final : public Oversight
{
public:
    DemoWatch(QString path, const Lab &lab, const Clock &clock, Ledger &ledger, const HostSource &hosts);

    Reply<QList<Incident>> incidents(const IncidentQuery &query) override;
    Reply<QList<UsageRow>> usage(const UsageQuery &query) override;
    Reply<QList<UseTrace>> traces(const Interval &period, Seconds step) override;
    Reply<QList<Ban>> bans() override;
    Reply<Ban> ban(const Ban &ban) override;
    Reply<Ban> unban(const QString &user, const QString &liftedBy) override;

private:
    template <typename Question>
    auto ask(Question question);
    Reply<> open();
    void catchUp();

    const QString m_path;
    const Lab &m_lab;
    const Clock &m_clock;
    Ledger &m_ledger;
    const HostSource &m_hosts;
    Instant m_recordedUntil = m_clock.now();
    std::optional<Reply<>> m_opening;
    std::unique_ptr<RecordedOversight> m_records;
    Worker m_writer;
};

} // namespace gpudesk
