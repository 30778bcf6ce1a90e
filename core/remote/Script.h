#pragma once

#include "core/remote/Shell.h"

namespace gpudesk {

/**
 * A POSIX shell script on a host, with its output told apart from whatever the login prints.
 *
 * The script goes to `sh -s` as one block on standard input, so csh and fish never see it. It runs in the C locale and
 * finds its arguments in "$@". Signals follow the contract of Process.
 */
class Script : public QObject
{
    Q_OBJECT

public:
    /// Eight of the largest cards describe themselves in under 1 MiB.
    static constexpr int outputLimitMib = 16;

    Script(Shell &shell, const QByteArray &text, const QStringList &arguments, QObject *parent = nullptr);

    /// Legal after ready(): any earlier, the shell would take the input for more of the script.
    void write(const QByteArray &input);
    /// For a script that talks without end: from now on only each line has a limit.
    void limitLines(int limitMib) { m_lineLimitMib = limitMib; }

signals:
    /// The host is connected and has started the login shell.
    void started();
    void ready();
    void lineReceived(const QByteArray &line);
    /// The script's own exit status. Success says nothing about its value.
    void finished(const gpudesk::Result<int> &exitStatus, const QString &errorOutput);

private:
    void takeOutput(const QByteArray &data);
    void takeLine(const QByteArray &line);
    void takeExit(const Result<int> &exitStatus);
    void finish(const Result<int> &exitStatus);

    std::unique_ptr<Process> m_process;
    QByteArray m_marker;
    QByteArray m_partialLine;
    QByteArray m_noise; ///< The end of the error output, and of what came before the script's own.
    qint64 m_outputBytes = 0;
    std::optional<int> m_lineLimitMib;
    std::optional<int> m_exitStatus;
    enum class Stage { Login, Running, Finished } m_stage = Stage::Login;
};

} // namespace gpudesk
