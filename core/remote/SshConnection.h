#pragma once

#include "core/remote/Shell.h"
#include "core/remote/SshSession.h"

#include <QHash>
#include <QPointer>

#include <future>
#include <thread>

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

signals:
    /// Comes before the commands hear of it.
    void ended(const std::optional<gpudesk::UnknownKey> &unknownKey);

private:
    class Engine;
    class RemoteProcess;

    void failCommands(const Error &error);

    std::shared_ptr<Engine> m_engine;
    std::future<void> m_threadDone;
    std::thread m_thread;
    QHash<int, QPointer<Process>> m_processes;
    int m_lastId = 0;
    bool m_ended = false;
};

} // namespace gpudesk
