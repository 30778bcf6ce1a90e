#pragma once

#include "core/client/WireLink.h"
#include "core/server/Dispatcher.h"
#include "core/server/LedgerService.h"
#include "core/server/Listener.h"
#include "tests/testlab/Testing.h"

#include <unistd.h>

namespace gpudesk {

/// The ledger's part of a server, in this process, so that a test can set its clock and name its users.
struct ServedCalendar
{
    /// The user of the socket is "member". Each person is in a group of their name, and in "people".
    ServedCalendar(const QString &folder, const Lab &lab, const Clock &clock)
        : socket(folder + "/socket"),
          directory(lab,
                    {.nameOf = [](uid_t id) { return id == geteuid() ? "member" : others().value(id - geteuid() - 1); },
                     .groupsOf =
                         [](const QString &name) {
                             return QStringList{name, "people"};
                         },
                     .patience = 10min}),
          ledger(must(ServedLedger::open(folder + "/ledger.sqlite", lab, clock, directory))), service(*ledger)
    {
        ledger->announceNow();
        dispatcher.resume(directory, {&service});
        listener = must(Listener::open(socket, dispatcher, {}));
    }

    static QStringList others() { return {"anna", "bob", "lecturer", "boss"}; }
    static uid_t idOf(const QString &other) { return geteuid() + 1 + others().indexOf(other); }

    std::unique_ptr<WireLink> link() const { return std::make_unique<WireLink>(ServerAddress{{}, socket}); }

    QString socket;
    Directory directory;
    std::unique_ptr<ServedLedger> ledger;
    LedgerService service;
    Dispatcher dispatcher;
    std::unique_ptr<Listener> listener;
};

} // namespace gpudesk
