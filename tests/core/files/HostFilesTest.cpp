#include "core/files/HostFiles.h"
#include "tests/testlab/TestLab.h"

#include <QDir>
#include <QRandomGenerator>

#include <sys/stat.h>

#include <csignal>

namespace gpudesk {
namespace {

using Direction = HostFiles::Direction;

struct FilesFixture : testing::Test
{
    FilesFixture()
    {
        servers.configureServer("Subsystem sftp internal-sftp");
        for (const FilePath &folder : {from, to}) {
            mkdir(folder.constData(), 0);
            chmod(folder.constData(), ACCESSPERMS);
        }
    }

    HostFiles &filesOf(const QString &host) { return files.emplace(client.shells, must(client.lab.requireHost(host))); }
    QStringList arrived() const { return QDir(to).entryList(QDir::Files | QDir::Hidden); }

    /// Copies a sparse file that would take hours, and does `action` once some of it has arrived.
    Result<> interrupt(Direction direction, const std::function<void()> &action)
    {
        putFile(from + "/big", {});
        QFile::resize(from + "/big", qint64(1) << 40);
        putFile(to + "/big", "the earlier one");
        bool hasActed = false;
        const QObject scope;
        QObject::connect(&*files, &HostFiles::progressed, &scope, [&](qint64 doneBytes, qint64 totalBytes) {
            EXPECT_EQ(totalBytes, qint64(1) << 40);
            if (doneBytes > 0 && !std::exchange(hasActed, true))
                action();
        });
        return await(files->copy(direction, from + "/big", to, IfExists::Replace));
    }

    TestLab servers;
    TestClient client{servers, R"(timeout = "4s"
                                  hosts = [{name = "local"}, {name = "gpu1"}])"};
    const FilePath from = servers.path("from").toUtf8();
    const FilePath to = servers.path("to").toUtf8();
    std::optional<HostFiles> files;
};

struct Way
{
    const char *name;
    const char *host;
    Direction direction;
};

void PrintTo(const Way &way, std::ostream *stream)
{
    *stream << way.name;
}

struct Copying : FilesFixture, testing::WithParamInterface<Way>
{
    Copying() { filesOf(GetParam().host); }

    QString copy(const FilePath &name, IfExists ifExists = IfExists::Refuse)
    {
        return outcomeOf(await(files->copy(GetParam().direction, childPath(from, name), to, ifExists)));
    }
};

INSTANTIATE_TEST_SUITE_P(, Copying,
                         testing::Values(Way{"Locally", "local", Direction::Upload},
                                         Way{"Up", "gpu1", Direction::Upload},
                                         Way{"Down", "gpu1", Direction::Download}),
                         [](const auto &test) { return test.param.name; });

TEST_P(Copying, KeepsEveryByteAndLeavesNothingElse)
{
    QByteArray data((3 << 20) + 4, Qt::Uninitialized);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(data.data()), data.size() / 4);
    putFile(from + "/data", data);
    putFile(from + "/empty", {});
    EXPECT_EQ(copy("data"), "ok");
    EXPECT_EQ(copy("empty"), "ok");
    EXPECT_TRUE(contentsOf(to + "/data") == data);
    EXPECT_TRUE(QFileInfo(to + "/data").isExecutable());
    EXPECT_EQ(arrived(), (QStringList{"data", "empty"}));
}

TEST_P(Copying, ReplacesOnlyWhenTold)
{
    putFile(from + "/a", "new");
    putFile(to + "/a", "old");
    EXPECT_THAT(copy("a"), Says("exists:"));
    EXPECT_EQ(contentsOf(to + "/a"), "old");
    EXPECT_EQ(copy("a", IfExists::Replace), "ok");
    EXPECT_EQ(contentsOf(to + "/a"), "new");
    EXPECT_EQ(arrived(), QStringList{"a"});
}

TEST_P(Copying, TakesOddNamesAsTheyAre)
{
    QByteArrayList names{"-rf", "$(touch x); *", "two\nlines", "<b>żółć", "latin\xe9", QByteArray(255, 'n')};
    for (const FilePath &name : names) {
        putFile(from + "/plain", name);
        ASSERT_EQ(rename(childPath(from, "plain").constData(), childPath(from, name).constData()), 0);
        EXPECT_EQ(copy(name), "ok");
    }
    QByteArrayList listed;
    for (const FileEntry &entry : must(files->list(to)).entries)
        listed << entry.name;
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(names));
    runTool("rm", {"-r", from, to}); // QTemporaryDir cannot name all of them.
}

