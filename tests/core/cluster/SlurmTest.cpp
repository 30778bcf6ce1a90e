#include "core/cluster/SlurmAnswers.h"
#include "core/cluster/SlurmNotation.h"
#include "tests/testlab/Testing.h"

namespace gpudesk::slurm {
namespace {

using testing::ElementsAre;

TEST(SlurmNotation, ReadsEveryFormOfGres)
{
    const QList<std::pair<QString, QList<GpuGres>>> cases{
        {"gpu:8(S:0-3)", {{"", 8}}},
        {"gpu:(null):4(IDX:0-3)", {{"", 4, {0, 1, 2, 3}}}},
        {"gpu:nvidia_h200_nvl_4g.71gb:2(S:1),gpu:1g.5gb:7", {{"nvidia_h200_nvl_4g.71gb", 2}, {"1g.5gb", 7}}},
        {"tmp:844G,gpu:a100:3(IDX:0-1,3),shard:a100:16(S:0),gpumem:40G", {{"a100", 3, {0, 1, 3}}}},
        {"gpu:2080:4", {{"2080", 4}}},
        {"gpu:k80:no_consume:2,gpu:no_consume:1", {{"k80", 2}, {"", 1}}},
        {"gpu:kepler:0(IDX:N/A)", {{"kepler", 0}}},
        {"gres:gpu:a100", {{"a100", 1}}},
        {"gres/gpu:8", {{"", 8}}},
        {"gpu", {{"", 1}}},
        {"(null)", {}},
        {"N/A", {}},
    };
    for (const auto &[gres, expected] : cases)
        EXPECT_TRUE(parseGres(gres) == expected) << gres.toStdString();

    EXPECT_EQ(gpusInTres("cpu=4,gres/gpu=3,gres/gpu:a100=2,gres/gpu:t4=1,gres/gpumem=8G"), 3);
    EXPECT_EQ(gpusInTres("gres/gpu:a100=2,gres/gpu:t4=1"), 3);
    EXPECT_EQ(gpusInTres("cpu=4,gres/gpuutil=90"), std::nullopt);
}

TEST(SlurmNotation, ExpandsNodeListsAndDropsWhatIsNoName)
{
    EXPECT_THAT(expandNodeList("n[08-10,12],r[1-2]x[3],login"),
                ElementsAre("n08", "n09", "n10", "n12", "r1x3", "r2x3", "login"));
    EXPECT_THAT(expandNodeList("(null),-oProxy,$(x)"), ElementsAre());
}

ProbeOutput slurmSays(const QByteArray &node, const QByteArray &queue)
{
    ProbeOutput output;
    for (const QByteArray &line : queue.split('\n'))
        output.addLine("queue " + line);
    for (const QByteArray &line : QByteArrayList{"nodes " + node, "nodes-said 0", "queue-said 0"})
        output.addLine(line);
    return output;
}

TEST(SlurmAnswers, CountsAJobsGpusFromWhatIsAllocated)
{
    const ClusterState state = must(readCluster(
        slurmSays("NodeName=n1 CPUAlloc=4 Gres=gpu:4 GresUsed=gpu:(null):1(IDX:2) State=MIXED",
                  "7|7|u|p|RUNNING|n1|1|4|cpu=4,mem=32G,node=1,gres/gpu=1|N/A|N/A|1798712009|NONE|None|caf\xE9\n"
                  "and a second line of its name")));
    ASSERT_EQ(state.jobs.size(), 1);
    EXPECT_EQ(state.jobs[0].gpus, 1);
    EXPECT_EQ(state.jobs[0].name, "caf\uFFFD");
    EXPECT_EQ(state.jobs[0].end, std::nullopt);
    EXPECT_THAT(state.allotments.value(0).gpus, ElementsAre(2));
}

TEST(SlurmAnswers, NeverTakesWhatItCannotTellForFree)
{
    const auto nodeWith = [](const QString &fields) {
        return must(parseNodes("NodeName=n1 Gres=gpu:2 " + fields)).first();
    };
    EXPECT_EQ(nodeWith("CPUAlloc=4 CfgTRES=cpu=8 AllocTRES=cpu=4").report.gpusInUse, std::nullopt);
    EXPECT_EQ(nodeWith("GresUsed=gpu:(null):0(IDX:N/A),shard:(null):1(0/4,1/4)").report.gpusInUse, QList<int>{1});
    EXPECT_TRUE(nodeWith("State=IDLE+NOT_RESPONDING").isDown);
    EXPECT_TRUE(nodeWith("State=IDLE+CLOUD+POWERED_DOWN").report.takesJobs);
    EXPECT_THAT(outcomeOf(parseNodes("Welcome")), Says("does not answer as that of Slurm"));
    EXPECT_THAT(outcomeOf(readCluster(slurmSays("NodeName=n1", "JOBID PARTITION"))), Says("squeue does not answer"));
}

struct SlurmCorpus : testing::Test
{
    void SetUp() override
    {
        if (!qEnvironmentVariableIsSet("GPUDESK_CORPUS"))
            GTEST_SKIP() << "GPUDESK_CORPUS does not name a folder of captures.";
    }

