#include "core/inventory/ProbeReadings.h"
#include "core/lab/Person.h"
#include "tests/core/inventory/Polling.h"

#include <QFile>

#include <unistd.h>

namespace gpudesk {
namespace {

struct Processes : Polling
{
    /// Starts a process of the login's own on gpu1, and has nvidia-smi list it. It ends with the test.
    GpuProcess startOwn(const QString &prelude = {})
    {
        poller();
        QByteArray pid;
        own = client->shell("gpu1").start({"sh", "-c", prelude + "\necho $$; read -r line"});
        const auto listening = QObject::connect(own.get(), &Process::outputReceived, [&](auto data) { pid += data; });
        EXPECT_TRUE(eventually([&] { return pid.endsWith('\n'); }));
        QObject::disconnect(listening);
        putReport("gpu1", TestLab::nvidiaSmiReport(1, pid.trimmed().toLongLong()));
        return ask("gpu1").gpus.at(0).processes.at(0);
    }

    QString end(const GpuProcess &process, Ending ending = Ending::Ask)
    {
        return outcomeOf(await(source->endProcess("gpu1", process, ending)));
    }

    static bool isAlive(const GpuProcess &process) { return QFile::exists(QString("/proc/%1").arg(process.pid)); }

    std::unique_ptr<Process> own;
};

/// A process that started 1,000 s after the boot, has had 750 s of a core, and holds 2,560 pages.
const QByteArray transcript = "ticks 100\npage 4096\nuptime 1500.20 99\nboot_id b\n7.user anna\n7.command ./train -x\n"
                              "7.stat S 1 7 7 0 -1 0 0 0 0 0 70000 5000 0 0 20 0 1 0 100000 99999 2560\n";

GpuProcess described(const QByteArray &lines, const QString &name = "./train")
{
    GpuProcess process{7, {}, name, {}};
    describeProcess(outputOf(lines), process);
    return process;
}

TEST(ProcessReadings, GiveAgeUseAndContainer)
{
    const GpuProcess process = described(transcript);
    EXPECT_EQ(process.age, 500s);
    EXPECT_EQ(process.cpuPercent, 150);
    EXPECT_EQ(process.hostMemoryMib, 10);
    EXPECT_EQ(process.container, "");

    const QByteArray id = QByteArray("0123456789abcdef").repeated(4);
    EXPECT_EQ(described(transcript + "7.container " + id).container, "0123456789ab");
    EXPECT_EQ(described(transcript + "7.container " + id + "\ncontainer ff other\ncontainer " + id + " sim").container,
              "sim");
}

TEST(ProcessReadings, InAContainerOnlyAProcessWithAGpuOpenIsTheDrivers)
{
    const QByteArray nested = transcript + "has nested-pids\n";
    EXPECT_EQ(described(nested + "has gpu-devices").user, "");
    EXPECT_EQ(described(nested + "has gpu-devices\n7.device /proc/7/fd/3").user, "anna");
    EXPECT_EQ(described(nested, "/opt/train").user, "anna");
    EXPECT_EQ(described(nested, "python").user, "");
}

TEST_F(Processes, APidFromAnotherNamespaceIsNeverAttributed)
{
    QFile::remove(servers.path("gpu1/bin/readlink"));
    putReport("gpu1", TestLab::nvidiaSmiReport(1, 1)); // In the container, that is the user's own shell.
    poller();
    PrefixedShell container(client->shell("gpu1"), {"unshare", "--map-root-user", "--pid", "--fork", "--mount-proc"});
    const HostSnapshot snapshot = probeOnce(container);
    if (snapshot.login.isEmpty())
        GTEST_SKIP() << "This computer allows no pid namespace: " << qPrintable(snapshot.problem);
    const GpuProcess process = snapshot.gpus.at(0).processes.at(0);
    EXPECT_EQ(process.user, "");
    EXPECT_EQ(process.commandLine, "");
    EXPECT_THAT(outcomeOf(mayEnd(snapshot, process)), Says("forbidden:"));
}

TEST_F(Processes, AListedPidWithNoProcEntryLeavesTheOtherRows)
{
    putReport("gpu1", TestLab::nvidiaSmiReport(1).replace(
                          "<processes>", "<processes><process_info><pid>99999999</pid></process_info>"));
    const QList<GpuProcess> processes = ask("gpu1").gpus.at(0).processes;
    ASSERT_EQ(processes.size(), 2);
    EXPECT_EQ(processes[0].user, "");
    EXPECT_EQ(processes[0].age, std::nullopt);
    EXPECT_EQ(processes[1].user, localUserName());
    EXPECT_THAT(processes[1].commandLine, Says("inventory-tests"));
    EXPECT_GT(processes[1].hostMemoryMib, 0);
}

TEST_F(Processes, DirectoryUsersKeepTheirLongNamesOrElseTheirUid)
{
    putTool("gpu1", "getent", R"(echo "firstname.lastname@students.example:*:$2:1::/:/bin/sh")");
    putTool("gpu2", "getent", "exit 2");
    EXPECT_EQ(ask("gpu1").gpus.at(0).processes.at(0).user, "firstname.lastname@students.example");
    EXPECT_EQ(ask("gpu2").gpus.at(0).processes.at(0).user, QString::number(getuid()));
}

TEST_F(Processes, TheDirectoryIsAskedAgainOnlyAfterSomeMinutes)
{
    const auto owner = [&] { return ask("gpu1").gpus.at(0).processes.at(0).user; };
    putTool("gpu1", "getent", "exit 2");
    EXPECT_EQ(owner(), QString::number(getuid()));
    putTool("gpu1", "getent", R"sh(echo "anna:*:$2:1:O'Neil \$(exit) *:/:/bin/sh")sh");
    EXPECT_EQ(owner(), "anna");
    putTool("gpu1", "getent", R"(echo "renamed:*:$2:1::/:/bin/sh")");
    EXPECT_EQ(owner(), "anna");
    EXPECT_EQ(owner(), "anna");
    clock.advance(5min);
    EXPECT_EQ(owner(), "renamed");
}

TEST_F(Processes, ACommandLineIsReadAgainOnlyWhenTheProcessHasAnotherName)
{
    const GpuProcess process = startOwn("echo $$; read -r line; exec head -n 1");
    ASSERT_THAT(process.commandLine, Says("read -r line"));
    const QString grep = servers.path("gpu1/bin/grep");
    putFile(grep, "#!/bin/sh\n");
    for (int reading = 0; reading < 2; ++reading)
        EXPECT_EQ(ask("gpu1").gpus.at(0).processes.at(0).commandLine, process.commandLine);

    QFile::remove(grep);
    own->write("\n");
    EXPECT_TRUE(eventually([&] { return ask("gpu1").gpus.at(0).processes.at(0).commandLine == "head -n 1"; }));
}

TEST_F(Processes, TheUserEndsTheirOwn)
{
    const GpuProcess process = startOwn("printf 'a) Z (b' > /proc/$$/comm");
    EXPECT_EQ(process.user, servers.login());
    EXPECT_EQ(end(process), "ok");
    EXPECT_TRUE(eventually([&] { return !isAlive(process); }));
    EXPECT_THAT(end(process), Says("gone:"));
}

TEST_F(Processes, OneThatIgnoresTheSignalMustBeForced)
{
    const GpuProcess process = startOwn("trap '' TERM");
    EXPECT_THAT(end(process), Says("still-running:"));
    EXPECT_EQ(end(process, Ending::Force), "ok");
}

TEST_F(Processes, ALaterProcessOfTheSamePidIsLeftAlone)
{
    GpuProcess earlier = startOwn();
    earlier.identity = earlier.identity.section('/', 0, 0) + "/1";
    EXPECT_THAT(end(earlier, Ending::Force), Says("gone:"));
    EXPECT_TRUE(isAlive(earlier));
}

TEST_F(Processes, TheHostChecksTheOwnerAgain)
{
    const GpuProcess process = startOwn();
    putTool("gpu1", "id", "echo 4242"); // The signal itself would get through.
    EXPECT_THAT(end(process, Ending::Force), Says("forbidden:"));
    EXPECT_TRUE(isAlive(process));
}

TEST(SiteAssignment, NamesCardsOnlyWhereCudasNumbersAgreeWithTheTools)
{
    const auto cardsOf = [](const QByteArray &lines, const QString &secondModel = "A100") {
        QList<Gpu> gpus(2);
        gpus[0].name = "A100";
        gpus[0].uuid = "GPU-aa11";
        gpus[1].index = 1;
        gpus[1].name = secondModel;
        gpus[1].uuid = "GPU-ab22";
        return readAssignment(outputOf(lines), gpus).value().gpus;
    };
    EXPECT_FALSE(readAssignment(outputOf("login me"), {}));
    EXPECT_EQ(cardsOf("visible 1,0"), QList<int>({1, 0}));
    EXPECT_EQ(cardsOf("visible "), QList<int>());
    EXPECT_EQ(cardsOf("visible 0,-1,1"), QList<int>({0}));
    EXPECT_EQ(cardsOf("visible GPU-a"), QList<int>());
    EXPECT_EQ(cardsOf("visible 1", "T4"), std::nullopt);
    EXPECT_EQ(cardsOf("visible 1\nhas bus-order", "T4"), QList<int>({1}));
    EXPECT_EQ(cardsOf("visible GPU-ab", "T4"), QList<int>({1}));
    EXPECT_EQ(cardsOf("visible MIG-GPU-ab22/3/0"), QList<int>({1}));
    EXPECT_EQ(cardsOf("visible MIG-77cc"), std::nullopt);
}

TEST_F(Polling, ShowsWhatTheSiteAssignsAtLogin)
{
    putFile(servers.homeOf("gpu1") + "/.profile", "export CUDA_VISIBLE_DEVICES=1\n");
    EXPECT_EQ(ask("gpu1").assignment.value().gpus, QList<int>{1});
    EXPECT_FALSE(ask("gpu2").assignment);
}

} // namespace
} // namespace gpudesk
