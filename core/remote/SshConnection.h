#pragma once

#include "core/remote/ConnectionReport.h"
#include "core/remote/SessionThread.h"
#include "core/remote/Shell.h"
#include "core/remote/SshRoute.h"

#include <QHash>
#include <QPointer>

namespace gpudesk {

/// One connection from its opening to its loss: a thread that owns the session, and this, its face to the caller's.
class SshConnection : public QObject
{
    Q_OBJECT

public:
    explicit SshConnection(const SshRoute &route);
    /// Does not wait for a host. Commands that still run finish with an error.
    ~SshConnection() override;

    /// May be called while the connection is still opening.
    std::unique_ptr<Process> start(const QStringList &command);
    bool hasEnded() const { return m_ended; }
    bool isIdle() const { return m_processes.isEmpty(); }

signals:
    /// How opening went. It comes before the commands hear of it.
    void reported(const gpudesk::ConnectionReport &report);

private:
    class Engine;
    class RemoteProcess;

    void failCommands(const Error &error);

    std::shared_ptr<Engine> m_engine;
    SessionThread m_thread;
    QHash<int, QPointer<Process>> m_processes;
    int m_lastId = 0;
    bool m_ended = false;
};

} // namespace gpudesk