TEST_P(Copying, NamesWhatIsWrongWithEitherEnd)
{
    putFile(from + "/folder/a", {});
    putFile(from + "/a", {});
    putFile(to + "/a/inside", {});
    mkfifo(childPath(from, "pipe").constData(), ACCESSPERMS);
    EXPECT_THAT(copy("missing"), AllOf(Says("Cannot read"), Says("No such file")));
    EXPECT_THAT(copy("folder"), Says("only plain files"));
    EXPECT_THAT(copy("pipe"), Says("only plain files"));
    EXPECT_THAT(copy("a", IfExists::Replace), Says("a folder or a special file"));
    EXPECT_THAT(outcomeOf(await(files->copy(GetParam().direction, from + "/a", to + "/missing", IfExists::Refuse))),
                AllOf(Says("Cannot write"), Says("No such file")));
}

TEST_P(Copying, ThatIsCancelledLeavesTheEarlierFileAndNothingElse)
{
    EXPECT_THAT(outcomeOf(interrupt(GetParam().direction, [this] { files->cancel(); })), Says("cancelled:"));
    EXPECT_EQ(contentsOf(to + "/big"), "the earlier one");
    EXPECT_EQ(arrived(), QStringList{"big"});
}

using Sftp = FilesFixture;

TEST_F(Sftp, ALostConnectionLeavesNoPartialFileUnderTheFinalName)
{
    filesOf("gpu1");
    const auto cut = [this] { servers.signalConnections(SIGKILL); };
    EXPECT_THAT(outcomeOf(interrupt(Direction::Download, cut)), Says("connection was lost"));
    EXPECT_EQ(arrived(), QStringList{"big"});
    EXPECT_EQ(contentsOf(to + "/big"), "the earlier one");

    const QString outcome = outcomeOf(interrupt(Direction::Upload, cut));
    EXPECT_EQ(contentsOf(to + "/big"), "the earlier one");
    ASSERT_EQ(arrived().size(), 2);
    EXPECT_THAT(outcome, AllOf(Says("connection was lost"), Says(arrived().filter(".part").value(0))));
}

TEST_F(Sftp, GivesUpOnAHostThatFreezesAndConnectsAgain)
{
    filesOf("gpu1");
    for (const Direction direction : {Direction::Download, Direction::Upload}) {
        EXPECT_THAT(outcomeOf(interrupt(direction, [this] { servers.signalConnections(SIGSTOP); })), Says("timeout:"));
        EXPECT_EQ(contentsOf(to + "/big"), "the earlier one");
    }
    EXPECT_EQ(outcomeOf(await(files->list(to))), "ok");
}

TEST_F(Sftp, ListsAsThisComputerDoes)
{
    putFile(from + "/a", "12345");
    putFile(from + "/z/inside", {});
    QFile::link("z", from + "/link");
    QFile::link("nowhere", from + "/broken");
    for (const char *host : {"local", "gpu1"}) {
        const FolderListing listing = must(filesOf(host).list(from + "/z/.."));
        QStringList entries;
        for (const FileEntry &entry : listing.entries)
            entries << displayPath(entry.name) + "/F?"[static_cast<int>(entry.kind)];
        EXPECT_EQ(listing.path, from);
        EXPECT_EQ(entries, (QStringList{"link/", "z/", "aF", "broken?"}));
        EXPECT_EQ(listing.entries.at(2).sizeBytes, 5);
        EXPECT_THAT(outcomeOf(await(files->list(from + "/missing"))), Says("No such file"));
    }
    EXPECT_EQ(must(files->list("~/to")).path, to);
}

TEST_F(Sftp, CutsAHugeFolderShort)
{
    runTool("sh", {"-c", R"(cd "$0" && seq 10001 | xargs touch)", from});
    const FolderListing listing = must(filesOf("gpu1").list(from));
    EXPECT_TRUE(listing.isCutShort);
    EXPECT_EQ(listing.entries.size(), FolderListing::mostEntries);
}

TEST(SftpLogin, SaysThatTheHostHasNoSftpOrThatABannerIsInItsWay)
{
    TestLab servers(1, "/bin/tcsh");
    TestClient client(servers, R"(hosts = [{name = "gpu1"}])");
    HostFiles files(client.shells, client.lab.hosts[0]);
    EXPECT_THAT(outcomeOf(await(files.list("~"))), Says("does not offer SFTP"));

    // A line break first makes a length that libssh finds plausible. What would follow the banner is never read.
    putFile(servers.homeOf("gpu1") + "/.cshrc", "echo ''; echo Welcome to the lab\n");
    servers.configureServer("Subsystem sftp /bin/cat");
    EXPECT_THAT(outcomeOf(await(files.list("~"))), AllOf(Says("sftp-banner:"), Says(".cshrc")));
    putFile(servers.homeOf("gpu1") + "/.cshrc", "echo Welcome to the lab\n");
    EXPECT_THAT(outcomeOf(await(files.list("~"))), Says("\"Welcome to the lab\""));
}

} // namespace
} // namespace gpudesk
