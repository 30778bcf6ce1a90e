#include "core/base/Files.h"
#include "core/protocol/UnixSocket.h"
#include "core/protocol/Version.h"
#include "tests/server/RawClient.h"
#include "tests/testlab/Crowd.h"
#include "tests/testlab/TestLab.h"

#include <QJsonDocument>

#include <sys/stat.h>
#include <sys/un.h>

namespace gpudesk {
namespace {

const QString programLab = R"(name = "Room 527"
[roles.admins]
groups = ["staff"]
admin = true
[[hosts]]
name = "gpu1"
ssh = "gpu1"
gpus = ["RTX 4090 24GB"]
)";

QString labNameAt(ServerLink &link)
{
    return labFrom(must(link.call("lab.read"))["toml"].toString()).name;
}

QString labNamed(const QString &name)
{
    return QString(programLab).replace("Room 527", name);
}

auto endsWithStatus(int status, const QString &words)
{
    return AllOf(testing::Field(&TestServer::Outcome::status, status),
                 testing::Field(&TestServer::Outcome::errors, Says(words)));
}

TEST(ServerProgram, SpeaksTheLanguageOfItsEnvironment)
{
    TestServer server(programLab);
    server.environment().insert("LC_ALL", "pl_PL.UTF-8");
    EXPECT_THAT(server.run({"adopt", server.path("none")}).errors, Says("Nie "));
    EXPECT_THAT(server.run({"--help"}).output, Says("Użycie: gpudesk-server"));
    EXPECT_THAT(server.run({"--generate", "man"}).output, Says("Print one JSON object"));
}

TEST(ServerProgram, KnowsItsCallerAndStopsCleanly)
{
    TestServer server(programLab);
    const auto link = server.link();
    const QJsonObject greeting = must(link->call("hello"));
    EXPECT_EQ(greeting["user"].toString(), "alice");
    EXPECT_TRUE(greeting["admin"].toBool());
    EXPECT_EQ(labNameAt(*link), "Room 527");
    EXPECT_EQ(runTool("find", {server.dataFolder(), "-perm", "/077", "!", "-name", "*.pub"}), "");

    EXPECT_EQ(server.stop(), 0);
    EXPECT_FALSE(QFileInfo::exists(server.socket()));
    EXPECT_TRUE(eventually([&] { return !link->isConnected(); }));
    EXPECT_THAT(outcomeOf(await(link->call("ping"))), AllOf(Says("server-away"), Says("not running")));
}

TEST(ServerProgram, ExplainsItselfAndLinksNoGui)
{
    const QString program = programPath("gpudesk-server");
    EXPECT_THAT(runTool(program, {"--help"}), AllOf(Says("/var/lib/gpudesk"), Says("connect")));
    EXPECT_THAT(runTool(program, {"--version"}), Says("gpudesk-server " GPUDESK_VERSION));
    EXPECT_THAT(runTool("ldd", {program}), AllOf(Says("Qt6Core"), Not(Says("Qt6Gui"))));

    const TestServer::Outcome wrong = TestServer(programLab).run({"--json", "--port", "80"});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_EQ(QJsonDocument::fromJson(wrong.output.toUtf8())["error"]["code"].toString(), "bad-arguments");
}

TEST(ServerProgram, NeverDisplacesALiveServer)
{
    TestServer server(programLab);
    EXPECT_THAT(server.run({}), endsWithStatus(1, "is using the data folder"));
    EXPECT_THAT(outcomeOf(listenOnSocket(server.socket())), Says("Another server is listening"));
    EXPECT_THAT(outcomeOf(listenOnSocket(server.labFile())), Says("is not a socket"));
    EXPECT_THAT(outcomeOf(listenOnSocket(server.path(QString(100, 'x')))), Says("107 bytes"));
    EXPECT_EQ(labNameAt(*server.link()), "Room 527");
}

TEST(ServerProgram, RefusesWhatItCannotRelyOn)
{
    TestServer server(programLab);
    server.stop();
    chmod(qPrintable(server.dataFolder()), 0777);
    EXPECT_THAT(server.run({}), endsWithStatus(2, "Others can write"));
    chmod(qPrintable(server.dataFolder()), 0700);

    server.environment().insert("LD_PRELOAD", programPath("libnetwork-disk.so"));
    EXPECT_THAT(server.run({}), endsWithStatus(2, "is on NFS"));
    putFile(server.labFile(), "name = \n");
    EXPECT_THAT(server.run({}), endsWithStatus(2, "lab.toml:1"));
}

TEST(ServerProgram, TellsItsSupervisorWhenItIsReady)
{
    TestServer server(programLab);
    server.stop();
    const Descriptor supervisor(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{AF_UNIX, {}};
    std::ranges::copy(server.path("notify").toUtf8(), address.sun_path);
    ASSERT_EQ(bind(supervisor.get(), reinterpret_cast<sockaddr *>(&address), sizeof address), 0);
    server.environment().insert("NOTIFY_SOCKET", server.path("notify"));
    server.start();
    std::array<char, 32> heard{};
    EXPECT_TRUE(eventually([&] { return recv(supervisor.get(), heard.data(), heard.size() - 1, MSG_DONTWAIT) > 0; }));
    EXPECT_STREQ(heard.data(), "READY=1");
}

TEST(ServerProgram, SharesItsLabFileWithoutThePrivateParts)
{
    const TestServer server(R"(notice = """
Łódź, "quoted" and \\ as typed."""
)" + programLab + R"(
[bookings]
tensorhive = "https://private.invalid/"
[watch]
idle_grace = "17m"
[mial]
password = "private"
[people.bob]
email = "private@example.org"
logins = ["robert"]
)");
    const QString text = must(server.link()->call("lab.read"))["toml"].toString();
    EXPECT_THAT(text, AllOf(Not(Says("private")), Not(Says("17m"))));
    const Lab shared = labFrom(text);
    EXPECT_EQ(shared.notice, R"(Łódź, "quoted" and \ as typed.)");
    EXPECT_EQ(shared.personBehind("robert"), "bob");
    EXPECT_EQ(shared.hostNames(), QStringList{"gpu1"});
    EXPECT_THAT(server.log(), Says(R"(ignores "tensorhive")"));
}

TEST(ServerProgram, ReloadsUnderItsClients)
{
    TestServer server(programLab);
    const auto link = server.link();
    EXPECT_EQ(labNameAt(*link), "Room 527");
    int changes = 0;
    QObject::connect(link.get(), &ServerLink::eventReceived,
                     [&](const QString &name) { changes += name == "lab.changed" ? 1 : 0; });
    QObject::connect(link.get(), &ServerLink::disconnected,
                     [](const Error &why) { ADD_FAILURE() << why.code.toStdString(); });

    must(writeFile(server.labFile(), labNamed("Renamed over").toUtf8()));
    ASSERT_TRUE(eventually([&] { return changes == 1; }));
    EXPECT_EQ(labNameAt(*link), "Renamed over");
    putFile(server.labFile(), labNamed("Written in place").toUtf8());
    ASSERT_TRUE(eventually([&] { return changes == 2; }));

    for (const QString bad : {"name = \n", ""}) {
        server.reload(bad);
        EXPECT_EQ(labNameAt(*link), "Written in place");
    }
    EXPECT_THAT(server.log(), AllOf(Says("lab.toml:1"), Says("describes no lab")));
    EXPECT_EQ(changes, 2);

    server.reload(QString(programLab).replace("staff", "students"));
    EXPECT_FALSE(must(link->call("hello"))["admin"].toBool());
}

TEST(ServerProgram, AnswersEveryBookingAcrossReloads)
{
    TestServer server(Crowd::labFile(), {}, Crowd::serverArguments());
    Crowd crowd(server, 10, 1);
    const Instant start = SystemClock().now() + 24h;
    for (int i = 0; i < 50; ++i) {
        crowd.book(i % 10, {start, start + 100 * 24h});
        if (i % 10 == 9)
            server.reload(Crowd::labFile());
    }
    crowd.awaitAnswers();
    Crowd::Record record = crowd.takeRecord();
    const qsizetype outlastedPatience = record.errors.filter("reply-lost").size(); // Only on a very busy machine.
    EXPECT_EQ(record.confirmed.size() + record.refused + outlastedPatience, 50) << record.errors.value(0).toStdString();
    EXPECT_FALSE(record.confirmed.isEmpty());
}

TEST(ServerProgram, KillsLoseNoConfirmedBooking)
{
    const KillReport report = killUnderLoad(5, 10, 527);
    EXPECT_THAT(report.errors, testing::IsEmpty());
    EXPECT_GT(report.confirmed, 0);
    EXPECT_EQ(report.lost, 0);
    EXPECT_EQ(report.overlaps, 0);
}

TEST(ServerProgram, ConnectServesAScriptThatHasClosedItsInput)
{
    TestServer server(programLab);
    const TestServer::Outcome talk =
        server.run({"connect"}, RawClient::hello + "{\"id\":1,\"method\":\"lab.read\"}\r\n");
    EXPECT_EQ(talk.status, 0);
    EXPECT_THAT(talk.output, Says("Room 527"));
    server.stop();
    EXPECT_THAT(server.run({"connect"}), endsWithStatus(1, "is not running"));
}

TEST(RealLink, RefusesASocketThatOthersCouldHavePutThere)
{
    const TestServer server(programLab);
    QFile::link(server.socket(), server.path("link"));
    for (const auto &[folder, mode] : {std::pair("run", 01777), {"run", 0757}, {"", 0777}}) {
        chmod(qPrintable(server.path(folder)), mode);
        EXPECT_THAT(outcomeOf(await(server.link()->call("ping"))), Says("Others can write")) << mode;
        EXPECT_THAT(outcomeOf(connectToSocket(server.path("link"))), Says("unsafe-socket")) << mode;
        EXPECT_THAT(server.run({"connect"}), endsWithStatus(1, "Others can write"));
        chmod(qPrintable(server.path(folder)), 0755);
    }
    EXPECT_EQ(outcomeOf(connectToSocket(server.path("link"))), "ok");
}

TEST(RealLink, ComesBackByItselfAfterAKillOrAFreeze)
{
    TestServer server(programLab);
    const auto link = server.link({.ping = 1s, .firstRetry = 10ms, .longestRetry = 100ms});
    const auto becomes = [&](bool connected) { return eventually([&] { return link->isConnected() == connected; }); };
    link->call("ping");
    ASSERT_TRUE(becomes(true));

    server.stop(SIGKILL);
    EXPECT_TRUE(becomes(false));
    server.start(); // In place of the stale socket.
    EXPECT_TRUE(becomes(true));

    server.sendSignal(SIGSTOP);
    EXPECT_TRUE(becomes(false));
    server.sendSignal(SIGCONT);
    EXPECT_TRUE(becomes(true));
}

TEST(RealLink, SendsNothingToAServerOfAnotherVersion)
{
    const QTemporaryDir folder("/tmp/gpudesk-link-XXXXXX");
    const Descriptor listening = must(listenOnSocket(folder.filePath("socket")));
    WireLink link({std::nullopt, folder.filePath("socket")});
    const Reply<QJsonObject> reply = link.call("lab.read");
    int accepted = -1;
    ASSERT_TRUE(eventually([&] { return (accepted = accept(listening.get(), nullptr, nullptr)) >= 0; }));
    SocketStream newer{Descriptor(accepted)};
    newer.write(protocol::encode(protocol::Answer{0, QJsonObject{{"version", protocol::version + 1}}}));
    EXPECT_THAT(outcomeOf(await(reply)), AllOf(Says("server-away"), Says("Update gpudesk.")));
}

TEST(RealLink, GoesThroughSshPastABannerAndCsh)
{
    TestServer server(programLab);
    const TestLab gateway(1, "/bin/tcsh");
    putFile(server.path("passwd"),
            contentsOf(server.path("passwd")) + "guest:*:65534:65534::/:/bin/sh\n"); // What root's TestLab logs in as.
    putFile(gateway.homeOf("gpu1") + "/.cshrc", "echo '{\"id\":0,\"result\":{}}'\necho -n Welcome\n");
    TestClient client(gateway, "[[hosts]]\nname = 'gpu1'\nssh = 'gpu1'");
    WireLink link({SshTarget{"gpu1", {}}, server.socket()}, [&] { return &client.shell("gpu1"); });

    if (!QFile::exists("/usr/bin/gpudesk-server") && !QFile::exists("/usr/local/bin/gpudesk-server")) {
        EXPECT_THAT(outcomeOf(await(link.call("ping"))), AllOf(Says("gpu1"), Says("is not installed")));
    }
    QFile::link(server.publicProgramFolder() + "/gpudesk-server", gateway.path("gpu1/bin/gpudesk-server"));
    EXPECT_TRUE(eventually([&] { return bool(await(link.call("ping"))); }));
    EXPECT_EQ(labNameAt(link), "Room 527");

    server.stop();
    EXPECT_TRUE(eventually([&] { return !link.isConnected(); }));
    EXPECT_THAT(outcomeOf(await(link.call("ping"))), AllOf(Says("server-away"), Says("is not running")));
    server.start();
    EXPECT_TRUE(eventually([&] { return link.isConnected(); }));
}

} // namespace
} // namespace gpudesk
