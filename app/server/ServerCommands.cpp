#include "app/server/ServerCommands.h"

#include "core/base/Tr.h"

namespace gpudesk {

QList<ServerCommand> serverCommands()
{
    return {
        {"check",
         checkServer,
         Tr::tr("Print the server's public key, try every host and send a test e-mail"),
         {{"--trust FINGERPRINT,…", Tr::tr("Accept the host keys that have these fingerprints")},
          {"--no-mail", Tr::tr("Send no e-mail")}}},
        {"connect", relayToServer, Tr::tr("Join standard input and output to the socket, as gpudesk does over SSH")},
        {"backup",
         backUpData,
         Tr::tr("Copy the stored data into one file, while the server may run"),
         {{"FILE", Tr::tr("The backup")}}},
        {"restore",
         restoreData,
         Tr::tr("Put a backup in place of the stored data, which is kept"),
         {{"FILE", Tr::tr("The backup")}}},
        {"adopt",
         adoptLedger,
         Tr::tr("Move an embedded ledger in, with its history"),
         {{"FILE", Tr::tr("The ledger, which is only read")},
          {"--rename OLD=NEW,…", Tr::tr("For people whose login here is another")},
          {"--dry-run", Tr::tr("Only show what would happen")}}},
    };
}

} // namespace gpudesk
