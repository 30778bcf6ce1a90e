#pragma once

#include "core/base/Database.h"
#include "tests/testlab/Testing.h"

#include <QFile>

namespace gpudesk {

/// A card of tests/data/tensorhive-files: 'a' and 'b' are in gpu1.example.org, 'c' in gpu2, and 'd' nowhere.
inline QString dumpedCard(char letter)
{
    return "GPU-" + QString(8, letter) + "-0000-0000-0000-000000000000";
}

/// Makes a database at `path` of one of those dumps, and then runs `changes` on it.
inline void restoreDump(const QString &name, const QString &path, const QStringList &changes = {})
{
    QFile::remove(path);
    const std::unique_ptr<Database> database = must(Database::open(path, {}));
    must(database->execute("PRAGMA foreign_keys = OFF"));
    const QString dump = contentsOf(sourcePath("tests/data/tensorhive-files/" + name + ".sql"));
    for (const QString &statement : dump.split(";\n", Qt::SkipEmptyParts) + changes)
        must(database->execute(statement));
}

} // namespace gpudesk
