#include "core/jobs/GridEngineLauncher.h"
#include "tests/core/jobs/LauncherRig.h"

#include <QDir>

namespace gpudesk {
namespace {

JobRequest reservationOf(const JobResources &resources)
{
    return {.kind = JobRequest::Kind::Reservation, .name = "all", .host = "gpu1", .resources = resources};
}

JobStatus statusUnder(LauncherRig &rig, const QString &schedulerId)
{
    Job job = rig.jobFor(rig.request("true"));
    job.schedulerId = schedulerId;
    QDir().mkpath(rig.home() + "/.local/state/gpudesk/jobs/" + job.key);
    runTool("chmod", {"a+w", rig.home() + "/.local/state/gpudesk/jobs/" + job.key});
    return rig.statusOf(job);
}

TEST(SlurmLauncher, SubmitsFollowsAndCancelsAsRecorded)
{
    ClusterRig rig(Scheduler::Slurm, R"(submit = { partition = "gpu", comment = 'say "a" #1' })");
    const RecordedCluster slurm(rig.servers, Scheduler::Slurm);
    const Job job = rig.start(reservationOf({.nodes = 2, .cpus = 4, .gpus = 1, .gpuModel = "a100", .runTime = 90min}));
    EXPECT_THAT(job.request.script, Says("#SBATCH \"--comment=say \\\"a\\\" #1\"\n#SBATCH --partition=gpu\n"
                                         "#SBATCH --job-name=all\n#SBATCH --nodes=2\n#SBATCH --ntasks-per-node=1\n"
                                         "#SBATCH --cpus-per-task=4\n#SBATCH --gres=gpu:a100:1\n#SBATCH --time=90\n"));
    EXPECT_EQ(job.schedulerId, "5");
    EXPECT_EQ(job.status.nodes, QStringList{"node1"});
    EXPECT_THAT(must(rig.launcher().terminalCommand(job)).last(), Says("--jobid=5"));
    must(rig.launcher().stop(job));
    EXPECT_THAT(slurm.calls(), Says("scancel 5\n"));
    EXPECT_EQ(rig.statusOf(job).state, JobState::Stopped);

    EXPECT_EQ(statusUnder(rig, "6").state, JobState::Finished);
    EXPECT_EQ(statusUnder(rig, "7").exitStatus, 3);
    EXPECT_EQ(statusUnder(rig, "8").state, JobState::Stopped);
    EXPECT_EQ(statusUnder(rig, "10").reason, "What it asks for is in use.");
    EXPECT_EQ(statusUnder(rig, "99").state, JobState::Lost);

    const auto submit = [&] { return outcomeOf(await(rig.launcher().start(rig.jobFor(rig.request("true"))))); };
    slurm.answer("sbatch", "", "cat $data/sbatch-refused.txt >&2; exit 1");
    EXPECT_THAT(submit(), AllOf(Says("unservable: "), Says("node configuration is not available")));
    slurm.answer("sbatch", "", "cat $data/sbatch-too-long.txt");
    EXPECT_THAT(submit(), AllOf(Says("unservable: "), Says("PartitionTimeLimit")));
    EXPECT_THAT(slurm.calls(), Says("scancel 11\n"));

    const QString down = "echo 'Unable to contact slurm controller' >&2; exit 1";
    for (const QString command : {"sbatch", "squeue"})
        slurm.answer(command, "", down);
    EXPECT_THAT(submit(), Says("job-failed: "));
    EXPECT_THAT(outcomeOf(await(rig.launcher().statuses({job}))), Says("Unable to contact"));
}

TEST(GridEngineLauncher, SubmitsFollowsAndCancelsAsRecorded)
{
    ClusterRig rig(Scheduler::GridEngine, R"(submit = { queue = "gpu.q" })");
    const RecordedCluster gridEngine(rig.servers, Scheduler::GridEngine);
    Job job = rig.start(reservationOf({.cpus = 4, .gpuModel = "GTX480", .runTime = 25h + 1min}));
    EXPECT_THAT(job.request.script, Says("#$ -q gpu.q\n#$ -N job-all\n#$ -S /bin/bash\n#$ -l gpu=GTX480\n"
                                         "#$ -l ngpus=0.25\n#$ -l h_rt=25:01:00\n#$ -pe smp 4\n"));
    job.status = rig.statusOf(job);
    EXPECT_EQ(job.status.nodes, QStringList{"localhost"});
    EXPECT_THAT(must(rig.launcher().terminalCommand(job)).last(), Says("localhost"));
    must(rig.launcher().stop(job));
    EXPECT_THAT(gridEngine.calls(), Says("qdel 14\n"));

    gridEngine.answer("qstat", "-j 18", "cat $data/job-in-error.txt");
    EXPECT_THAT(statusUnder(rig, "18").reason, Says("error state. error: can't chdir to /nope"));
    EXPECT_FALSE(statusUnder(rig, "6").isOver()); // Its account may be yet to come.
    gridEngine.answer("qacct", "-j 6", "cat $data/account.txt");
    EXPECT_THAT(statusUnder(rig, "6").reason, Says("ran past its run time"));

    gridEngine.answer("qsub", "", "cat $data/qsub-refused.txt >&2; exit 1");
    EXPECT_THAT(outcomeOf(await(rig.launcher().start(rig.jobFor(rig.request("true"))))),
                AllOf(Says("unservable: "), Says("no suitable queues")));
}

TEST(GridEngineLauncher, AsksForGpusInTheClustersOwnWords)
{
    const QString script = "#$ -l gpu=GTX480\n#$ -l ngpus=1\n#$ -pe smp 3\n";
    EXPECT_EQ(GridEngineLauncher::adapted(script, {"gpu", "", true}), "#$ -l gpu=GTX480\n#$ -pe smp 3\n");
    EXPECT_EQ(GridEngineLauncher::adapted(script, {"gpu_type", "gpu", false}),
              "#$ -l gpu_type=GTX480\n#$ -l gpu=1\n#$ -pe smp 3\n");
    EXPECT_THAT(GridEngineLauncher::adapted(script, {}), Says("ngpus=0.33333\n"));
    EXPECT_EQ(GridEngineLauncher::adapted("#$ -l gpu=2\n", {"gpu_type", "gpu", false}), "#$ -l gpu=2\n");

    const gridengine::GpuComplexes perJob{"gpu", "ngpus", false};
    EXPECT_EQ(GridEngineLauncher::adapted("#$ -l ngpus=1\n#$ -l ngpus=2\n", perJob), "#$ -l ngpus=2\n#$ -l ngpus=2\n");
    EXPECT_EQ(GridEngineLauncher::adapted("#$ -l ngpus=6\n#$ -pe mpi 12\n", perJob, 3),
              "#$ -l ngpus=2\n#$ -pe mpi 12\n");
    EXPECT_EQ(GridEngineLauncher::adapted("#$ -l ngpus=2\n", {"gpu", "", true}, 2), "");
}

TEST(GridEngineLauncher, ChoosesAParallelEnvironmentByItsRule)
{
    const QStringList offered{"fill $fill_up", "mpi $fill_up", "four 4", "spread $round_robin", "shared $pe_slots"};
    const auto chosen = GridEngineLauncher::parallelEnvironmentFor;
    EXPECT_EQ(chosen({.cpus = 4}, offered), "shared");
    EXPECT_EQ(chosen({.cpus = 4}, offered + QStringList{"smp $pe_slots"}), "smp");
    EXPECT_EQ(chosen({.nodes = 2, .cpus = 4}, offered), "four");
    EXPECT_EQ(chosen({.nodes = 2}, offered), "spread");
    EXPECT_EQ(chosen({.nodes = 2, .cpus = 3}, offered), "mpi");
    EXPECT_EQ(chosen({.cpus = 4}, {}), "smp");
}

TEST(SchedulerLauncher, FindsAndCancelsAJobWhoseAnswerWasCutOff)
{
    for (const Scheduler scheduler : {Scheduler::Slurm, Scheduler::GridEngine}) {
        ClusterRig rig(scheduler);
        const RecordedCluster cluster(rig.servers, scheduler);
        Job job = rig.start(rig.request("true"));
        const QString id = std::exchange(job.schedulerId, {});
        EXPECT_EQ(rig.statusOf(job).state, JobState::Running);
        must(rig.launcher().stop(job));
        EXPECT_THAT(cluster.calls(), Says((scheduler == Scheduler::Slurm ? "scancel " : "qdel ") + id + '\n'));
    }
}

struct RealScheduler : testing::TestWithParam<Scheduler>
{};

INSTANTIATE_TEST_SUITE_P(, RealScheduler, testing::Values(Scheduler::Slurm, Scheduler::GridEngine),
                         [](const auto &test) { return schedulerCode(test.param).toStdString(); });

TEST_P(RealScheduler, HoldsNodesUntilReleasedAndLoadsModules)
{
    const bool isSlurm = GetParam() == Scheduler::Slurm;
    const QTemporaryDir modules("/tmp/gpudesk-modules-XXXXXX");
    putFile(modules.filePath("tool"), "#%Module\nprepend-path PATH /opt/tool\n");
    runTool("chmod", {"a+rx", modules.path()});
    const QString submit = isSlurm ? R"({ comment = 'it"s #1' })" : "{ account = 'ours' }";
    auto made = ClusterRig::withReal(GetParam(),
                                     QString("modules = ['%1']\nsubmit = %2").arg(modules.filePath("tool"), submit));
    if (!made)
        GTEST_SKIP() << made.error().message.toStdString();
    LauncherRig &rig = **made;
    const QString model = isSlurm ? "gtx480" : "GTX480";

    Job held = rig.start(reservationOf({.cpus = 3, .gpus = 2, .gpuModel = model, .runTime = 1h}));
    held.status = rig.awaitStatus(held, [](const JobStatus &status) { return status.state == JobState::Running; });
    EXPECT_EQ(held.status.nodes, QStringList{isSlurm ? "node1" : "localhost"});
    // Grid Engine's way to a node is the login node's ssh, which here leads to the lab's own server.
    putFile(rig.home() + "/../bin/ssh",
            "#!/bin/sh\nexec /usr/bin/ssh -F ~/../../ssh_config -o HostName=127.0.0.11 \"$@\"\n");
    QProcess terminal;
    const QStringList command = must(rig.launcher().terminalCommand(held));
    // A second -t forces a terminal; a third undoes it.
    terminal.start(command.first(), QStringList{"-t"} + command.mid(1));
    terminal.write("echo on $SLURMD_NODENAME with $CUDA_VISIBLE_DEVICES by ${SSH_TTY:+a terminal}; exit\n");
    EXPECT_TRUE(terminal.waitForFinished(120'000));
    EXPECT_THAT(terminal.readAll(), Says(isSlurm ? "on node1 with 0,1" : "on with by a terminal"));

    JobRequest next = rig.request("echo $PATH");
    next.resources.gpuModel = model;
    const Job waiting = rig.start(next);
    EXPECT_EQ(rig.statusOf(waiting).state, JobState::Waiting);
    next.resources.runTime = 72h;
    EXPECT_THAT(outcomeOf(await(rig.launcher().start(rig.jobFor(next)))), Says("unservable: "));

    must(rig.launcher().stop(held));
    EXPECT_EQ(rig.awaitEnd(waiting).state, JobState::Finished);
    EXPECT_THAT(rig.logOf(waiting), Says("/opt/tool:"));
    EXPECT_EQ(rig.statusOf(held).state, JobState::Stopped);
}

} // namespace
} // namespace gpudesk
