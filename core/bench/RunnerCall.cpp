#include "core/bench/RunnerCall.h"

#include "core/bench/RunnerMessage.h"
#include "core/bench/RunnerPlace.h"
#include "core/remote/Script.h"

namespace gpudesk {
namespace {

/// The runner ends itself after 30 s without one.
constexpr Seconds heartbeatInterval = 5s;
/// The runner gives each version a shorter deadline, so this much silence means that the runner itself is stuck.
constexpr Seconds longestSilence = 30min;

Error onlyThroughScheduler(const LabHost &host)
{
    return {"cluster-node", Tr::tr("%1 is part of a cluster, where kernels run only as jobs.").arg(host.name),
            Error::Kind::Refused};
}

} // namespace

RunnerCall::RunnerCall(const RunnerAccess &access, const LabHost &host, QStringList arguments, QByteArray input,
                       QObject *parent)
    : QObject(parent), m_host(host.name), m_arguments(std::move(arguments)), m_input(std::move(input))
{
    m_silence.setSingleShot(true);
    m_silence.setInterval(access.lab.timeout);
    connect(&m_silence, &QTimer::timeout, this, [this] {
        m_outcome.resolve(Error{"timeout", Tr::tr("gpudesk-runner on %1 does not answer.").arg(m_host)});
    });

    const Result<Shell *> shell = host.isInCluster() && m_arguments.value(0) == "bench" ? onlyThroughScheduler(host)
                                                                                        : access.shells.shellFor(host);
    const Reply<QString> path =
        shell ? locateRunner(access, host, this, std::bind_front(&RunnerCall::preparing, this)) : shell.error();
    path.then(this, [this, shell](const Result<QString> &located) {
        if (located)
            launch(**shell, *located);
        else
            m_outcome.resolve(located.error());
    });
}

Reply<QJsonObject> RunnerCall::ask(const RunnerAccess &access, const LabHost &host, const QString &command,
                                   QObject *parent, const std::function<void(const QString &)> &onPreparing)
{
    auto *call = new RunnerCall(access, host, {command}, {}, parent);
    if (onPreparing) {
        connect(call, &RunnerCall::preparing, call, [onPreparing](const QString &activity, int done, int total) {
            onPreparing(total > 0 ? Tr::tr("%1 (%2 of %3)").arg(activity, QString::number(done), QString::number(total))
                                  : activity);
        });
    }
    const Promise<QJsonObject> answer;
    connect(call, &RunnerCall::messageReceived, call, [=](const QString &type, const QJsonObject &message) {
        if (type == command)
            answer.resolve(message);
    });
    call->outcome().then(call, [=](const Result<> &outcome) {
        if (!outcome)
            answer.resolve(outcome.error());
        call->deleteLater();
    });
    return answer.reply();
}

void RunnerCall::launch(Shell &shell, const QString &path)
{
    m_script = new Script(shell, R"(exec "$@" --attended)", QStringList{path} + m_arguments, this);
    connect(m_script, &Script::started, &m_silence, qOverload<>(&QTimer::start));
    connect(m_script, &Script::ready, this, [this] {
        m_script->write(m_input);
        m_heartbeat.start(heartbeatInterval);
    });
    connect(&m_heartbeat, &QTimer::timeout, this, [this] { m_script->write("\n"); });
    connect(m_script, &Script::lineReceived, this, &RunnerCall::takeLine);
    connect(m_script, &Script::finished, this, &RunnerCall::takeExit);
}

void RunnerCall::takeLine(const QByteArray &line)
{
    const std::optional<RunnerMessage> message = RunnerMessage::parse(line);
    if (!message)
        return;
    m_greeted = true;
    m_silence.start(longestSilence);
    if (const std::optional<Error> error = message->error())
        m_outcome.resolve(*error);
    else
        emit messageReceived(message->type, message->fields);
}

void RunnerCall::takeExit(const Result<int> &exitStatus, const QString &errorOutput)
{
    m_heartbeat.stop();
    m_silence.stop();
    if (!exitStatus)
        return m_outcome.resolve(exitStatus.error());
    if (*exitStatus == 0 && m_greeted)
        return m_outcome.resolve(Done());
    const QString what = m_greeted ? Tr::tr("gpudesk-runner failed on %1 (exit status %2). %3")
                                   : Tr::tr("gpudesk-runner does not start on %1 (exit status %2). %3");
    m_outcome.resolve(Error{"runner-failed", what.arg(m_host, QString::number(*exitStatus), errorOutput).trimmed()});
}

} // namespace gpudesk

#include "moc_RunnerCall.cpp"
