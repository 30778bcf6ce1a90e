#pragma once

#include "core/lab/LabFile.h"
#include "core/server/ServerLimits.h"

namespace gpudesk {

struct ServerOptions
{
    QString labFile = "/etc/gpudesk/lab.toml";
    QString dataFolder = "/var/lib/gpudesk";
    QString socket = ServerAddress::usualSocket;
    QString sshConfigFile{}; ///< Empty for the usual ones.
    ServerLimits limits{};
    bool json = false;
    QMap<QString, QString> own{}; ///< A command's operands and options that were given, by their declared names.

    QString dataPath(const QString &file) const { return dataFolder + '/' + file; }
    /// As the server understands it: the bookings are its own, wherever the file sends desktops for them.
    Result<LabFile> readLabFile() const;
};

} // namespace gpudesk
