#include "core/inventory/NvidiaSmi.h"
#include "tests/core/inventory/Polling.h"

#include <QElapsedTimer>
#include <QLocale>

#include <unistd.h>

namespace gpudesk {
namespace {

const QString impatientLab = "timeout = \"2s\"\nhosts = [{name = \"gpu[1-2]\"}]";

TEST_F(Polling, ADriverOutOfStepWithItsLibraryIsAFaultThatKeepsTheInventory)
{
    ask("gpu1");
    servers.setNvidiaSmi("gpu1", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18");
    const HostSnapshot broken = ask("gpu1");
    EXPECT_EQ(broken.state, HostState::DriverFault);
    EXPECT_THAT(broken.problem, AllOf(Says("version mismatch"), Says("reboot")));
    EXPECT_EQ(broken.gpus.size(), 0);
    EXPECT_EQ(broken.latest().gpus.size(), 2);
    EXPECT_GT(broken.system.memoryTotalMib, 0);
}

TEST_F(Polling, ADriverThatIsNotLoadedIsNoMissingTool)
{
    servers.setNvidiaSmi("gpu1",
                         "echo \"NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.\"\n"
                         "echo 'Failed to properly shut down NVML: Driver Not Loaded' >&2; exit 9");
    EXPECT_EQ(ask("gpu1").state, HostState::DriverFault);
    EXPECT_THAT(ask("gpu1").problem, Says("Driver Not Loaded"));

    if (QFile::exists("/usr/bin/nvidia-smi"))
        GTEST_SKIP() << "This computer has a real nvidia-smi, which the test hosts would find.";
    QFile::remove(servers.path("gpu2/bin/nvidia-smi"));
    EXPECT_EQ(ask("gpu2").state, HostState::NoGpuTool);
    EXPECT_THAT(ask("gpu2").problem, Says("not found"));
}

TEST_F(Polling, ACardThatFallsOffTheBusLeavesTheOthersInSight)
{
    servers.setNvidiaSmi("gpu1", R"(case $4 in
        '' | 1) echo 'Unable to determine the device handle for gpu 0000:01:06.0: Unknown Error'; exit 15 ;;
        0 | 2) sed "s/00:06.0/0$4:06.0/" "${0%/bin/*}/report.xml" ;;
        *) echo 'No devices were found'; exit 6 ;;
        esac)");
    putReport("gpu1", TestLab::nvidiaSmiReport(1));
    const HostSnapshot snapshot = ask("gpu1");
    EXPECT_EQ(snapshot.problem, "");
    ASSERT_EQ(snapshot.gpus.size(), 3);
    EXPECT_TRUE(snapshot.gpus[1].lost);
    EXPECT_EQ(snapshot.gpus[1].busId, "00000000:01:06.0");
    EXPECT_EQ(snapshot.gpus[2].memoryTotalMib, 81559);

    servers.setNvidiaSmi("gpu2", "echo 'Unable to determine the device handle for GPU 0000:02:00.0: GPU is lost.'");
    EXPECT_EQ(ask("gpu2").state, HostState::DriverFault);
}

TEST_F(Polling, AHungToolIsAskedOnceAndNoPollerIsLeftBehindAfterQuitting)
{
    const QString calls = servers.homeOf("gpu1") + "/calls";
    servers.setNvidiaSmi("gpu1", "echo >> " + calls.toUtf8() + "; sleep 600; true");
    poller(impatientLab);
    EXPECT_THAT(ask("gpu1").problem, Says("nvidia-smi did not answer within 2 s"));
    EXPECT_EQ(ask("gpu1").state, HostState::Timeout);
    EXPECT_EQ(contentsOf(calls).size(), 1);

    ASSERT_TRUE(isProcessRunning(servers.path("gpu1/bin/nvidia-smi")));
    poller();
    EXPECT_TRUE(eventually([&] { return !isProcessRunning(servers.path("gpu1/bin/nvidia-smi")); }));
}

TEST_F(Polling, TryingAgainEndsAHungToolBeforeItAsksAnother)
{
    // The second run fails if the first is still there.
    servers.setNvidiaSmi("gpu1", R"(cd; if [ ! -e pid ]; then echo $$ > pid; exec sleep 600; fi
                                    grep -qs '^State:.[^Z]' /proc/$(cat pid)/status || cat ../report.xml)");
    HostPoller &hosts = poller("timeout = \"5s\"\nhosts = [{name = \"gpu1\"}]");
    EXPECT_EQ(ask("gpu1").state, HostState::Timeout);
    EXPECT_EQ(must(hosts.retry("gpu1")).problem, "");
}