    static QString capture(const QString &name)
    {
        return contentsOf(qEnvironmentVariable("GPUDESK_CORPUS") + "/slurm/" + name);
    }
    static QStringList linesOf(const QString &name) { return capture(name).split('\n', Qt::SkipEmptyParts); }

    /// What sinfo has said of a node, as scontrol would.
    static ClusterNode node(const QString &gres, const QString &used, const QString &state)
    {
        return must(parseNodes(QString("NodeName=n Gres=%1 GresUsed=%2 State=%3").arg(gres, used, state))).first();
    }
};

TEST_F(SlurmCorpus, Scontrol)
{
    const QList<ClusterNode> nodes = must(parseNodes(capture("scontrol-show-node-rtx8000.txt")));
    ASSERT_EQ(nodes.size(), 2);
    EXPECT_EQ(nodes[1].name, "test-node-2");
    EXPECT_EQ(nodes[1].gpuModels, QStringList(8, "rtx8000"));
    EXPECT_EQ(nodes[1].report.gpusInUse, firstIndexes(8));
    EXPECT_EQ(nodes[1].report.processorsInUse, 34);
    EXPECT_EQ(nodes[1].system.memoryTotalMib, 386619);
    EXPECT_EQ(nodes[1].report.queues.last(), "cpu_jobs_low-grace");

    const QList<Allotment> allotments = parseAllotments(capture("scontrol-show-job-multi-node.txt"));
    ASSERT_EQ(allotments.size(), 8);
    EXPECT_EQ(allotments[5].job + ' ' + allotments[5].node, "8401413 node1890");
    EXPECT_EQ(allotments[5].gpus, firstIndexes(8));

    const QList<Record> pending = parseRecords(capture("scontrol-show-job-oneline-pending.txt"), "JobId");
    EXPECT_EQ(pending.value(2)["JobName"], "OOD Code Server");
    EXPECT_EQ(pending.value(0)["NodeList"] + pending.value(0)["SchedNodeList"], "gpu-15");

    const QList<Record> partitions = parseRecords(capture("scontrol-show-partition-gpu.txt"), "PartitionName");
    EXPECT_EQ(partitions.size(), 15);
    for (const Record &partition : partitions)
        EXPECT_EQ(expandNodeList(partition["Nodes"]).size(), partition["TotalNodes"].toInt());
    EXPECT_EQ(gpusInTres(partitions.value(0)["TRES"]), 154);
}

TEST_F(SlurmCorpus, Sinfo)
{
    QMap<QString, ClusterNode> nodes;
    for (const QString &line : linesOf("sinfo-gres-a100-excerpt.txt") + linesOf("sinfo-gres-long-hostnames.txt")) {
        const QStringList words = line.simplified().split(' ');
        nodes.insert(words[0], node(words[1], words[2], words[3]));
    }
    EXPECT_EQ(nodes["n0020"].gpuModels, QStringList(4, "a100"));
    EXPECT_EQ(nodes["n0020"].report.gpusInUse, QList<int>({0, 1, 3}));
    EXPECT_EQ(nodes["n0351"].gpuModels.size(), 3);
    EXPECT_EQ(nodes["n0349"].gpuModels.size(), 0);
    EXPECT_TRUE(nodes["n0235"].isDown);
    EXPECT_FALSE(nodes["n0023"].report.takesJobs);
    EXPECT_EQ(nodes["gpu-node-02.cluster.example.org"].report.gpusInUse, firstIndexes(4));

    const QStringList mixed = linesOf("sinfo-gres-2505-two-types.txt").first().split('|');
    const ClusterNode twoTypes = node(mixed[14], mixed[15], mixed[9]);
    EXPECT_THAT(twoTypes.gpuModels, ElementsAre("tesla", "tesla", "kepler", "kepler"));
    EXPECT_EQ(twoTypes.report.gpusInUse, QList<int>{0});
    EXPECT_EQ(countGpus(parseGres(linesOf("sinfo-all-fields.txt").at(3).split('|').at(27))), 8);
}

TEST_F(SlurmCorpus, Squeue)
{
    QList<int> gpus;
    QList<qsizetype> nodes;
    for (const QString &line : linesOf("squeue-multi-char-delimiter.txt")) {
        gpus << gpusInTres(line.split("|#").at(28)).value_or(0);
        nodes << expandNodeList(line.split("|#").at(15)).size();
    }
    EXPECT_THAT(gpus, ElementsAre(2, 1, 256, 0, 160));
    EXPECT_THAT(nodes, ElementsAre(1, 1, 32, 0, 0));
    EXPECT_EQ(gpusInTres(linesOf("squeue-non-utf8-job-name.txt").at(1).split('\x1F').at(48)), std::nullopt);
}

} // namespace
} // namespace gpudesk::slurm
