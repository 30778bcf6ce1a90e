#pragma once

#include "core/remote/SshRoute.h"

namespace gpudesk {

/**
 * The program `ssh` and the arguments with which it logs in along `route`: through its gateway, if it has one, and
 * knowing the keys that were trusted in the app. A remote command may be appended.
 *
 * LabShells::sshCommandFor() leaves out a gateway that the host has proved not to need.
 */
QStringList sshCommand(const SshRoute &route);

/// The arguments of ssh that name `target`. Nothing after them is taken for an option.
QStringList sshDestination(const SshTarget &target, const QString &configFile);

} // namespace gpudesk
