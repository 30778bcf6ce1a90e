#include "core/remote/LocalShell.h"

#include "core/base/Tr.h"

#include <QProcess>

#include <csignal>
#include <unistd.h>

namespace gpudesk {
namespace {

class LocalProcess final : public Process
{
public:
    explicit LocalProcess(const QStringList &command)
    {
        // A session of its own lets us end the command together with its children.
        m_process.setChildProcessModifier([] { setsid(); });
        connect(&m_process, &QProcess::started, this, &Process::started);
        connect(&m_process, &QProcess::readyReadStandardOutput, this,
                [this] { emit outputReceived(m_process.readAllStandardOutput()); });
        connect(&m_process, &QProcess::readyReadStandardError, this,
                [this] { emit errorOutputReceived(m_process.readAllStandardError()); });
        connect(&m_process, &QProcess::finished, this, &LocalProcess::reportExit);
        // Queued, because start() can fail before the caller has connected.
        connect(&m_process, &QProcess::errorOccurred, this, &LocalProcess::reportFailure, Qt::QueuedConnection);
        m_process.start(command.first(), command.mid(1));
    }

    ~LocalProcess() override
    {
        m_process.disconnect(this);
        if (const auto id = static_cast<pid_t>(m_process.processId()); id > 0) {
            kill(-id, SIGKILL);
            m_process.kill(); // It may not have reached setsid() yet.
            m_process.waitForFinished();
        }
    }

    void write(const QByteArray &input) override
    {
        if (m_process.state() != QProcess::NotRunning)
            m_process.write(input);
    }

    void closeInput() override { m_process.closeWriteChannel(); }

private:
    void reportExit(int code, QProcess::ExitStatus status)
    {
        if (status == QProcess::NormalExit)
            emit finished(code);
        else
            emit finished(Error{"killed", Tr::tr("The command was ended by the signal %1.").arg(code)});
    }

    void reportFailure(QProcess::ProcessError error)
    {
        if (error == QProcess::FailedToStart) {
            emit finished(Error{"cannot-start",
                                Tr::tr("Cannot start %1: %2.").arg(m_process.program(), m_process.errorString())});
        }
    }

    QProcess m_process;
};

} // namespace

std::unique_ptr<Process> LocalShell::start(const QStringList &command)
{
    return std::make_unique<LocalProcess>(command);
}

} // namespace gpudesk
