#include "tests/testlab/TestCluster.h"
#include "tests/ui/window/WindowFixture.h"

#include <QDir>

namespace gpudesk {
namespace {

TEST_F(Window, ShowsAClustersNodesAndCollectsItsBenchmarkAfterARestart)
{
    const RecordedCluster slurm(servers, Scheduler::Slurm);
    slurm.runJobs();
    slurm.answer("squeue", "--states=all", "sed s/RUNNING/PENDING/ $data/own-jobs.txt");
    open(loginNodeLab(Scheduler::Slurm));
    selectHost("gpu1");
    EXPECT_TRUE(comesToSay("hostFacts", "Slurm · 2 running · 2 waiting"));
    EXPECT_THAT(cellsOf("clusterQueue"), Says("sweep|pending|gpu|2|"));
    selectHost("node2");
    EXPECT_TRUE(comesToSay("hostFacts", "new fan"));
    EXPECT_TRUE(window().findChild<QWidget *>("bookHost")->isHidden());

    click("benchmarkHost");
    chooseWorkload("scale", "1000");
    for (const QString backend : {"cuda", "opencl"})
        click(backend);
    click("startBenchmark");
    ASSERT_TRUE(comesToSay("benchActivity", "Job 5 waits in the queue of gpu1"));

    slurm.answer("squeue", "--states=all", "true");
    open(loginNodeLab(Scheduler::Slurm));
    ASSERT_TRUE(eventually([&] { return QDir(data.filePath("queued-runs")).isEmpty(); }));
    const BenchRun run = must(workspace->runs().loadLatest());
    EXPECT_EQ(run.hosts.value(0).name, "node2");
    EXPECT_EQ(run.interruption(), "");
}

} // namespace
} // namespace gpudesk
