#pragma once

#include "core/inventory/HostSource.h"
#include "core/remote/LabShells.h"

#include <QTimer>

#include <map>

namespace gpudesk {

class HostProbe;

/// Asks the hosts itself: each on its own schedule, and never with two questions outstanding.
class HostPoller final : public HostSource
{
public:
    HostPoller(const Lab &lab, LabShells &shells, const Clock &clock);

    Reply<HostSnapshot> refresh(const QString &host) override;
    void startWatching() override;
    void setFocus(const QString &host) override;

private:
    struct Poll
    {
        HostProbe *probe = nullptr;
        bool overdue = false;
        int failures = 0;
        QTimer next;
        Promise<HostSnapshot> answer;
    };

    void ask(const LabHost &host);
    void report(const QString &host, HostSnapshot snapshot);
    void scheduleNext(const QString &host);

    const Lab &m_lab;
    LabShells &m_shells;
    const Clock &m_clock;
    std::map<QString, Poll> m_polls;
    QString m_focus;
    bool m_watching = false;
};

} // namespace gpudesk
