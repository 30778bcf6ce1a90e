#include "app/workspace/Workspace.h"

#include "core/base/Files.h"
#include "core/booking/EmbeddedLedger.h"
#include "core/demo/Demo.h"
#include "core/inventory/HostPoller.h"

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

Result<LabFile> loadLab(const Options &options)
{
    if (options.demo) {
        const Result<Lab> lab = demoLab();
        return lab ? Result<LabFile>({*lab, {}}) : lab.error();
    }
    if (!options.labFile.isEmpty())
        return LabFile::read(options.labFile);
    const QString usual = xdgFolder(QStandardPaths::GenericConfigLocation) + "/lab.toml";
    if (QFile::exists(usual))
        return LabFile::read(usual);
    Lab lab = Lab::thisComputer();
    lab.hosts.first().note =
        Tr::tr("To see other hosts, list them in %1 or start with --lab FILE. For an example lab, start with --demo.")
            .arg(usual);
    return LabFile{lab, {}};
}

} // namespace

Result<std::unique_ptr<Workspace>> Workspace::open(const Options &options, std::unique_ptr<Clock> clock)
{
    Result<LabFile> labFile = loadLab(options);
    if (!labFile)
        return labFile.error();
    labFile->lab.offline = labFile->lab.offline || options.offline;
    if (!options.sshConfigFile.isEmpty() && options.sshConfigFile != "none") {
        constexpr int sshConfigLimitMib = 16;
        if (const Result<QByteArray> readable = readFile(options.sshConfigFile, sshConfigLimitMib); !readable)
            return readable.error();
    }

    std::unique_ptr<Workspace> workspace(new Workspace(options, *labFile, std::move(clock)));
    if (workspace->m_scratch && !workspace->m_scratch->isValid()) {
        return Error{"cannot-write",
                     Tr::tr("Cannot make a scratch folder for the demo: %1.").arg(workspace->m_scratch->errorString())};
    }
    return workspace;
}

Workspace::Workspace(const Options &options, LabFile labFile, std::unique_ptr<Clock> clock)
    : m_labFile(std::move(labFile)), m_clock(std::move(clock)),
      m_settings(folderOf(options, QStandardPaths::GenericConfigLocation) + "/settings.ini", QSettings::IniFormat),
      m_trust(dataFolderOf(options) + "/known_hosts"), m_shells(lab(), m_trust, options.sshConfigFile),
      m_runs(dataFolderOf(options) + "/runs")
{
    const QString user = localUserName();
    if (!options.demo) {
        m_hosts = std::make_unique<HostPoller>(lab(), m_shells, *m_clock, dataFolderOf(options) + "/hosts");
        m_ledger = std::make_unique<EmbeddedLedger>(EmbeddedLedger::pathFor(lab(), dataFolderOf(options)), lab(),
                                                    *m_clock, user);
    } else if (m_scratch.emplace().isValid()) {
        m_hosts = std::make_unique<DemoHosts>(lab(), *m_clock, user);
        auto ledger = std::make_unique<EmbeddedLedger>(m_scratch->filePath("demo.sqlite"), lab(), *m_clock, user);
        ledger->adoptHistory(demoBookings(user, m_clock->now()));
        m_ledger = std::move(ledger);
    }
}

RunnerAccess Workspace::runner()
{
    return {lab(), m_shells, QCoreApplication::applicationDirPath() + "/gpudesk-runner"};
}

} // namespace gpudesk
