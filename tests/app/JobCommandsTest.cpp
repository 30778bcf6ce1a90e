#include "tests/app/CommandsFixture.h"
#include "tests/testlab/JobKeepers.h"
#include "tests/testlab/TestCluster.h"

namespace gpudesk {
namespace {

struct JobCommands : Commands
{
    JobCommands()
    {
        servers.setGpus("gpu1", 2);
        servers.setGpus("gpu2", 2);
    }

    ~JobCommands() override
    {
        endJobsIn(servers.homeOf("gpu1"));
        endJobsIn(servers.homeOf("gpu2"));
    }

    QString bookFrom(const QString &start, const QString &gpus = "1") const
    {
        return json(QString("book gpu1 --gpus %1 --from %2 --for 1h").arg(gpus, start))["booking"]["id"].toString();
    }

    /// With these words at the very end of the command line.
    Outcome runEndingIn(const QString &commandLine, const QStringList &words) const
    {
        const std::unique_ptr<QProcess> process = prepare(commandLine);
        process->setArguments(process->arguments() + words);
        process->start();
        return finish(*process);
    }

    const QString tomorrow = formatIso(SystemClock().now() + 24h);
};

TEST_F(JobCommands, RunOnTheBookedGpusAndKeepTheLogAndTheExitStatus)
{
    EXPECT_EQ(json("job list")["jobs"], QJsonArray());
    EXPECT_EQ(json("job start --host gpu1 true").failure(), "3 no-booking");
    const QString booking = bookFrom("now");
    putFile(data.filePath("train.sh"), "echo sees $CUDA_VISIBLE_DEVICES in $PWD; printf '<%s>' \"$@\"; exit 4\n");

    const Outcome started =
        runEndingIn("job start --upload train.sh --json", {"--", "sh", "train.sh", "[a,b]", "--x=", "$HOME", "--help"});
    ASSERT_EQ(started.status, 0) << started.errors.toStdString();
    EXPECT_EQ(started["job"]["id"], "1");
    EXPECT_EQ(started["job"]["booking"], booking);

    const Outcome followed = run("job log 1 --follow");
    EXPECT_EQ(followed.status, 1);
    EXPECT_THAT(followed.output,
                AllOf(Says("sees GPU-00000001"), Says("/gpudesk-jobs/train\n<[a,b]><--x=><$HOME><--help>")));
    EXPECT_THAT(followed.errors, Says("Failed (exit status 4)"));
    EXPECT_EQ(json("job log 1")["log"], QString(followed.output));
    EXPECT_EQ(json("job list --offline")["jobs"][0]["exit_status"], 4);
    EXPECT_THAT(run("job list").output, AllOf(Says("train"), Says("gpu1"), Says("Failed")));

    EXPECT_EQ(run("job remove 1").status, 0);
    EXPECT_EQ(json("job log 1").failure(), "2 not-found");
}

TEST_F(JobCommands, StopAJobAndSayWhenItsHostIsSilent)
{
    EXPECT_EQ(json("job start --host gpu1 --no-gpu --wait \"sleep 600\"")["job"]["state"], "running");
    EXPECT_EQ(json("job remove 1").failure(), "3 still-running");
    const Outcome offline = json("job list --offline");
    EXPECT_EQ(offline["jobs"][0]["state"], "running");
    EXPECT_THAT(offline["silent_hosts"]["gpu1"].toString(), Says("--offline"));
    EXPECT_EQ(json("job stop 1 --offline").failure(), "1 offline");
    EXPECT_EQ(json("job stop 1")["job"]["state"], "stopped");
    EXPECT_EQ(json("job shell 1").failure(), "3 not-running");
}

TEST_F(JobCommands, CancellingABookingWithdrawsItsJobAsSoonAsTheHostAnswers)
{
    const QString booking = bookFrom(tomorrow);
    EXPECT_THAT(run("job start true").output, Says("Starts with its booking"));

    const Outcome cancelled = json("cancel --offline " + booking);
    EXPECT_EQ(cancelled.status, 0);
    EXPECT_EQ(cancelled["job_news"][0]["followed"], false);
    EXPECT_THAT(cancelled.errors, Says("may still start"));

    const Outcome listed = json("job list");
    EXPECT_EQ(listed["job_news"][0]["followed"], true);
    EXPECT_EQ(listed["jobs"][0]["state"], "stopped");
    EXPECT_THAT(listed["jobs"][0]["reason"].toString(), Says("was cancelled"));
    EXPECT_EQ(json("job start true --booking " + booking).failure(), "3 past");
}

TEST_F(JobCommands, MovingABookingMovesItsJobInTimeAndToAnotherHost)
{
    const QString booking = bookFrom(tomorrow, "0");
    EXPECT_EQ(json("job start \"echo $CUDA_VISIBLE_DEVICES $HOME\"")["job"]["state"], "waiting");
    EXPECT_THAT(run("move --host gpu2 " + booking).errors, Says("has moved with its booking on gpu2"));
    EXPECT_TRUE(json("move --title later " + booking)["job_news"].isUndefined());
    EXPECT_EQ(json("move --gpus 1 --from now --for 1h " + booking)["job_news"][0]["followed"], true);

    const Outcome followed = run("job log 1 -f");
    EXPECT_EQ(followed.status, 0);
    EXPECT_THAT(followed.output, AllOf(Says("GPU-00000001"), Says(servers.homeOf("gpu2"))));
}

TEST_F(JobCommands, SendAScriptThatWasReadAndEdited)
{
    const Outcome preview = run("job start --host gpu1 --no-gpu --dry-run \"echo written\"");
    EXPECT_EQ(json("job list")["jobs"], QJsonArray());
    putFile(data.filePath("job.sh"), QByteArray(preview.output).replace("written", "edited").replace("\n", "\r\n"));
    EXPECT_EQ(run("job start --host gpu1 --no-gpu --script job.sh").status, 0);
    EXPECT_EQ(run("job log 1 --follow").output, "edited\n");
}

TEST_F(JobCommands, RefuseWhatCannotBeServedAndLeaveNoJob)
{
    setLab(R"(hosts = [{name = "gpu1"}, {name = "gpu2", booking = "closed"}])");
    EXPECT_EQ(json("job reserve --host gpu1 --for 1h").failure(), "3 unservable");
    EXPECT_EQ(json("job start --host gpu1 --gpus 2 true").failure(), "3 unservable");
    EXPECT_EQ(json("job start --host gpu2 --no-gpu true").failure(), "3 closed");
    EXPECT_EQ(json("job start --host gpu1 --no-gpu").failure(), "2 bad-arguments");
    EXPECT_EQ(json("job start --host gpu1 --no-gpu --upload absent true").failure(), "2 bad-file");
    EXPECT_EQ(json("job").failure(), "2 bad-arguments");
    bookFrom("now", "0");
    bookFrom("now", "1");
    EXPECT_THAT(run("job start true").errors, Says("could both take the job"));
    EXPECT_EQ(json("job list")["jobs"], QJsonArray());
}

struct ClusterJobCommands : Commands, testing::WithParamInterface<Scheduler>
{};

INSTANTIATE_TEST_SUITE_P(, ClusterJobCommands, testing::Values(Scheduler::Slurm, Scheduler::GridEngine),
                         [](const auto &test) { return schedulerCode(test.param).toStdString(); });

TEST_P(ClusterJobCommands, ReserveSubmitFollowAndReleaseOnTheRealScheduler)
{
    const auto cluster = TestCluster::start(servers, GetParam());
    if (!cluster)
        GTEST_SKIP() << cluster.error().message.toStdString();
    setLab(loginNodeLab(GetParam()));
    const bool isSlurm = GetParam() == Scheduler::Slurm;
    const QString model = isSlurm ? " --model gtx480" : " --model GTX480";

    const Outcome held = json("job reserve --gpus 2 --for 1h --name mine --wait" + model);
    EXPECT_EQ(held["job"]["nodes"], QJsonArray{isSlurm ? "node1" : "localhost"}) << held.errors.toStdString();
    EXPECT_EQ(json("job start --host gpu1 --gpus 1 \"echo got it\"" + model)["job"]["state"], "waiting");
    EXPECT_EQ(json("job start --host gpu1 --model voodoo2 true").failure(), "3 unservable");

    EXPECT_EQ(run("job stop 1").status, 0);
    const Outcome followed = run("job log 2 --follow");
    EXPECT_EQ(followed.status, 0);
    EXPECT_THAT(followed.output, Says("got it\n"));
    EXPECT_EQ(json("job list")["jobs"][1]["state"], "stopped");
}

} // namespace
} // namespace gpudesk
