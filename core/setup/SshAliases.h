#pragma once

#include <QStringList>

namespace gpudesk {

/// The hosts that an ssh_config file and those that it includes name outright, to pick from. (`ssh -G` tells of one
/// host, but lists none.) An empty path means ~/.ssh/config.
QStringList sshAliasesIn(const QString &configFile);

} // namespace gpudesk
