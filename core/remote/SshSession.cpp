#include "core/remote/SshSession.h"

#include "core/remote/HostKeyCheck.h"
#include "core/remote/JumpHosts.h"
#include "core/remote/SshLogin.h"
#include "core/remote/Tcp.h"
#include "core/remote/Turnstile.h"

namespace gpudesk {
namespace {

/// On its own network a host is found and answers at once. From elsewhere a firewall often just drops the packets.
constexpr Seconds patienceBeforeGateway = 3s;
/// A server that is busy with other people's logins drops a new connection unanswered (MaxStartups). One may also hang
/// up while its login waits for its turn, or while the user looks for the password.
constexpr int mostDials = 4;
/// Times the dials so far: room for other handshakes to end.
constexpr std::chrono::milliseconds redialPause = 250ms;

/// Each `ssh -G` costs 10 ms of a processor, and hundreds at once would leave the window none.
Result<SshPath> resolveInTurn(const SshTarget &target, const SshRoute &route, const std::stop_token &stop)
{
    static auto *const turnstile = new Turnstile(2, 100ms); // Never destroyed: an abandoned thread may outlive main().
    const Turnstile::Turn turn(*turnstile, stop);
    if (stop.stop_requested())
        return Error{"cancelled", Tr::tr("The connection was closed.")};
    return resolvePath(target, route.configFile, route.timeout);
}

bool isDirect(const SshPath &path)
{
    return path.size() == 1 && path.first().proxyCommand.isEmpty();
}

/// False if it was cut short.
bool sleepUnlessStopped(std::chrono::milliseconds length, const std::stop_token &stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    return !std::condition_variable_any().wait_for(lock, stop, length, [&] { return stop.stop_requested(); });
}

bool leadsThrough(const SshPath &path, const SshSettings &host)
{
    return std::ranges::any_of(path, [&](const SshSettings &hop) { return hop.endpoint() == host.endpoint(); });
}

SshSettings withOnlyKey(SshSettings settings, const QString &key)
{
    settings.loginMethods = QStringList{"publickey"};
    settings.identityFiles = QStringList{key};
    settings.certificateFiles.clear();
    settings.agentSocket.clear();
    return settings;
}

} // namespace

SshSession::SshSession(SshRoute route, std::stop_token stop, AttemptTime attempt)
    : m_route(std::move(route)), m_stop(std::move(stop)), m_attempt(attempt)
{}

ConnectionReport SshSession::open()
{
    ConnectionReport report;
    const Result<SshPath> path = resolveInTurn(m_route.target, m_route, m_stop);
    if (!path) {
        report.failure = ConnectionFailure{ConnectionStep::Settings, path.error()};
        return report;
    }
    report.path = *path;
    report.path.last().pinnedKey = m_route.pinnedKey;

    if (m_route.isBehindGateway) {
        report.path = {report.path.last()};
        report.path.last().proxyCommand.clear();
        fallBackOnGateway(report);
        return report;
    }
    // A proxy in ssh_config is the user's own word on how to get there.
    const bool mayUseGateway = m_route.gateway && isDirect(report.path);
    report.failure = openPath(report.path, mayUseGateway ? Role::HostWithGateway : Role::Host);
    if (mayUseGateway && report.failure && report.failure->step < ConnectionStep::Key && !m_stop.stop_requested())
        fallBackOnGateway(report);
    return report;
}

std::optional<ConnectionFailure> SshSession::openJumpHost(const SshPath &path)
{
    std::optional<ConnectionFailure> failure = openPath(path, Role::JumpHost);
    if (failure && failure->hop == path.size() - 1)
        failure->error.message = Tr::tr("At the jump host %1: %2").arg(path.last().alias, failure->error.message);
    return failure;
}

void SshSession::fallBackOnGateway(ConnectionReport &report)
{
    Result<SshPath> gateway = resolveInTurn(*m_route.gateway, m_route, m_stop);
    if (gateway && !m_route.isBehindGateway && leadsThrough(*gateway, report.path.last()))
        return;
    report.directFailure = report.failure;
    if (gateway) {
        gateway->last().pinnedKey = m_route.gatewayKey;
        report.path = *gateway + report.path;
        report.failure = openPath(report.path, Role::Host);
    } else {
        report.failure = ConnectionFailure{ConnectionStep::Settings, gateway.error()};
    }
    if (report.directFailure && report.failure && report.failure->step < ConnectionStep::Key) {
        QString &message = report.failure->error.message;
        message = Tr::tr("The host cannot be reached directly, nor through the gateway. %1").arg(message);
    }
}

std::optional<ConnectionFailure> SshSession::openPath(const SshPath &path, Role role)
{
    if (path.size() > 1) {
        if (auto failure = m_route.jumpHosts->connect(path.first(path.size() - 1), m_route, m_attempt, m_stop))
            return failure;
    }
    std::optional<ConnectionFailure> failure = dial(path, role);
    for (int dials = 1; failure && m_mayRedial && dials < mostDials && sleepUnlessStopped(redialPause * dials, m_stop);
         ++dials)
        failure = dial(path, role);
    if (!failure)
        return std::nullopt;

    failure->hop = path.size() - 1;
    QString &message = failure->error.message;
    if (failure->step < ConnectionStep::Key && m_proxy)
        message += ' '
                   + Tr::tr("The way there is the ProxyCommand \"%1\". %2")
                         .arg(path.last().proxyCommand, m_proxy->complaint());
    if (failure->step < ConnectionStep::Key)
        message += ' ' + describeUnhonoured(path.last().unhonoured.network);
    message = message.simplified();
    m_transport.reset();
    m_proxy.reset();
    return failure;
}

std::optional<ConnectionFailure> SshSession::dial(const SshPath &path, Role role)
{
    m_transport.reset();
    m_mayRedial = false;
    const SshSettings host = m_route.onlyKey.isEmpty() ? path.last() : withOnlyKey(path.last(), m_route.onlyKey);
    Handshake handshake(
        role == Role::HostWithGateway ? std::min(m_route.timeout, patienceBeforeGateway) : m_route.timeout, m_stop);
    ConnectionStep step = ConnectionStep::Port;
    Result<Descriptor> socket = [&] {
        if (path.size() > 1)
            return m_route.jumpHosts->tunnel(path, handshake, step);
        if (!host.proxyCommand.isEmpty())
            return m_proxy.emplace(host.proxyCommand, m_route.isAttended).takeSocket();
        return connectTcp(host, handshake, step);
    }();
    if (!socket)
        return ConnectionFailure{step, socket.error()};
    if (role == Role::HostWithGateway)
        handshake.setTimeout(m_route.timeout);
    return secureAndLogIn(host, std::move(*socket), handshake, role);
}

std::optional<ConnectionFailure> SshSession::secureAndLogIn(const SshSettings &host, Descriptor socket,
                                                            Handshake &handshake, Role role)
{
    const HostKeyCheck keyCheck(host, m_route.trustedKeysFile);
    SshTransport &transport = m_transport.emplace(std::move(socket), host);
    if (const Result<> exchanged = transport.exchangeKeys(keyCheck.knownTypes(), handshake); !exchanged) {
        m_mayRedial = transport.isClosed() && !ssh_get_serverbanner(transport.handle()) && !m_proxy;
        const ConnectionStep step = transport.hasAlgorithmMismatch() ? ConnectionStep::Key : ConnectionStep::Port;
        return ConnectionFailure{step, exchanged.error()};
    }
    if (auto objection = keyCheck.objectionTo(offeredKey(transport.handle())))
        return objection;

    LoginAttempt attempt(transport, handshake, *m_route.credentials, m_attempt);
    SshLogin login(attempt, role == Role::JumpHost);
    const Result<> loggedIn = login.run();
    if (loggedIn)
        return std::nullopt;
    m_mayRedial = attempt.hasExpired();
    return ConnectionFailure{
        .step = ConnectionStep::Login, .error = loggedIn.error(), .lackedSecret = login.lackedSecret()};
}

} // namespace gpudesk
