#include "app/server/Log.h"

#include "core/base/Text.h"
#include "core/base/Time.h"
#include "core/remote/Descriptor.h"

#include <sys/un.h>

#include <cstdio>

namespace gpudesk {

void installLog()
{
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        static const bool journalKeepsTime = qEnvironmentVariableIsSet("JOURNAL_STREAM") && !isatty(STDERR_FILENO);
        const QString time = journalKeepsTime ? QString() : formatIso(SystemClock().now()) + ' ';
        const QString level = type == QtInfoMsg || type == QtDebugMsg ? "" : "warning: ";
        const QString line = time + level + printable(QString(message).replace('\n', ' ')) + '\n';
        std::fputs(line.toUtf8().constData(), stderr);
    });
}

void notifySupervisor(const QByteArray &state)
{
    QByteArray name = qgetenv("NOTIFY_SOCKET");
    sockaddr_un address{};
    if (name.isEmpty() || name.size() >= qsizetype(sizeof address.sun_path))
        return;
    if (name.startsWith('@')) // The abstract namespace.
        name[0] = '\0';
    address.sun_family = AF_UNIX;
    std::ranges::copy(name, address.sun_path);
    const Descriptor sender(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    sendto(sender.get(), state.constData(), state.size(), MSG_DONTWAIT, reinterpret_cast<const sockaddr *>(&address),
           offsetof(sockaddr_un, sun_path) + name.size());
}

} // namespace gpudesk
