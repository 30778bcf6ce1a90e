#include "core/base/Database.h"
#include "core/base/Files.h"
#include "tests/testlab/Testing.h"

#include <QTemporaryDir>

namespace gpudesk {
namespace {

const Database::Migration first{"CREATE TABLE notes (text TEXT NOT NULL)"};
const Database::Migration second{"ALTER TABLE notes ADD stars INTEGER DEFAULT 5"};

struct Storage : testing::Test
{
    QTemporaryDir folder;
    QString path = folder.filePath("new/notes.sqlite");
};

TEST_F(Storage, MigratesForwardAndKeepsTheRows)
{
    must(must(Database::open(path, {first}))->execute("INSERT INTO notes VALUES (?)", {"'; DROP TABLE notes; --"}));
    const Database::Rows rows = must(must(Database::open(path, {first, second}))->execute("SELECT * FROM notes"));
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows[0].value("text").toString(), "'; DROP TABLE notes; --");
    EXPECT_EQ(rows[0].value("stars").toInt(), 5);
}

TEST_F(Storage, LeavesANewerOrDamagedFileUntouched)
{
    must(Database::open(path, {first, second}));
    const QByteArray newer = contentsOf(path);
    EXPECT_THAT(outcomeOf(Database::open(path, {first})), Says("newer-format"));
    EXPECT_EQ(contentsOf(path), newer);

    const QByteArray prose = QByteArray("This is not a database. ").repeated(50);
    putFile(path, prose);
    EXPECT_THAT(outcomeOf(Database::open(path, {first})), Says(path));
    EXPECT_EQ(contentsOf(path), prose);
}

TEST_F(Storage, RollsBackWorkThatFails)
{
    const auto database = must(Database::open(path, {first}));
    const Result<> outcome = database->transact([&]() -> Result<> {
        must(database->execute("INSERT INTO notes VALUES ('lost')"));
        return Error{"no", "No."};
    });
    EXPECT_FALSE(outcome);
    EXPECT_TRUE(must(database->execute("SELECT * FROM notes")).isEmpty());
}

TEST_F(Storage, NamesTheCauseWhenAFileCannotBeRead)
{
    EXPECT_THAT(outcomeOf(readFile(path, 1)), Says("No such file"));
    EXPECT_THAT(outcomeOf(readFile(folder.path(), 1)), Says("it is a folder"));
    EXPECT_THAT(outcomeOf(readFile("/dev/zero", 1)), Says("limit of 1 MiB"));
}

} // namespace
} // namespace gpudesk
