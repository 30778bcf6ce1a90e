#include "app/server/ServerCommands.h"
#include "core/protocol/Message.h"
#include "core/protocol/UnixSocket.h"

#include <poll.h>

#include <cerrno>
#include <thread>

namespace gpudesk {
namespace {

/// After a read or write that failed: waits until it is worth repeating, if it ever will be.
bool mayRepeat(int descriptor, short event)
{
    pollfd wanted{descriptor, event, 0};
    return errno == EINTR || (errno == EAGAIN && (poll(&wanted, 1, -1) > 0 || errno == EINTR));
}

bool writeWhole(int to, QByteArrayView data)
{
    while (!data.isEmpty()) {
        const ssize_t count = write(to, data.data(), data.size());
        if (count < 0 && !mayRepeat(to, POLLOUT))
            return false;
        data = data.sliced(std::max<ssize_t>(count, 0));
    }
    return true;
}

void copyUntilEnd(int from, int to)
{
    std::array<char, 1 << 16> piece{};
    for (;;) {
        const ssize_t count = read(from, piece.data(), piece.size());
        if (count == 0 || !(count < 0 ? mayRepeat(from, POLLIN) : writeWhole(to, {piece.data(), count})))
            return;
    }
}

} // namespace

Reply<Report> relayToServer(ServerContext &context)
{
    Result<Descriptor> connected = connectToSocket(context.options().socket);
    if (!connected) {
        if (!isatty(STDOUT_FILENO) && !context.options().json) // The program at the other end reads the protocol.
            writeWhole(STDOUT_FILENO, protocol::encode(protocol::Answer{std::nullopt, connected.error()}));
        return connected.error();
    }
    // The thread may wait for input until the process ends, so the socket is never closed.
    const int socket = connected->release();
    std::thread([socket] {
        copyUntilEnd(STDIN_FILENO, socket);
        shutdown(socket, SHUT_WR);
    }).detach();
    copyUntilEnd(socket, STDOUT_FILENO);
    return Report();
}

} // namespace gpudesk
