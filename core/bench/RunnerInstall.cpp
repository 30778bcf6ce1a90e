#include "core/bench/RunnerInstall.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QCryptographicHash>

#include <sys/utsname.h>

namespace gpudesk {
namespace {

/// The copy is given up on a line slower than this.
constexpr qsizetype slowestBytesPerSecond = 20'000;
/// A step takes seconds on an idle host, and far longer on a busy one, where the build gives way to all other work.
constexpr Seconds longestBuildStep = 30min;
/// A compiler's line about a template can run to pages.
constexpr qsizetype longestQuote = 400;

QByteArray installScript()
{
    return resource("probes/runner-places.sh") + resource("probes/runner-build.sh")
           + resource("probes/install-runner.sh");
}

QStringList hashAndSize(const QByteArray &file)
{
    return {QCryptographicHash::hash(file, QCryptographicHash::Sha256).toHex(), QString::number(file.size())};
}

QStringList installArguments(const RunnerPackage &package)
{
    utsname system{};
    uname(&system);
    return hashAndSize(package.prebuilt) << system.machine << hashAndSize(package.sources);
}

} // namespace

RunnerInstall::RunnerInstall(Shell &shell, const QString &host, RunnerPackage package, Seconds timeout, QObject *parent)
    : QObject(parent), m_host(host), m_package(std::move(package)), m_timeout(timeout),
      m_script(shell, installScript(), installArguments(m_package)), m_obstacles(host)
{
    m_silence.setSingleShot(true);
    connect(&m_script, &Script::started, this, [this] { m_silence.start(m_timeout); });
    connect(&m_silence, &QTimer::timeout, this,
            [this] { m_path.resolve(m_obstacles.errorFor(Tr::tr("The host did not answer in time."))); });
    connect(&m_script, &Script::lineReceived, this, &RunnerInstall::takeLine);
    connect(&m_script, &Script::finished, this, [this](const Result<int> &exitStatus, const QString &errorOutput) {
        m_path.resolve(exitStatus ? m_obstacles.explain(errorOutput) : exitStatus.error()); // Unless the path has come.
    });
}

void RunnerInstall::takeLine(const QByteArray &line)
{
    m_silence.start(m_timeout);
    const QString text = QString::fromUtf8(line);
    const QString kind = text.section('\t', 0, 0);
    const QString subject = text.section('\t', 1, -2); // A path, or a line of source code, may hold tabs.
    const QString detail = text.section('\t', -1);

    if (kind == "path")
        m_path.resolve(subject);
    else if (kind == "send" && subject == "runner")
        send(m_package.prebuilt, Tr::tr("Copying the runner to %1").arg(m_host));
    else if (kind == "send")
        send(m_package.sources, Tr::tr("Copying the runner's sources to %1").arg(m_host));
    else if (kind == "building")
        takeProgress(Tr::tr("Building the runner on %1").arg(m_host), subject);
    else if (kind == "waiting")
        takeProgress(Tr::tr("Waiting for another build of the runner for %1").arg(m_host), subject);
    else
        m_obstacles.note(kind, printable(subject.left(longestQuote)), printable(detail.left(longestQuote)));
}

void RunnerInstall::send(const QByteArray &file, const QString &activity)
{
    m_silence.start(m_timeout + Seconds(file.size() / slowestBytesPerSecond));
    m_script.write(file);
    emit preparing(activity, 0, 0);
}

/// The host reports each second, whether or not it has moved on. `steps` is "DONE TOTAL", or empty at first.
void RunnerInstall::takeProgress(const QString &activity, const QString &steps)
{
    m_silence.start(m_timeout + 1s);
    const QString progress = activity + steps;
    if (std::exchange(m_lastProgress, progress) != progress) {
        m_nextStepDue.setRemainingTime(longestBuildStep);
        emit preparing(activity, steps.section(' ', 0, 0).toInt(), steps.section(' ', 1).toInt());
    } else if (m_nextStepDue.hasExpired()) {
        m_path.resolve(m_obstacles.errorFor(Tr::tr("Building one there has stalled. The host may be too busy.")));
    }
}

} // namespace gpudesk

#include "moc_RunnerInstall.cpp"