TEST_F(Polling, AHungToolThatCannotBeKilledGetsNoSecondQuery)
{
    if (geteuid() != 0)
        GTEST_SKIP() << "Only root can start a process that the login's signals do not reach.";
    QProcess unkillable;
    unkillable.setChildProcessModifier([] { setsid(); });
    unkillable.start("cat");
    ASSERT_TRUE(unkillable.waitForStarted());
    const QString pid = QString::number(unkillable.processId());
    const QByteArray stat = contentsOf("/proc/" + pid + "/stat");
    const QByteArray started = stat.mid(stat.lastIndexOf(") ") + 2).split(' ').at(19);
    const QByteArray identity = contentsOf("/proc/sys/kernel/random/boot_id").trimmed() + '/' + started;
    const QString calls = servers.homeOf("gpu1") + "/calls";
    servers.setNvidiaSmi("gpu1", "echo >> " + calls.toUtf8());
    poller();
    const HostSnapshot snapshot = probeOnce(client->shell("gpu1"), {pid, identity});
    EXPECT_EQ(snapshot.state, HostState::Timeout);
    EXPECT_THAT(snapshot.problem, Says("cannot be ended"));
    EXPECT_FALSE(QFile::exists(calls));
    unkillable.closeWriteChannel();
    unkillable.waitForFinished();
}

TEST_F(Polling, AToolThatIsMerelySlowIsNoOutage)
{
    poller("timeout = \"5s\"\nhosts = [{name = \"gpu[1-2]\"}]");
    ask("gpu1");
    servers.setNvidiaSmi("gpu1", "cd; until [ -e go ]; do sleep 0.1; done; cat ../report.xml");
    const HostSnapshot late = ask("gpu1");
    EXPECT_EQ(late.state, HostState::Timeout);
    EXPECT_EQ(late.latest().gpus.size(), 2);
    EXPECT_EQ(ask("gpu2").state, HostState::Ok);
    putFile(servers.homeOf("gpu1") + "/go", {});
    EXPECT_TRUE(eventually([&] { return source->snapshot("gpu1").state == HostState::Ok; }));
}

TEST_F(Polling, CardsThatPollingHurtsAreAskedNoMoreOftenThanTheLabSays)
{
    HostPoller &hosts = poller("poll_interval = \"4s\"\nhosts = [{name = \"gpu1\"}]");
    hosts.setFocus("gpu1");
    hosts.startWatching();
    ask("gpu1");
    QElapsedTimer rest;
    rest.start();
    clock.advance(1min);
    ASSERT_TRUE(eventually([&] { return hosts.snapshot("gpu1").takenAt == clock.now(); }));
    EXPECT_GT(rest.elapsed(), 3000);
}

TEST_F(Polling, AToolThatIsNotOnThePathIsFoundByTheHostsOwnPath)
{
    const QString hidden = servers.path("gpu1/odd place/nvidia-smi");
    putFile(hidden, contentsOf(servers.path("gpu1/bin/nvidia-smi")));
    QFile::remove(servers.path("gpu1/bin/nvidia-smi"));
    poller(QString(R"(hosts = [{name = "gpu1", gpu_tool = "%1"}, {name = "gpu2", gpu_tool = "/no/such; exit 1"}])")
               .arg(hidden));
    EXPECT_EQ(ask("gpu1").gpus.size(), 2);
    EXPECT_EQ(ask("gpu2").state, HostState::NoGpuTool);
    EXPECT_THAT(ask("gpu2").problem, Says("/no/such; exit 1"));
}

TEST_F(Polling, TheLocaleAtEitherEndChangesNoNumber)
{
    servers.setNvidiaSmi("gpu1", R"(cd; [ "$LC_ALL" = C ] && cat ../report.xml || tr . , < ../report.xml)");
    poller();
    PrefixedShell spanish(client->shell("gpu1"), {"env", "LC_ALL=es_ES.UTF-8"});
    const QLocale usual;
    QLocale::setDefault(QLocale::German);
    const HostSnapshot snapshot = probeOnce(spanish);
    QLocale::setDefault(usual);
    EXPECT_EQ(snapshot.gpus.at(0).powerW, 117.47);
    EXPECT_TRUE(snapshot.system.load1);
    EXPECT_EQ(must(parseNvidiaSmi(TestLab::nvidiaSmiReport(1).replace("117.47", "117,47"))).gpus[0].powerW, 133.73)
        << "A number with a comma is unknown, not cut short.";
}

TEST_F(Polling, OutputThatIsCutOffEndlessOrNotTextHarmsNoOtherHost)
{
    putReport("gpu1", TestLab::nvidiaSmiReport(2).left(30'000));
    EXPECT_THAT(outcomeOf(Result<>(ask("gpu1").error())), AllOf(Says("driver-fault:"), Says("cut off")));
    servers.setNvidiaSmi("gpu1", "exec yes");
    EXPECT_THAT(ask("gpu1").problem, Says("nvidia-smi printed over the limit of 8 MiB"));
    servers.setNvidiaSmi("gpu1", R"(printf '\377\376\033[2J\nlogin root\ntrouble stuck\n')");
    const HostSnapshot garbled = ask("gpu1");
    EXPECT_THAT(garbled.problem, Says("nvidia-smi says \"\uFFFD\uFFFD [2J login root"));
    EXPECT_EQ(garbled.login, servers.login());
    putReport("gpu2", "<nvidia_smi_log>" + QByteArray("<gpu/>").repeated(5000) + "</nvidia_smi_log>");
    EXPECT_THAT(ask("gpu2").problem, Says("limit of 128 GPUs"));
    EXPECT_EQ(ask("gpu3").gpus.size(), 2);
}

} // namespace
} // namespace gpudesk
