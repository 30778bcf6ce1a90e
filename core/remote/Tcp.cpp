#include "core/remote/Tcp.h"

#include "core/base/Tr.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/eventfd.h>

#include <atomic>
#include <thread>

namespace gpudesk {
namespace {

/// A name being resolved. getaddrinfo() has no deadline, so it gets a thread that we can walk away from.
struct Lookup
{
    ~Lookup() { freeaddrinfo(addresses); }

    addrinfo *addresses = nullptr;
    int status = 0;
    std::atomic_bool done = false;
    Descriptor doneEvent{eventfd(0, EFD_CLOEXEC)};
};

std::shared_ptr<Lookup> startLookup(const QString &host, int port)
{
    auto lookup = std::make_shared<Lookup>();
    std::thread([lookup, name = host.toStdString(), service = std::to_string(port)] {
        addrinfo hints{};
        hints.ai_socktype = SOCK_STREAM;
        lookup->status = getaddrinfo(name.c_str(), service.c_str(), &hints, &lookup->addresses);
        lookup->done = true;
        eventfd_write(lookup->doneEvent.get(), 1);
    }).detach();
    return lookup;
}

void configureSocket(int socket)
{
    const auto set = [socket](int level, int name, int value) {
        setsockopt(socket, level, name, &value, sizeof value);
    };
    set(IPPROTO_TCP, TCP_NODELAY, 1); // Saves 40 ms on every command.
    // A peer that has acknowledged nothing for a minute is gone, whether we were sending or waiting.
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    set(IPPROTO_TCP, TCP_KEEPIDLE, 30);
    set(IPPROTO_TCP, TCP_KEEPINTVL, 10);
    set(IPPROTO_TCP, TCP_USER_TIMEOUT, 60'000);
}

/// Returns 0 or an errno value. ECANCELED stands for the handshake's end.
int connectSocket(int socket, const addrinfo &address, Handshake &handshake)
{
    // An address that swallows packets, often an IPv6 one, must leave time for the next.
    const QDeadlineTimer patience = address.ai_next ? QDeadlineTimer(3s) : QDeadlineTimer(QDeadlineTimer::Forever);
    while (::connect(socket, address.ai_addr, address.ai_addrlen) != 0 && errno != EISCONN) {
        if (errno != EINPROGRESS && errno != EALREADY)
            return errno;
        if (patience.hasExpired())
            return ETIMEDOUT;
        if (!handshake.await(socket, POLLOUT))
            return ECANCELED;
    }
    return 0;
}

/// The C library speaks the system's language, which need not be ours.
QString causeOf(int failure)
{
    switch (failure) {
    case ECONNREFUSED:
        return Tr::tr("Connection refused");
    case EHOSTUNREACH:
        return Tr::tr("No route to host");
    case ENETUNREACH:
        return Tr::tr("Network is unreachable");
    case ETIMEDOUT:
        return Tr::tr("Connection timed out");
    default:
        return qt_error_string(failure);
    }
}

} // namespace

Result<Descriptor> connectTcp(const SshSettings &settings, Handshake &handshake, ConnectionStep &step)
{
    const QString &host = settings.hostName;
    const QString endpoint = settings.endpoint();
    step = ConnectionStep::Name;
    const std::shared_ptr<Lookup> lookup = startLookup(host, settings.port);
    while (!lookup->done) {
        if (!handshake.await(lookup->doneEvent.get(), POLLIN))
            return handshake.timeoutError(endpoint);
    }
    if (lookup->status != 0) {
        return Error{"unreachable",
                     Tr::tr("Cannot look up the name %1: %2. Check its spelling, and your network or VPN.")
                         .arg(host, QString::fromLocal8Bit(gai_strerror(lookup->status)))};
    }

    step = ConnectionStep::Port;
    int failure = 0;
    for (const addrinfo *address = lookup->addresses; address; address = address->ai_next) {
        Descriptor socket(::socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
        failure = socket.get() < 0 ? errno : connectSocket(socket.get(), *address, handshake);
        if (failure == ECANCELED)
            return handshake.timeoutError(endpoint);
        if (failure == 0) {
            configureSocket(socket.get());
            return socket;
        }
    }
    return Error{"unreachable", Tr::tr("Cannot connect to %1: %2. Check that the host is on and runs an SSH server.")
                                    .arg(endpoint, causeOf(failure))};
}

} // namespace gpudesk
