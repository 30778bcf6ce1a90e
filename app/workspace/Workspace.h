#pragma once

#include "app/workspace/LabChoice.h"
#include "core/bench/Preflight.h"
#include "core/jobs/JobDesk.h"

#include <QSettings>
#include <QTemporaryDir>

namespace gpudesk {

class HostPoller;
class JoinedServer;
class Oversight;

namespace hive {
class Server;
}

/// The options that the window and all commands share. Empty paths mean the usual places.
struct Options
{
    QString labFile;
    QString dataFolder;
    QString sshConfigFile;
    bool offline = false;
    bool demo = false;
    bool mayMendSetup =
        false;        ///< The user could mend a lab of their own choosing that does not open, so go on without.
    QString server{}; ///< As ServerAddress reads it. It takes the place of the setup's and the lab file's.
};

/// One lab with all that serves it. This is where the implementation behind each seam is chosen.
class Workspace
{
public:
    /// Reads the lab file, and contacts nothing. A server's lab is as the server last sent it. `joined` is the
    /// server of an earlier workspace with the same options and setup, whose connection and secrets live on.
    static Result<std::unique_ptr<Workspace>> open(const Options &options, std::unique_ptr<Clock> clock,
                                                   std::shared_ptr<JoinedServer> joined = {});

    /// Where the user's choices in the window are kept. `dataFolder` is that of the options.
    static QString settingsFileFor(const QString &dataFolder);

    ~Workspace();

    /// It grows by the nodes of its clusters, on the main thread.
    const Lab &lab() const { return m_lab; }
    QStringList warnings() const { return m_choice.file.warnings; }
    const Setup &setup() const { return m_choice.setup; }
    const SetupFile &setupFile() const { return m_setupFile; }
    QString sshConfigFile() const { return m_sshConfigFile; }
    bool isDemo() const { return m_scratch.has_value(); }
    const Clock &clock() const { return *m_clock; }
    HostTrust &trust() { return m_trust; }
    LabShells &shells() { return m_shells; }
    HostSource &hosts() { return *m_hosts; }
    /// The part of hosts() that asks them itself. Null in the demo.
    HostPoller *poller() { return m_poller; }
    Ledger &ledger() { return *m_ledger; }
    /// The file of an embedded ledger. Empty for any other.
    QString ledgerPath() const { return m_ledgerPath; }
    /// Null unless the lab books through one.
    hive::Server *tensorHive() { return m_tensorHive.get(); }
    /// Null unless the lab has one.
    JoinedServer *server() { return m_server.get(); }
    std::shared_ptr<JoinedServer> sharedServer() { return m_server; }
    /// Null where nothing watches the lab.
    Oversight *oversight() { return m_oversight.get(); }
    RunStore &runs() { return m_runs; }
    JobDesk &jobs() { return *m_jobs; }
    QSettings &settings() { return m_settings; }
    RunnerAccess runner();
    BenchServices bench();

private:
    Workspace(const Options &options, LabChoice choice, std::unique_ptr<Clock> clock,
              std::shared_ptr<JoinedServer> server);
    void openJobs(const QString &dataFolder);

    void useOwnLab(const QString &dataFolder);
    void useDemo();
    void usePoller(const QString &dataFolder);
    void useTensorHive(const QString &folder);
    void useServer(const QString &dataFolder);
    void addClusters();

    std::shared_ptr<JoinedServer> m_server;
    LabChoice m_choice;
    Lab m_lab = m_choice.file.lab;
    SetupFile m_setupFile;
    QString m_sshConfigFile;
    std::unique_ptr<Clock> m_clock;
    std::optional<QTemporaryDir> m_scratch;
    QSettings m_settings;
    HostTrust m_trust;
    LabShells m_shells;
    RunStore m_runs;
    std::unique_ptr<hive::Server> m_tensorHive;
    QString m_queuedRunsFolder;
    std::unique_ptr<HostSource> m_hosts;
    HostPoller *m_poller = nullptr;
    QString m_ledgerPath;
    std::unique_ptr<Ledger> m_ledger;
    std::unique_ptr<Oversight> m_oversight;
    std::unique_ptr<JobDesk> m_jobs;
};

} // namespace gpudesk
