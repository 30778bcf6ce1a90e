#include "core/base/Files.h"
#include "tests/core/jobs/LauncherRig.h"

#include <QDir>
#include <QRegularExpression>

#include <csignal>

namespace gpudesk {
namespace {

struct PlainJobs : testing::Test
{
    /// With a claim to one card, from `start` on.
    Job startOn(const QString &card, Seconds start, const QString &command = "echo sees $CUDA_VISIBLE_DEVICES")
    {
        Job job = rig.jobFor(rig.request(command));
        job.claim = GpuClaim{{testNow + start, testNow + start + 1h}, {}, {{"CUDA_VISIBLE_DEVICES", card}}};
        return must(rig.launcher().start(job));
    }

    void report(const QByteArray &xml) const { putFile(rig.servers.path("gpu1/report.xml"), xml); }

    [[nodiscard]] bool comesToWaitFor(const Job &job, const QString &reason)
    {
        const JobStatus status =
            rig.awaitStatus(job, [&](const JobStatus &now) { return now.reason.contains(reason); });
        return status.state == JobState::Waiting;
    }

    QString folderOf(const Job &job) const { return rig.home() + "/.local/state/gpudesk/jobs/" + job.key; }

    /// What probes/job-cards.sh prints for this call.
    static QString askCards(const QString &call)
    {
        const QString script = resource("probes/inventory-common.sh") + resource("probes/job-cards.sh");
        return runTool("sh", {"-c", script + call});
    }

