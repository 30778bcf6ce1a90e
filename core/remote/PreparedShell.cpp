#include "core/remote/PreparedShell.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QUuid>

namespace gpudesk {
namespace {

/// A command behind probes/prepare.sh. Its input and output are held back until that has stepped aside.
class PreparedProcess final : public Process
{
public:
    using Learn = std::function<void(const QStringList &assignments)>;

    PreparedProcess(Shell &shell, const HostEnvironment &environment, Seconds patience, const QStringList &command,
                    Learn learn)
        : m_process(shell.start({"sh", "-s"})), m_learn(std::move(learn))
    {
        for (const QString &module : environment.modules)
            m_steps << "module load " + shellQuote({module});
        m_steps += environment.setup;

        connect(m_process.get(), &Process::started, this, &Process::started);
        connect(m_process.get(), &Process::outputReceived, this, &PreparedProcess::takeOutput);
        connect(m_process.get(), &Process::errorOutputReceived, this, &PreparedProcess::takeErrorOutput);
        connect(m_process.get(), &Process::finished, this, &PreparedProcess::takeExit);

        const QStringList arguments =
            QStringList{m_marker, QString::number(patience.count()), QString::number(m_steps.size())} + m_steps
            + command;
        m_process->write("{ set -- " + shellQuote(arguments).toUtf8() + '\n' + resource("probes/prepare.sh") + "}\n");
    }

    void write(const QByteArray &input) override
    {
        if (m_isReady)
            m_process->write(input);
        else
            m_heldInput += input;
    }

    void closeInput() override
    {
        m_isInputClosed = true;
        if (m_isReady)
            m_process->closeInput();
    }

private:
    /// Enough for the last words of a login that fails, or the longest assignment.
    static constexpr qsizetype heldBytes = 16'384;

    void takeOutput(const QByteArray &data)
    {
        if (m_isReady)
            return emit outputReceived(data);
        m_heldOutput = m_heldOutput.right(heldBytes) + data;
        const QByteArray ready = m_marker + " ready\n";
        const qsizetype end = m_heldOutput.indexOf(ready);
        if (end < 0)
            return;

        // A banner from before our first word is passed on, as any Shell would.
        const QByteArray rest =
            m_heldOutput.left(m_heldOutput.indexOf(m_marker)) + m_heldOutput.mid(end + ready.size());
        m_heldOutput.truncate(end);
        m_learn(reports("assign"));
        m_isReady = true;
        m_process->write(std::exchange(m_heldInput, {}));
        if (m_isInputClosed)
            m_process->closeInput();
        if (!rest.isEmpty())
            emit outputReceived(rest);
    }

    void takeErrorOutput(const QByteArray &data)
    {
        m_lastErrors = (m_lastErrors + data).right(heldBytes);
        emit errorOutputReceived(data);
    }

    void takeExit(const Result<int> &exitStatus)
    {
        if (m_isReady || !exitStatus)
            return emit finished(exitStatus);
        if (reports("step").isEmpty()) { // The login itself has failed, and what it printed tells why.
            emit outputReceived(m_heldOutput);
            return emit finished(exitStatus);
        }
        constexpr qsizetype quotedBytes = 400;
        const QString step = m_steps.value(reports("step").last().toInt());
        const QString said = printable(QString::fromUtf8(m_lastErrors.right(quotedBytes))).simplified();
        const QString what = step.isEmpty()
                                 ? Tr::tr("The lab file's \"modules\" and \"setup\" need a bash login shell, "
                                          "which did not start.")
                                 : Tr::tr("\"%1\", from the lab file, failed.").arg(step.simplified());
        emit finished(Error{"login-failed", QString(what + ' ' + said).trimmed()});
    }

    /// What follows this word on the lines that bear the marker.
    QStringList reports(const QByteArray &word) const
    {
        const QByteArray start = m_marker + ' ' + word + ' ';
        QStringList found;
        for (const QByteArray &line : m_heldOutput.split('\n')) {
            if (const qsizetype at = line.indexOf(start); at >= 0)
                found << QString::fromUtf8(line.mid(at + start.size()));
        }
        return found;
    }

    std::unique_ptr<Process> m_process;
    Learn m_learn;
    QStringList m_steps;
    QByteArray m_marker = "gpudesk-" + QUuid::createUuid().toByteArray(QUuid::Id128);
    QByteArray m_heldInput;
    QByteArray m_heldOutput;
    QByteArray m_lastErrors;
    bool m_isReady = false;
    bool m_isInputClosed = false;
};

} // namespace

PreparedShell::PreparedShell(Shell &plain, const LabHost &host, Seconds timeout)
    : m_plain(plain), m_environment(host.environment), m_patience(std::max(timeout / 2, 1s)),
      m_assignments(std::make_shared<std::optional<QStringList>>())
{
    if (host.isThisComputer()) // We have been through its login already.
        m_assignments->emplace();
}

std::unique_ptr<Process> PreparedShell::start(const QStringList &command)
{
    const std::optional<QStringList> &known = *m_assignments;
    if (m_environment.isEmpty() && known)
        return m_plain.start(known->isEmpty() ? command : QStringList{"env"} + *known + command);
    return std::make_unique<PreparedProcess>(m_plain, m_environment, m_patience, command,
                                             [shared = m_assignments](const QStringList &found) { *shared = found; });
}

} // namespace gpudesk
