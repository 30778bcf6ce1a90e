#pragma once

#include "app/server/ServerOptions.h"
#include "core/server/Directory.h"
#include "core/server/ServedLedger.h"
#include "core/server/Service.h"
#include "core/watchman/IncidentTracker.h"
#include "core/watchman/ReminderMail.h"

#include <vector>

namespace gpudesk {

class Outbox;
class PolledHosts;
class RecordedOversight;
class Watchman;

/// All that lives as long as one version of the lab file. There are never two: a reload ends one, then opens the next.
class LabServices
{
public:
    /// What is counted in memory alone. It is handed on, or each save of the lab file would start the counts again.
    struct Counts
    {
        IncidentTracker::Trails graces;
        ReminderMail::Tally reminders;
        ServedLedger::Tally changes;
    };

    static Result<std::unique_ptr<LabServices>> open(const LabFile &file, const ServerOptions &options,
                                                     const Clock &clock);
    ~LabServices();
    Q_DISABLE_COPY_MOVE(LabServices)

    Directory &directory() { return m_directory; }
    QList<Service *> services() const;

    Counts counts() const;
    /// Before the event loop runs again.
    void takeOver(const Counts &counts);

private:
    LabServices(LabFile file, ServerOptions options, const Clock &clock);

    Result<> openParts();
    Result<> openOversight();
    void openMail();
    Result<> openHosts();
    void openWatch();

    // Each part may refer to those above it.
    LabFile m_file;
    ServerOptions m_options;
    const Clock &m_clock;
    Directory m_directory;
    std::unique_ptr<ServedLedger> m_ledger;
    std::unique_ptr<RecordedOversight> m_oversight;
    std::unique_ptr<Outbox> m_outbox;
    std::unique_ptr<ReminderMail> m_reminders;
    std::unique_ptr<PolledHosts> m_hosts;
    std::unique_ptr<Watchman> m_watchman;
    std::vector<std::unique_ptr<Service>> m_services;
};

} // namespace gpudesk
