#include "tests/app/CommandsFixture.h"
#include "tests/testlab/TestCluster.h"

#include <QDir>

namespace gpudesk {
namespace {

const QString smallBenchmark = "bench scale --quick --size 1000 --backend cpu --variant tuned --precision fp32 ";

struct ClusterCommands : Commands
{
    bool hasQueuedRun() const { return !QDir(data.filePath("state/queued-runs")).isEmpty(); }

    static QStringList fieldOf(const QJsonValue &objects, const char *key)
    {
        QStringList values;
        for (const auto &object : objects.toArray())
            values << object.toObject().value(key).toString();
        values.removeDuplicates();
        return values;
    }
};

TEST_F(ClusterCommands, ListNodesAndRefuseToBookOrMeasureThemDirectly)
{
    const RecordedCluster slurm(servers, Scheduler::Slurm);
    setLab(loginNodeLab(Scheduler::Slurm, "group = 'Cluster'"));
    const Outcome status = json("status");
    EXPECT_EQ(fieldOf(status["hosts"], "name"), QStringList({"gpu1", "node1", "node2"}));
    EXPECT_EQ(slurm.calls().count("show node"), 1);
    EXPECT_EQ(json("status node2")["hosts"][0]["gpus"][0]["name"], "a100");
    EXPECT_THAT(run("status gpu1 --details").output, AllOf(Says("2 running · 2 waiting"), Says("PartitionTimeLimit")));
    EXPECT_THAT(fieldOf(json("bookings --from 2026-12-31T00:00Z")["bookings"], "id"),
                Contains("node2/reservation-course"));

    for (const QString host : {"gpu1", "node1"})
        EXPECT_EQ(json("book " + host + " --gpus 0 --from now --for 1h").failure(), "3 closed");
    EXPECT_EQ(json("release node1/5").failure(), "3 closed");
    for (const QString command : {"devices", "doctor"})
        EXPECT_EQ(json(command + " node1").failure(), "3 cluster-node");
    EXPECT_EQ(json(smallBenchmark + "--host gpu1 --gpus 0").failure(), "2 bad-arguments");
    EXPECT_EQ(json(smallBenchmark + "--host gpu1 --node node9").failure(), "2 bad-arguments");
    EXPECT_THAT(run("check Cluster").output, Says("kernels run only as jobs"));
    EXPECT_FALSE(QDir(servers.homeOf("gpu1") + "/.cache/gpudesk").exists());
    EXPECT_EQ(json("doctor gpu1").status, 0);
}

TEST_F(ClusterCommands, ABenchmarkIsAJobWhoseResultsAreCollectedLater)
{
    const RecordedCluster slurm(servers, Scheduler::Slurm);
    setLab(loginNodeLab(Scheduler::Slurm));
    slurm.runJobs();
    slurm.answer("squeue", "--states=all", "sed s/RUNNING/PENDING/ $data/own-jobs.txt");
    const Outcome sent = json(smallBenchmark + "--host gpu1 --node node2 --gpu-model gtx480 --detach");
    ASSERT_EQ(sent.status, 0) << sent.errors.data();
    EXPECT_EQ(fieldOf(sent["queued"], "host"), QStringList({"gpu1:gtx480", "node2"}));
    EXPECT_THAT(run("results list").errors, Says("Job 5 stays with the scheduler of gpu1"));

    slurm.answer("squeue", "--states=all", "echo 'Unable to contact slurm controller' >&2; exit 1");
    EXPECT_THAT(run("results list").errors, Says("Unable to contact"));
    slurm.answer("squeue", "--states=all", "true");
    const Outcome collected = json("results");
    EXPECT_EQ(collected["run"], sent["run"]);
    EXPECT_EQ(fieldOf(collected["results"], "host"), QStringList({"node2", "gpu1:gtx480"}));
    EXPECT_TRUE(collected["interruption"].isNull());
    EXPECT_FALSE(hasQueuedRun());

    slurm.answer("squeue", "--states=all", "sed s/RUNNING/PENDING/ $data/own-jobs.txt");
    EXPECT_EQ(fieldOf(json("results repeat --detach " + sent["run"].toString())["queued"], "host").size(), 2);
    EXPECT_THAT(run("results collect --withdraw").output, Says("Withdrew the jobs"));
    EXPECT_FALSE(hasQueuedRun());

    const QString newer = data.filePath("state/queued-runs/x.json");
    putFile(newer, R"({"format": 2})");
    EXPECT_THAT(run("results list").errors, Says("from a newer gpudesk"));
    EXPECT_TRUE(QFile::exists(newer));
}

TEST_F(ClusterCommands, ABenchmarkAsksForOneGpusShareOfTheCpusOrElseTheDefault)
{
    const RecordedCluster slurm(servers, Scheduler::Slurm);
    setLab(loginNodeLab(Scheduler::Slurm));
    EXPECT_THAT(run(smallBenchmark + "--host gpu1:gtx480 --detach").errors, Says("2 CPUs"));
    EXPECT_THAT(run(smallBenchmark + "--host gpu1:a100 --detach").errors, Says("4 CPUs"));

    slurm.answer("sbatch", "", R"(for folder; do :; done
                                  ! grep -q cpus-per-task "$folder/script" || { echo too many >&2; exit 1; }
                                  cat $data/sbatch.txt)");
    const Outcome modest = run(smallBenchmark + "--host gpu1:a100 --detach");
    EXPECT_EQ(modest.status, 0) << modest.errors.data();
    EXPECT_THAT(modest.errors, Not(Says("CPUs")));
    EXPECT_EQ(json(smallBenchmark + "--host gpu1:a100 --threads 4 --detach").failure(), "3 unservable");
}

TEST_F(ClusterCommands, AModelIsAskedForInTheClustersCapitals)
{
    const RecordedCluster slurm(servers, Scheduler::Slurm);
    setLab(loginNodeLab(Scheduler::Slurm));
    EXPECT_THAT(json("job start --host gpu1 --model A100 true")["job"]["script"].toString(), Says("gpu:a100:1"));
    EXPECT_THAT(run(smallBenchmark + "--host gpu1 --gpu-model A100 --detach").errors, Says("1 × a100"));
}

TEST_F(ClusterCommands, NothingRunsOnALoginNodeWhoseSchedulerIsMisspelt)
{
    setLab("hosts = [{name = 'gpu1', scheduler = 'slrum'}]");
    for (const QString &command : {smallBenchmark + "--host gpu1", QString("job start --host gpu1 --no-gpu true")}) {
        const Outcome outcome = run(command);
        EXPECT_NE(outcome.status, 0);
        EXPECT_THAT(outcome.errors, AllOf(Says("slrum"), Says("was not found")));
    }
}

struct RealClusterCommands : ClusterCommands, testing::WithParamInterface<Scheduler>
{};

INSTANTIATE_TEST_SUITE_P(, RealClusterCommands, testing::Values(Scheduler::Slurm, Scheduler::GridEngine),
                         [](const auto &test) { return schedulerCode(test.param).toStdString(); });

TEST_P(RealClusterCommands, ABenchmarkWaitsItsTurnAndOutlivesTheProgram)
{
    const auto cluster = TestCluster::start(servers, GetParam());
    if (!cluster)
        GTEST_SKIP() << cluster.error().message.toStdString();
    setLab(loginNodeLab(GetParam()));
    const bool isSlurm = GetParam() == Scheduler::Slurm;
    const QString node = isSlurm ? "node1" : "localhost";
    const QString model = isSlurm ? "gtx480" : "GTX480";

    servers.runOn("gpu1", isSlurm ? "cd && sbatch -J hog -t 30 --gres=gpu:gtx480:2 --wrap 'sleep 900'"
                                  : "cd && qsub -cwd -N hog -l ngpus=2,h_rt=1800 -b y sleep 900");
    ASSERT_TRUE(eventually([&] { return json("status " + node)["hosts"][0]["gpus"][1]["state"] == "yours"; }));
    EXPECT_EQ(json("status " + node)["hosts"][0]["gpus"][0]["name"], model);
    EXPECT_EQ(json("bookings")["bookings"][0]["title"], "Job 1: hog");
    EXPECT_EQ(json(smallBenchmark + "--host gpu1 --gpu-model voodoo2").failure(), "3 unservable");

    const std::unique_ptr<QProcess> killed = prepare(smallBenchmark + "--host gpu1 --gpu-model " + model);
    killed->start();
    ASSERT_TRUE(eventually([&] { return hasQueuedRun(); })) << killed->readAllStandardError().data();
    killed->kill();
    killed->waitForFinished();
    servers.runOn("gpu1", isSlurm ? "scancel 1" : "qdel 1");
    const Outcome collected = json("results collect");
    EXPECT_EQ(collected.status, 0) << collected.errors.data();
    EXPECT_EQ(collected["runs"][0]["results"][0]["verified"], true);

    const Outcome onNode = json(smallBenchmark + "--threads 2 --host " + node);
    EXPECT_EQ(fieldOf(onNode["results"], "host"), QStringList{node}) << onNode.errors.data();
    EXPECT_FALSE(hasQueuedRun());
}

} // namespace
} // namespace gpudesk
