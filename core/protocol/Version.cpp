#include "core/protocol/Version.h"

#include "core/base/Tr.h"

namespace gpudesk::protocol {

Result<> checkVersions(int client, int server)
{
    if (client == server)
        return Done();
    const QString message =
        client < server
            ? Tr::tr("This gpudesk speaks version %1 of the protocol, and the server version %2. Update gpudesk.")
            : Tr::tr("This gpudesk speaks version %1 of the protocol, and the server version %2. Ask an administrator "
                     "to update gpudesk-server.");
    return Error{"version", message.arg(client).arg(server)};
}

} // namespace gpudesk::protocol
