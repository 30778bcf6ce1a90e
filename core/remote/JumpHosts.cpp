#include "core/remote/JumpHosts.h"

namespace gpudesk {
namespace {

Error jumpHostsClosed()
{
    return {"cancelled", Tr::tr("The connection was closed.")};
}

Error tunnelError(const Error &said, const SshSettings &jumpHost, const SshSettings &host)
{
    const QString pattern = said.code == "prohibited"
                                ? Tr::tr("The jump host %1 does not allow forwarding to %2: %3. Ask its administrator.")
                                : Tr::tr("The jump host %1 cannot connect to %2: %3.");
    return {"unreachable", pattern.arg(jumpHost.alias, host.endpoint(), said.message)};
}

} // namespace

std::optional<ConnectionFailure> JumpHosts::connect(const SshPath &path, const SshRoute &route, AttemptTime attempt,
                                                    const std::stop_token &stop)
{
    Entry outdated; // Its thread is joined outside the lock.
    std::unique_lock lock(m_mutex);
    if (m_isClosed)
        return ConnectionFailure{ConnectionStep::Port, jumpHostsClosed()};
    Entry &entry = m_entries[describePath(path)];
    if (!entry.host || !entry.host->serves(attempt)) {
        const auto host = std::make_shared<JumpHost>();
        outdated =
            std::exchange(entry, {host, std::make_unique<SessionThread>([=] { host->run(path, route, attempt); })});
    }
    const std::shared_ptr<JumpHost> host = entry.host;
    lock.unlock();
    return host->awaitOpening(stop);
}

Result<Descriptor> JumpHosts::tunnel(const SshPath &path, Handshake &handshake, ConnectionStep &step)
{
    const SshPath jumps = path.first(path.size() - 1);
    const SshSettings &host = path.last();
    const auto order = std::make_shared<TunnelOrder>(host.hostName, host.port);
    std::unique_lock lock(m_mutex);
    if (m_isClosed)
        return jumpHostsClosed();
    m_entries.at(describePath(jumps)).host->order(order);
    lock.unlock();

    std::optional<Result<Descriptor>> outcome;
    while (!(outcome = order->takeOutcome())) {
        if (!handshake.await(order->settledEvent(), POLLIN))
            return handshake.timeoutError(
                Tr::tr("%1, behind the jump host %2,").arg(host.endpoint(), jumps.last().alias));
    }
    if (*outcome)
        return std::move(*outcome);
    // sshd passes on what its C library says about a name.
    const QString &words = outcome->error().message;
    step =
        words.contains("not known") || words.contains("name resolution") ? ConnectionStep::Name : ConnectionStep::Port;
    return tunnelError(outcome->error(), jumps.last(), host);
}

void JumpHosts::close()
{
    std::unique_lock lock(m_mutex);
    m_isClosed = true;
    const std::map<QString, Entry> entries = std::exchange(m_entries, {});
    lock.unlock();
    for (const auto &[path, entry] : entries)
        entry.host->stop();
}

} // namespace gpudesk
