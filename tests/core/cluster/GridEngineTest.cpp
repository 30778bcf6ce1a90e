#include "core/cluster/GridEngineAnswers.h"
#include "tests/testlab/Testing.h"

namespace gpudesk::gridengine {
namespace {

TEST(GpuComplexes, AreFoundUnderTheNamesThatSitesGiveThem)
{
    const QList<std::pair<QString, GpuComplexes>> cases{
        {"gpu gpu RESTRING == YES NO NONE 0", {"gpu", "", true}},
        {"gpu gpu INT <= YES JOB 0 0\ngpu_type gt STRING == YES NO NONE 0", {"gpu_type", "gpu", false}},
        {"gpu_mem gm MEMORY <= YES YES 0 0\ngpus g RSMAP <= YES HOST 0 0", {"", "gpus", false}},
        {"#name shortcut type relop requestable consumable\nslots s INT <= YES YES 1 1000", {"", "", true}},
    };
    for (const auto &[list, expected] : cases)
        EXPECT_TRUE(GpuComplexes::parse(list) == expected) << list.toStdString();
}

TEST(GridEngineAnswers, TakeAModelForOneCardWhereNothingCountsThem)
{
    const GpuComplexes modelOnly{"gpu", "", true};
    const QByteArray hosts = contentsOf(sourcePath("tests/data/gridengine/nodes.xml"));
    const QByteArray jobs = contentsOf(sourcePath("tests/data/gridengine/queue.xml")).replace(">one<", ">caf\xE9\x07<");
    const ClusterState state = must(withNodes(must(parseQueue(jobs, modelOnly)), hosts, modelOnly));
    EXPECT_EQ(state.nodes.value(0).gpuModels, QStringList{"GTX480"});
    EXPECT_EQ(state.nodes.value(0).report.gpusInUse, QList<int>{0});
    EXPECT_THAT(state.jobs.value(0).name, Says("caf\uFFFD"));
    EXPECT_THAT(outcomeOf(parseQueue(jobs.left(jobs.size() / 2))),
                Says("qstat does not answer as that of Grid Engine"));
    EXPECT_THAT(outcomeOf(parseQueue("")), Says("is not XML"));
}

TEST(GridEngineAnswers, FindGpusThatAreDefinedOnQueues)
{
    const QByteArray instances = contentsOf(sourcePath("tests/data/gridengine/instances.xml"));
    QByteArray hosts = contentsOf(sourcePath("tests/data/gridengine/nodes.xml"));
    const ClusterState queue{.allotments = {{"1", "localhost", 1}}};
    EXPECT_EQ(must(withNodes(queue, hosts, {}, instances)).nodes.value(0).gpuModels, QStringList{"GTX480"});

    hosts.replace("name='gpu'", "name='other'").replace("name='ngpus'", "name='others'");
    const ClusterNode node = must(withNodes(queue, hosts, {}, instances)).nodes.value(0);
    EXPECT_EQ(node.gpuModels, QStringList(2, "GTX480"));
    EXPECT_EQ(node.report.gpusInUse, QList<int>{0});
}

TEST(GridEngineCorpus, IsReadOrRefusedButNeverTakenForAnEmptyQueue)
{
    if (!qEnvironmentVariableIsSet("GPUDESK_CORPUS"))
        GTEST_SKIP() << "GPUDESK_CORPUS does not name a folder of captures.";
    const auto capture = [](const QString &name) {
        return contentsOf(qEnvironmentVariable("GPUDESK_CORPUS") + "/gridengine/" + name);
    };
    const ClusterNode node = must(withNodes({}, capture("qhost-queues.xml"))).nodes.value(0);
    EXPECT_EQ(node.name, "i-002");
    EXPECT_EQ(node.system.processors, 176);
    EXPECT_DOUBLE_EQ(node.system.memoryTotalMib.value_or(0), 1007.8 * 1024);
    EXPECT_EQ(node.report.processorsInUse, 2);
    EXPECT_EQ(node.report.queues, QStringList{"main.q"});
    EXPECT_TRUE(node.report.takesJobs && node.gpuModels.isEmpty());

    const QList<QueuedJob> full = must(parseQueue(capture("qstat-full-resources.xml"))).jobs;
    ASSERT_EQ(full.size(), 4);
    EXPECT_EQ(full[0].queue + '@' + full[0].nodes.join(','), "general.q@worker");
    EXPECT_EQ(full[0].end, at("2018-10-10T14:43:16"));
    EXPECT_EQ(full[2].id, "1046.1-10:2");
    EXPECT_EQ(full[3].reason, "It is on hold.");

    const QByteArray list = capture("qstat-jobs-gpu-queue.xml");
    const QList<QueuedJob> jobs = must(parseQueue(list)).jobs;
    EXPECT_EQ(jobs.size(), list.count("<job_list"));
    EXPECT_EQ(std::ranges::count(jobs, true, &QueuedJob::isRunning), list.count("state=\"running\""));
    EXPECT_EQ(std::ranges::count(jobs, QString("gpu.q"), &QueuedJob::queue), 1);
    EXPECT_EQ(jobs[0].processors, 8);

    EXPECT_THAT(outcomeOf(parseQueue(capture("qstat-job-detail.xml"))), Says("<detailed_job_info>, not <job_info>"));
    EXPECT_THAT(outcomeOf(parseQueue(capture("qstat-unknown-job-malformed.xml"))), Says("<unknown_jobs>"));
}

} // namespace
} // namespace gpudesk::gridengine
