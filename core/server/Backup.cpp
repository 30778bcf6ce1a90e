#include "core/server/Backup.h"

#include "core/base/Tr.h"
#include "core/booking/LedgerFile.h"
#include "core/oversight/WatchFile.h"
#include "core/server/DataFolder.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace gpudesk {
namespace {

const QList<Database::Migration> backupMigrations{{
    "PRAGMA application_id = 0x47704462", // "GpDb"
    "CREATE TABLE stores (name TEXT PRIMARY KEY, made_at INTEGER NOT NULL, sha256 BLOB NOT NULL)",
    "CREATE TABLE pieces (id INTEGER PRIMARY KEY, store TEXT NOT NULL, compressed BLOB NOT NULL)",
}};

constexpr qint64 backupPieceBytes = 4 << 20;

Error cannotPlace(const QString &path, const QString &cause)
{
    return {"cannot-write", Tr::tr("Cannot write %1: %2.").arg(path, cause)};
}

Error damagedBackup(const QString &path, const QString &detail)
{
    return Error::badFile(Tr::tr("The backup %1 cannot be restored, and nothing was changed. %2").arg(path, detail));
}

/// By the application id in SQLite's header, so that no other file is opened as a database and migrated.
Result<> checkIsBackup(const QString &path)
{
    constexpr int applicationIdOffset = 68;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error::badFile(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    if (file.read(applicationIdOffset + 4).mid(applicationIdOffset) != "GpDb")
        return Error::badFile(Tr::tr("%1 is not a backup of gpudesk-server, and is left as it is.").arg(path));
    return Done();
}

bool syncToDisk(const QString &path)
{
    const Descriptor file(open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC));
    return file.get() >= 0 && fsync(file.get()) == 0;
}

/// It takes the place of whatever is there, and has it after a power cut too.
Result<> moveDurably(const QString &from, const QString &to)
{
    if (!syncToDisk(from) || std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        return cannotPlace(to, qt_error_string(errno));
    syncToDisk(QFileInfo(to).absolutePath()); // Some file systems cannot.
    return Done();
}

Result<> packStore(Database &backup, const QString &copy, Instant now)
{
    const QString name = QFileInfo(copy).fileName();
    QFile file(copy);
    QCryptographicHash digest(QCryptographicHash::Sha256);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    for (QByteArray piece; isOpen && !(piece = file.read(backupPieceBytes)).isEmpty();) {
        digest.addData(piece);
        if (const auto added = backup.execute("INSERT INTO pieces VALUES (NULL, ?, ?)", {name, qCompress(piece)});
            !added)
            return added.error();
    }
    if (file.error() != QFile::NoError)
        return Error{"storage", Tr::tr("Cannot read %1: %2.").arg(copy, file.errorString())};
    const auto listed = backup.execute("INSERT INTO stores VALUES (?, ?, ?)", {name, toUnixTime(now), digest.result()});
    return listed ? Result<>(Done()) : listed.error();
}

Result<> packStores(const QDir &data, const QStringList &stores, const QDir &scratch, Instant now)
{
    const auto backup = Database::open(scratch.filePath("backup"), backupMigrations);
    if (!backup)
        return backup.error();
    // All are copied before the slower packing, so that they are as close in time as can be.
    for (const QString &name : stores) {
        if (Result<> copied = Database::copy(data.filePath(name), scratch.filePath(name)); !copied)
            return copied;
    }
    for (const QString &name : stores) {
        if (Result<> packed = (*backup)->transact([&] { return packStore(**backup, scratch.filePath(name), now); });
            !packed)
            return packed;
    }
    return Done();
}

Result<> unpackStore(Database &backup, const QSqlRecord &store, const QDir &folder)
{
    static const QRegularExpression plainName(R"(\A[\w-][\w.-]*\.sqlite\z)");
    const QString name = store.value("name").toString();
    if (!plainName.match(name).hasMatch())
        return Error::badFile(Tr::tr("It holds a file that is not a store."));

    QFile file(folder.filePath(name));
    bool isWritten = file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    QCryptographicHash digest(QCryptographicHash::Sha256);
    const auto append = [&](const QVariantList &row) {
        const QByteArray piece = qUncompress(row.first().toByteArray());
        digest.addData(piece);
        isWritten = isWritten && file.write(piece) == piece.size();
    };
    if (Result<> read = backup.forEachRow("SELECT compressed FROM pieces WHERE store = ? ORDER BY id", {name}, append);
        !read)
        return read;
    if (!isWritten || !file.flush())
        return cannotPlace(file.fileName(), file.errorString());
    if (digest.result() != store.value("sha256").toByteArray())
        return Error::badFile(Tr::tr("Its copy of %1 is damaged.").arg(name));
    return Done();
}

Result<BackupContents> unpackStores(const QString &path, const QDir &folder)
{
    const auto backup = Database::open(path, backupMigrations);
    const Result<Database::Rows> stores = backup ? (*backup)->execute("SELECT * FROM stores") : backup.error();
    if (!stores)
        return stores.error();
    BackupContents contents;
    for (const QSqlRecord &store : *stores) {
        if (const Result<> unpacked = unpackStore(**backup, store, folder); !unpacked)
            return unpacked.error();
        contents.stores << store.value("name").toString();
        contents.madeAt = fromUnixTime(store.value("made_at").toLongLong());
    }
    if (!contents.stores.contains("ledger.sqlite"))
        return Error::badFile(Tr::tr("It holds no ledger."));
    // They refuse a newer format.
    if (const Result<LedgerFile> ledger = LedgerFile::open(folder.filePath("ledger.sqlite")); !ledger)
        return ledger.error();
    if (const auto watch = watchfile::open(folder.filePath("watch.sqlite")); !watch)
        return watch.error();
    return contents;
}

/// With its journal, which may hold what a killed server had confirmed, and would spoil another file of that name.
Result<> setStoreAside(const QDir &data, const QString &name, Instant now, QString &asideFolder)
{
    for (const QString &file : data.entryList({name, name + "-wal", name + "-shm", name + "-journal"}, QDir::Files)) {
        if (asideFolder.isEmpty()) {
            QTemporaryDir aside(data.filePath("replaced-" + formatIso(now).remove(':') + "-XXXXXX"));
            if (!aside.isValid())
                return cannotPlace(data.path(), aside.errorString());
            aside.setAutoRemove(false);
            asideFolder = aside.path();
        }
        if (Result<> moved = moveDurably(data.filePath(file), QDir(asideFolder).filePath(file)); !moved)
            return moved;
    }
    return Done();
}

} // namespace

Result<BackupContents> backUp(const QString &dataFolder, const QString &path, Instant now)
{
    const QDir data(dataFolder);
    QStringList stores = data.entryList({"*.sqlite"}, QDir::Files, QDir::Name);
    stores.removeIf([&](const QString &name) { return bool(checkIsBackup(data.filePath(name))); });
    if (!stores.contains("ledger.sqlite")) {
        return Error::badArguments(Tr::tr("%1 has no ledger that this account can read. Name the server's data folder "
                                          "with --data, and run this under the server's account.")
                                       .arg(dataFolder));
    }
    if (const Result<> replaceable = QFileInfo(path).size() > 0 ? checkIsBackup(path) : Done(); !replaceable)
        return replaceable.error();

    const QTemporaryDir scratch(QFileInfo(path).absoluteDir().filePath(".gpudesk-backup-XXXXXX"));
    if (!scratch.isValid())
        return cannotPlace(path, scratch.errorString());
    if (const Result<> packed = packStores(data, stores, scratch.path(), now); !packed)
        return packed.error();
    QFile::setPermissions(scratch.filePath("backup"), QFile::ReadOwner | QFile::WriteOwner);
    if (const Result<> moved = moveDurably(scratch.filePath("backup"), path); !moved)
        return moved.error();
    return BackupContents{now, stores};
}

Result<Restoration> restoreBackup(const QString &path, const QString &dataFolder, Instant now)
{
    const Result<> isBackup = checkIsBackup(path);
    const Result<Descriptor> lock = isBackup ? lockDataFolder(dataFolder) : isBackup.error();
    if (!lock)
        return lock.error();
    const QDir data(dataFolder);
    const QTemporaryDir scratch(data.filePath(".restoring-XXXXXX"));
    if (!scratch.isValid())
        return cannotPlace(dataFolder, scratch.errorString());
    const Result<BackupContents> contents = unpackStores(path, scratch.path());
    if (!contents)
        return damagedBackup(path, contents.error().message);

    Restoration restoration{*contents};
    if (data.exists("outbox.sqlite"))
        restoration.restored.stores.removeAll("outbox.sqlite");
    for (const QString &name : std::as_const(restoration.restored.stores)) {
        const Result<> vacated = setStoreAside(data, name, now, restoration.replacedFolder);
        if (const Result<> moved = vacated ? moveDurably(scratch.filePath(name), data.filePath(name)) : vacated; !moved)
            return moved.error();
    }
    return restoration;
}

} // namespace gpudesk
