#pragma once

#include "core/bench/Preflight.h"
#include "core/booking/LiveCalendar.h"
#include "core/jobs/JobDesk.h"
#include "core/remote/HostTrust.h"
#include "core/setup/Setup.h"

#include <QSettings>

namespace gpudesk {

class JoinedServer;
class Oversight;

namespace hive {
class Account;
}

/// What the window works with. All of it outlives the window.
struct Services
{
    const Lab &lab;
    const Clock &clock;
    HostSource &hosts;
    HostTrust &trust;
    LiveCalendar &calendar;
    BenchServices bench;
    JobDesk &jobs;
    QSettings &settings;
    const SetupFile &setupFile;
    Setup setup;
    QString sshConfigFile; ///< Empty for the usual one.
    QString ledgerPath;    ///< Empty unless the ledger is a file on this computer.
    QStringList warnings;  ///< About the lab file.
    bool isDemo = false;
    hive::Account *tensorHive = nullptr; ///< Where the lab books through one.
    JoinedServer *server = nullptr;      ///< Where the lab has one.
    Oversight *oversight = nullptr;      ///< Where something watches the lab.
};

} // namespace gpudesk
