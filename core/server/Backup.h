#pragma once

#include "core/base/Time.h"

#include <QStringList>

/// A backup is one SQLite file that holds the SQLite stores of a data folder. It has no secret of the server's: neither
/// its key nor what it knows of the hosts' keys. Both functions block.
namespace gpudesk {

struct BackupContents
{
    Instant madeAt;
    QStringList stores; ///< File names.
};

/// The server may be running. Each store is as it was at one moment. An earlier backup at `path` is replaced in one
/// step, and any other file there is left alone.
Result<BackupContents> backUp(const QString &dataFolder, const QString &path, Instant now);

struct Restoration
{
    BackupContents restored;
    QString replacedFolder{}; ///< Where the stores are that were there, or empty.
};

/// Changes nothing unless the whole backup is sound and no server uses the folder. An outbox that is there stays: an
/// older one would send messages again.
Result<Restoration> restoreBackup(const QString &path, const QString &dataFolder, Instant now);

} // namespace gpudesk
