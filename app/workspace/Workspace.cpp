#include "app/workspace/Workspace.h"

#include "core/base/Files.h"
#include "core/booking/EmbeddedLedger.h"
#include "core/client/JoinedServer.h"
#include "core/client/ServerHosts.h"
#include "core/client/ServerLedger.h"
#include "core/client/ServerOversight.h"
#include "core/cluster/ClusterLedger.h"
#include "core/demo/Demo.h"
#include "core/demo/DemoJobs.h"
#include "core/demo/DemoLedger.h"
#include "core/demo/DemoWatch.h"
#include "core/inventory/HostPoller.h"
#include "core/jobs/Launchers.h"
#include "core/tensorhive/HiveLedger.h"
#include "core/tensorhive/RelayedHosts.h"

#include <QStandardPaths>

namespace gpudesk {
namespace {

QString xdgFolder(QStandardPaths::StandardLocation location)
{
    return QStandardPaths::writableLocation(location) + "/gpudesk";
}

QString folderOf(const Options &options, QStandardPaths::StandardLocation usual)
{
    return options.dataFolder.isEmpty() ? xdgFolder(usual) : QDir(options.dataFolder).absolutePath();
}

QString dataFolderOf(const Options &options)
{
    return folderOf(options, QStandardPaths::GenericDataLocation);
}

SetupFile setupFileOf(const Options &options)
{
    return SetupFile(folderOf(options, QStandardPaths::GenericConfigLocation) + "/setup.json");
}

/// The demo starts with the user's settings, and changes only its copy of them.
QString settingsPathOf(const Options &options, const std::optional<QTemporaryDir> &scratch)
{
    const QString own = Workspace::settingsFileFor(options.dataFolder);
    if (!scratch || !scratch->isValid())
        return own;
    const QString copy = scratch->filePath("settings.ini");
    QFile::copy(own, copy);
    return copy;
}

/// The person's own, or else the one that an administrator has put on all desktops.
QString usualLabFile()
{
    const QString own = xdgFolder(QStandardPaths::GenericConfigLocation) + "/lab.toml";
    return QFile::exists(own) ? own : qEnvironmentVariable("GPUDESK_SYSTEM_LAB", "/etc/gpudesk/lab.toml");
}

Result<LabChoice> loadLab(const Options &options)
{
    if (options.demo) {
        const Result<Lab> lab = demoLab();
        return lab ? Result<LabChoice>({{*lab, {}}, {}}) : lab.error();
    }
    const SetupFile setups = setupFileOf(options);
    const Result<LabChoice> choice = LabChoice::open(options.labFile, setups, usualLabFile());
    const bool goesOn = !choice && options.mayMendSetup && options.labFile.isEmpty() && setups.exists();
    return goesOn ? LabChoice::fallBack(choice.error(), setups) : choice;
}

std::shared_ptr<JoinedServer> joinServer(const LabChoice &own, const Options &options)
{
    const Result<PersonalAccess> access = PersonalAccess::parse(own.setup.loginName, own.setup.gateway);
    return std::make_shared<JoinedServer>(ServerWay{*own.file.lab.server, own.file.lab,
                                                    access ? *access : PersonalAccess(), dataFolderOf(options),
                                                    options.sshConfigFile});
}

/// With the user's own hosts. Until the first contact there are only those, and this computer.
Result<Lab> labOfServer(const JoinedServer &server, const Setup &setup)
{
    Lab lab = server.lab().value_or(Lab::thisComputer());
    if (!server.lab())
        lab.offline = server.way().ownLab.offline;
    if (!server.approval().coversAllHostsTerms())
        lab.scratch.clear(); // They would be searched on the user's own hosts too.
    Result<Lab> whole = setup.appliedTo(lab);
    if (whole)
        whole->server = server.way().address;
    return whole;
}

} // namespace

Result<std::unique_ptr<Workspace>> Workspace::open(const Options &options, std::unique_ptr<Clock> clock,
                                                   std::shared_ptr<JoinedServer> joined)
{
    Result<LabChoice> choice = loadLab(options);
    if (!choice)
        return choice.error();
    choice->file.lab.offline = choice->file.lab.offline || options.offline;
    if (!options.sshConfigFile.isEmpty() && options.sshConfigFile != "none") {
        constexpr int sshConfigLimitMib = 16;
        if (const Result<QByteArray> readable = readFile(options.sshConfigFile, sshConfigLimitMib); !readable)
            return readable.error();
    }

    if (!options.server.isEmpty()) {
        const Result<ServerAddress> address = ServerAddress::parse(options.server);
        if (!address)
            return address.error();
        choice->file.lab.server = *address;
    }
    if (!joined && choice->file.lab.server)
        joined = joinServer(*choice, options);
    if (joined) {
        const Result<Lab> lab = labOfServer(*joined, choice->setup);
        if (!lab)
            return lab.error();
        choice->file.lab = *lab;
    }

    std::unique_ptr<Workspace> workspace(new Workspace(options, *choice, std::move(clock), std::move(joined)));
    if (workspace->m_scratch && !workspace->m_scratch->isValid()) {
        return Error{"cannot-write",
                     Tr::tr("Cannot make a scratch folder for the demo: %1.").arg(workspace->m_scratch->errorString())};
    }
    workspace->openJobs(dataFolderOf(options));
    return workspace;
}

Workspace::Workspace(const Options &options, LabChoice choice, std::unique_ptr<Clock> clock,
                     std::shared_ptr<JoinedServer> server)
    : m_server(std::move(server)), m_choice(std::move(choice)), m_setupFile(setupFileOf(options)),
      m_sshConfigFile(options.sshConfigFile), m_clock(std::move(clock)),
      m_scratch(options.demo ? std::optional<QTemporaryDir>(std::in_place) : std::nullopt),
      m_settings(settingsPathOf(options, m_scratch), QSettings::IniFormat),
      m_trust(dataFolderOf(options) + "/known_hosts"),
      m_shells(lab(), m_trust, options.sshConfigFile, m_server ? &m_server->shells() : nullptr),
      m_runs(dataFolderOf(options) + "/runs")
{
    if (const Result<PersonalAccess> access = PersonalAccess::parse(setup().loginName, setup().gateway))
        m_shells.setPersonalAccess(*access);
    else
        m_choice.file.warnings << access.error().message;

    if (m_server)
        useServer(dataFolderOf(options));
    else if (!options.demo)
        useOwnLab(dataFolderOf(options));
    else if (m_scratch->isValid())
        useDemo();
}

QString Workspace::settingsFileFor(const QString &dataFolder)
{
    Options options;
    options.dataFolder = dataFolder;
    return folderOf(options, QStandardPaths::GenericConfigLocation) + "/settings.ini";
}

Workspace::~Workspace() = default;

void Workspace::useOwnLab(const QString &dataFolder)
{
    usePoller(dataFolder);
    if (lab().tensorHive) {
        useTensorHive(dataFolder + "/tensorhive");
    } else {
        m_ledgerPath = EmbeddedLedger::pathFor(lab(), dataFolder);
        m_ledger = std::make_unique<EmbeddedLedger>(m_ledgerPath, m_choice.file.lab, *m_clock, localUserName());
    }
    m_queuedRunsFolder = dataFolder + "/queued-runs";
    addClusters();
}

void Workspace::useDemo()
{
    const QString user = localUserName();
    m_hosts = std::make_unique<DemoHosts>(lab(), *m_clock, user);
    m_ledgerPath = m_scratch->filePath("demo.sqlite");
    auto ledger = std::make_unique<DemoLedger>(m_ledgerPath, lab(), *m_clock, user);
    m_oversight = std::make_unique<DemoWatch>(m_scratch->filePath("watch.sqlite"), lab(), *m_clock, *ledger, *m_hosts);
    ledger->followBansOf(*m_oversight);
    m_ledger = std::move(ledger);
}

void Workspace::usePoller(const QString &dataFolder)
{
    auto own = std::make_unique<HostPoller>(lab(), m_shells, *m_clock, dataFolder + "/hosts");
    m_poller = own.get();
    m_hosts = std::move(own);
}

void Workspace::useTensorHive(const QString &folder)
{
    const QString name = setup().loginName.isEmpty() ? localUserName() : setup().loginName;
    m_tensorHive = std::make_unique<hive::Server>(lab(), *m_clock, folder, name);
    m_hosts = std::make_unique<hive::RelayedHosts>(std::move(m_hosts), *m_tensorHive);
    m_ledger = std::make_unique<hive::HiveLedger>(*m_tensorHive);
}

void Workspace::useServer(const QString &dataFolder)
{
    const ServedHosts served = m_server->servedHosts();
    m_shells.setServedHosts(served);
    QStringList shared = served.names;
    for (const LabHost &loginNode : lab().loginNodes())
        shared.removeOne(loginNode.name);
    usePoller(dataFolder);
    m_poller->leaveUnwatched(shared);
    m_ledger = std::make_unique<ServerLedger>(m_server->link(), *m_clock,
                                              ServerLedger::keptPathFor(*lab().server, dataFolder));
    m_oversight = std::make_unique<ServerOversight>(m_server->link());
    m_queuedRunsFolder = dataFolder + "/queued-runs";
    addClusters();
    m_hosts = std::make_unique<ServerHosts>(lab(), shared, m_server->link(), std::move(m_hosts), *m_clock,
                                            m_server->folder() + "/hosts");
}

void Workspace::openJobs(const QString &dataFolder)
{
    const auto launcherFor = [this](const LabHost &host) -> std::unique_ptr<Launcher> {
        std::unique_ptr<Launcher> real = makeLauncher(m_shells, host, lab().timeout, *m_clock);
        if (isDemo())
            return std::make_unique<DemoLauncher>(std::move(real), *m_clock);
        return real;
    };
    const QString path = (isDemo() ? m_scratch->path() : dataFolder) + "/jobs.sqlite";
    m_jobs = std::make_unique<JobDesk>(lab(), *m_clock, *m_ledger, *m_hosts, path, launcherFor);
    if (isDemo())
        addDemoJobs(m_jobs->store(), m_clock->now());
}

void Workspace::addClusters()
{
    if (lab().loginNodes().isEmpty())
        return;
    auto hosts = std::make_unique<ClusterHosts>(m_lab, std::move(m_hosts), m_shells, *m_clock);
    m_ledger = std::make_unique<ClusterLedger>(std::move(m_ledger), lab(), *hosts, *m_clock);
    m_hosts = std::move(hosts);
}

BenchServices Workspace::bench()
{
    BenchServices services{runner(), runs(), hosts(), ledger(), clock(), m_queuedRunsFolder};
    if (m_tensorHive)
        services.isUnbookable = std::bind_front(&hive::Server::isKnownToLack, m_tensorHive.get());
    return services;
}

RunnerAccess Workspace::runner()
{
    return {lab(), m_shells, QCoreApplication::applicationDirPath() + "/gpudesk-runner"};
}

} // namespace gpudesk
