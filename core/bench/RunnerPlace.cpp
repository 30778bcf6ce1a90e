#include "core/bench/RunnerPlace.h"

#include "core/bench/RunnerInstall.h"

#include <QFileInfo>

namespace gpudesk {

Reply<QString> locateRunner(const RunnerAccess &access, const LabHost &host, QObject *parent,
                            const PreparationProgress &progress)
{
    const Result<Shell *> shell = access.shells.shellFor(host);
    if (!shell)
        return shell.error();
    if (!QFileInfo(access.localRunner).isExecutable())
        return Error{"no-runner", Tr::tr("%1 is missing. Build or install gpudesk again.").arg(access.localRunner)};
    if (host.isThisComputer())
        return access.localRunner;

    const Result<RunnerPackage> package = RunnerPackage::load(access.localRunner);
    if (!package)
        return package.error();
    auto *install = new RunnerInstall(**shell, host.name, *package, access.lab.timeout, parent);
    QObject::connect(install, &RunnerInstall::preparing, parent, progress);
    install->path().then(install, [install](const Result<QString> &) { install->deleteLater(); });
    return install->path();
}

} // namespace gpudesk
