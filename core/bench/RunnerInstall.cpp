#include "core/bench/RunnerInstall.h"

#include "core/base/Files.h"

#include <QCryptographicHash>

#include <sys/utsname.h>

namespace gpudesk {
namespace {

/// The copy is given up on a line slower than this.
constexpr qsizetype slowestBytesPerSecond = 20'000;

QStringList installArguments(const QByteArray &runner)
{
    utsname system{};
    uname(&system);
    return {QCryptographicHash::hash(runner, QCryptographicHash::Sha256).toHex(), QString::number(runner.size()),
            system.machine};
}

Error installFailure(const QString &cause)
{
    return {"runner-install", Tr::tr("Cannot put gpudesk-runner on the host. %1").arg(cause)};
}

} // namespace

RunnerInstall::RunnerInstall(Shell &shell, const QByteArray &runner, Seconds timeout, QObject *parent)
    : QObject(parent), m_runner(runner), m_script(shell, resource("probes/install-runner.sh"), installArguments(runner))
{
    m_deadline.setSingleShot(true);
    m_deadline.setInterval(timeout);
    connect(&m_script, &Script::started, &m_deadline, qOverload<>(&QTimer::start));
    connect(&m_deadline, &QTimer::timeout, this,
            [this] { m_path.resolve(installFailure(Tr::tr("It did not answer in time."))); });
    connect(&m_script, &Script::lineReceived, this, &RunnerInstall::takeLine);
    connect(&m_script, &Script::finished, this, [this](const Result<int> &exitStatus, const QString &errorOutput) {
        m_path.resolve(exitStatus ? installFailure(errorOutput) : exitStatus.error()); // Unless the path has come.
    });
}

void RunnerInstall::takeLine(const QByteArray &line)
{
    if (line == "send") {
        m_deadline.start(m_deadline.intervalAsDuration() + Seconds(m_runner.size() / slowestBytesPerSecond));
        m_script.write(m_runner);
        emit copying();
    } else if (line.startsWith("path ")) {
        m_path.resolve(QString::fromUtf8(line.mid(line.indexOf(' ') + 1)));
    }
}

} // namespace gpudesk

#include "moc_RunnerInstall.cpp"