    PlainRig rig;
};

TEST_F(PlainJobs, SeeOnlyTheirClaimOrElseNoGpu)
{
    const QString command = "echo \"[$CUDA_VISIBLE_DEVICES] [${ROCR_VISIBLE_DEVICES-all}] [$LC_ALL]\"";
    const Job booked = startOn("1", -5min, command);
    const Job unbooked = rig.start(rig.request(command));
    EXPECT_EQ(rig.awaitEnd(booked).state, JobState::Finished);
    EXPECT_EQ(rig.awaitEnd(unbooked).state, JobState::Finished);
    EXPECT_EQ(rig.logOf(booked), "[1] [] []\n");
    EXPECT_EQ(rig.logOf(unbooked), "[] [] []\n");
}

TEST_F(PlainJobs, StartByThemselvesWhenTheBookingDoes)
{
    const Job later = startOn("1", 2h);
    const Job soon = startOn("1", 3s);
    rig.reconnect();
    EXPECT_EQ(rig.awaitEnd(soon).state, JobState::Finished);
    EXPECT_TRUE(comesToWaitFor(later, "has not started"));
    EXPECT_EQ(rig.logOf(later), "");
}

TEST_F(PlainJobs, WaitUntilNobodyElseUsesTheCard)
{
    const QByteArray idleCard = TestLab::nvidiaSmiReport(2).replace("<type>C<", "<type>G<");
    if (QFileInfo("/proc/1").ownerId() != 0)
        GTEST_SKIP() << "It takes a process of another user, and here the first is not root's.";
    report(TestLab::nvidiaSmiReport(2, 1));
    const Job job = startOn("0", 0s);
    EXPECT_TRUE(comesToWaitFor(job, "root is still using"));

    rig.servers.setNvidiaSmi("gpu1", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18");
    EXPECT_TRUE(comesToWaitFor(job, "cannot tell"));
    report(TestLab::nvidiaSmiReport(2, 4'194'400)); // A pid from outside the container.
    rig.servers.setNvidiaSmi("gpu1", "cat " + rig.servers.path("gpu1/report.xml").toUtf8());
    EXPECT_TRUE(comesToWaitFor(job, "Somebody is still using"));
    EXPECT_EQ(rig.logOf(job), "");

    report(QString(idleCard).replace(QRegularExpression("<gpu_util>[^<]*"), "<gpu_util>3 %").toUtf8());
    EXPECT_EQ(rig.awaitEnd(job).state, JobState::Finished);
}

TEST_F(PlainJobs, ShareACardWithTheUsersOwnWork)
{
    const Job first = rig.start(rig.request("echo $$; exec sleep 600"));
    ASSERT_TRUE(rig.awaitLog(first, "\n"));
    if (QFile::exists("/dev/nvidiactl") || QFile::exists("/dev/kfd"))
        GTEST_SKIP() << "Here a process counts as the user's own only if it holds a real GPU.";
    report(TestLab::nvidiaSmiReport(2, rig.logOf(first).trimmed().toLongLong()));
    EXPECT_EQ(rig.awaitEnd(startOn("0", 0s)).state, JobState::Finished);
}

TEST_F(PlainJobs, GiveUpWhenTheBookingEndsFirst)
{
    report(TestLab::nvidiaSmiReport(2, 4'194'400));
    const JobStatus status = rig.awaitEnd(startOn("0", -1h + 2s));
    EXPECT_EQ(status.state, JobState::Failed);
    EXPECT_THAT(status.reason, Says("ended before the GPUs were free"));
    EXPECT_FALSE(status.started);
}

TEST_F(PlainJobs, FollowANewClaimOnlyUntilTheyStart)
{
    Job moved = startOn("0", 2h, "echo sees $CUDA_VISIBLE_DEVICES; sleep 600");
    moved.claim = GpuClaim{{testNow, testNow + 1h}, {}, {{"CUDA_VISIBLE_DEVICES", "1"}}};
    must(rig.launcher().reclaim(moved));
    ASSERT_TRUE(rig.awaitLog(moved, "sees 1\n"));

    Job waiting = startOn("1", 2h);
    for (Job *job : {&moved, &waiting}) {
        job->claim.reset();
        must(rig.launcher().reclaim(*job));
    }
    EXPECT_EQ(rig.statusOf(moved).state, JobState::Running);
    EXPECT_EQ(rig.statusOf(waiting).state, JobState::Stopped);
    EXPECT_FALSE(rig.statusOf(waiting).started);
}

TEST_F(PlainJobs, AreStoppedWithAllTheirChildrenEvenStubbornOnes)
{
    const QString mark = QString("600.%1").arg(QCoreApplication::applicationPid());
    const Job job =
        rig.start(rig.request(QString("(trap '' TERM; echo deaf; exec sleep %1) & timeout 900 sleep %1").arg(mark)));
    ASSERT_TRUE(rig.awaitLog(job, "deaf"));
    must(rig.launcher().stop(job));
    EXPECT_FALSE(isProcessRunning(mark));
    EXPECT_EQ(rig.statusOf(job).state, JobState::Stopped);
}

TEST_F(PlainJobs, EndAtTheirTimeLimitAndAreLostWhenKilled)
{
    JobRequest limited = rig.request("sleep 600");
    limited.resources.runTime = 1s;
    const JobStatus overdue = rig.awaitEnd(rig.start(limited));
    EXPECT_EQ(overdue.state, JobState::Failed);
    EXPECT_THAT(overdue.reason, Says("past its run time"));

    const Job job = rig.start(rig.request("sleep 600"));
    ASSERT_EQ(kill(-contentsOf(folderOf(job) + "/keeper").split(' ').first().toInt(), SIGKILL), 0);
    EXPECT_EQ(rig.awaitEnd(job).state, JobState::Lost);
}

TEST_F(PlainJobs, GiveDockerTheBookedCardsAndTheFolder)
{
    putFile(rig.servers.path("gpu1/bin/docker"), "#!/bin/sh\nprintf '<%s>' \"$@\"\n");
    Job job = rig.jobFor({.host = "gpu1", .work = {.command = "echo 'a b'", .image = "lab/torch:2"}});
    job.claim = GpuClaim{{testNow, testNow + 1h}, {}, {{"CUDA_VISIBLE_DEVICES", "1"}}};
    EXPECT_EQ(rig.awaitEnd(must(rig.launcher().start(job))).state, JobState::Finished);
    EXPECT_THAT(rig.logOf(job), AllOf(Says("<--gpus><\"device=1\">"), Says("<--workdir><" + rig.home()),
                                      Says("<lab/torch:2><sh><-c><echo 'a b'>")));
}

TEST_F(PlainJobs, OpenATerminalInTheirFolderWithTheirGpus)
{
    QDir(rig.home()).mkdir("my work");
    Job job = rig.jobFor({.host = "gpu1", .work = {.command = "true", .folder = "~/my work"}});
    job.claim = GpuClaim{{testNow, testNow + 1h}, {}, {{"CUDA_VISIBLE_DEVICES", "1"}}};
    const QStringList command = must(rig.launcher().terminalCommand(job));
    const QString said =
        runTool("sh", QStringList{"-c", R"(echo 'echo "$PWD sees $CUDA_VISIBLE_DEVICES"' | "$@")", "sh"} + command);
    EXPECT_THAT(said, Says("/my work sees 1"));
}

TEST_F(PlainJobs, ReadTheirCardsWhenAnotherIsLostOrWorkIsHidden)
{
    const QString tool = rig.servers.path("gpu1/bin/nvidia-smi");
    const QString uuid = QRegularExpression("GPU-00000000[0-9a-f-]+").match(TestLab::nvidiaSmiReport(1)).captured();
    report(TestLab::nvidiaSmiReport(2, 77));
    EXPECT_EQ(askCards("usersOfNvidia 1," + uuid + ' ' + tool), "77\n");
    EXPECT_EQ(askCards("usersOfNvidia 1,2 " + tool), "unknown\n");

    report(QString(TestLab::nvidiaSmiReport(2)).replace("<gpu_util>0 %", "<gpu_util>90 %").toUtf8());
    EXPECT_EQ(askCards("usersOfNvidia 1 " + tool), "hidden\n");

    report(TestLab::nvidiaSmiReport(1, 77));
    rig.servers.setNvidiaSmi("gpu1", "[ \"$4\" = 3 ] && exec cat " + rig.servers.path("gpu1/report.xml").toUtf8()
                                         + "\necho 'Unable to determine the device handle for GPU 0000:0B:00.0'");
    EXPECT_EQ(askCards("usersOfNvidia 3,4 " + tool), "77\nunknown\n");
}

TEST_F(PlainJobs, ReadAmdCardsFromTheKernel)
{
    const QTemporaryDir kfd;
    putFile(kfd.filePath("topology/nodes/0/gpu_id"), "0\n");
    putFile(kfd.filePath("topology/nodes/1/gpu_id"), "111\n");
    putFile(kfd.filePath("topology/nodes/2/gpu_id"), "222\n");
    putFile(kfd.filePath("topology/nodes/2/properties"), "simd_count 8\nunique_id 18446744073709551614\n");
    putFile(kfd.filePath("proc/77/vram_111"), "0\n");
    putFile(kfd.filePath("proc/77/vram_222"), "4096\n");
    EXPECT_EQ(askCards("usersOfAmd 0 " + kfd.path()), "");
    EXPECT_EQ(askCards("usersOfAmd 1 " + kfd.path()), "77\n");
    EXPECT_EQ(askCards("usersOfAmd GPU-fffffffffffffffe " + kfd.path()), "77\n");
    EXPECT_EQ(askCards("usersOfAmd 0,2 " + kfd.path()), "unknown\n");
}

} // namespace
} // namespace gpudesk
