#include "core/remote/Script.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QUuid>

namespace gpudesk {
namespace {

constexpr qsizetype keptNoiseBytes = 600;

} // namespace

Script::Script(Shell &shell, const QByteArray &text, const QStringList &arguments, QObject *parent)
    : QObject(parent), m_process(shell.start({"sh", "-s"})),
      m_marker("gpudesk-" + QUuid::createUuid().toByteArray(QUuid::Id128))
{
    connect(m_process.get(), &Process::started, this, &Script::started);
    connect(m_process.get(), &Process::outputReceived, this, &Script::takeOutput);
    connect(m_process.get(), &Process::errorOutputReceived, this,
            [this](const QByteArray &data) { m_noise = (m_noise + data).right(keptNoiseBytes); });
    connect(m_process.get(), &Process::finished, this, &Script::takeExit);

    m_process->write("{ LC_ALL=C; export LC_ALL; set -- " + shellQuote(arguments).toUtf8() + "\n" //
                     + "echo " + m_marker + "-begin\n"                                            //
                     + "(\n" + text + "\n)\n"                                                     //
                     + "echo " + m_marker + "-end $?; exit; }\n");
}

void Script::write(const QByteArray &input)
{
    Q_ASSERT(m_stage != Stage::Login);
    m_process->write(input);
}

void Script::takeOutput(const QByteArray &data)
{
    m_outputBytes = m_lineLimitMib ? m_partialLine.size() : m_outputBytes + data.size();
    if (const int limitMib = m_lineLimitMib.value_or(outputLimitMib); m_outputBytes > qint64(limitMib) << 20) {
        finish(Error{"too-much-output", Tr::tr("The host printed over the limit of %1 MiB.").arg(limitMib)});
        return;
    }
    QByteArrayList lines = data.split('\n');
    m_partialLine += lines.takeFirst();
    for (const QByteArray &next : std::as_const(lines))
        takeLine(std::exchange(m_partialLine, next));
}

void Script::takeLine(const QByteArray &line)
{
    if (m_stage == Stage::Login) {
        if (line.endsWith(m_marker + "-begin")) {
            m_stage = Stage::Running;
            emit ready();
        } else {
            m_noise = (m_noise + line + '\n').right(keptNoiseBytes);
        }
    } else if (m_stage == Stage::Running && !m_exitStatus) {
        const qsizetype end = line.indexOf(m_marker + "-end ");
        if (end >= 0)
            m_exitStatus = line.mid(line.lastIndexOf(' ') + 1).toInt();
        if (end != 0)
            emit lineReceived(end < 0 ? line : line.left(end));
    }
}

void Script::takeExit(const Result<int> &exitStatus)
{
    if (m_exitStatus)
        return finish(*m_exitStatus);
    if (!exitStatus)
        return finish(exitStatus);
    const QString said = printable(QString::fromUtf8(m_noise + m_partialLine.right(keptNoiseBytes))).simplified();
    const QString what = m_stage == Stage::Login ? Tr::tr("The login did not start a shell (exit status %1). %2")
                                                 : Tr::tr("The answer was cut off (exit status %1). %2");
    finish(Error{m_stage == Stage::Login ? "login-failed" : "cut-off",
                 what.arg(QString::number(*exitStatus), said).trimmed()});
}

void Script::finish(const Result<int> &exitStatus)
{
    if (std::exchange(m_stage, Stage::Finished) == Stage::Finished)
        return;
    m_process->disconnect(this);
    emit finished(exitStatus, printable(QString::fromUtf8(m_noise)).simplified());
}

} // namespace gpudesk

#include "moc_Script.cpp"
