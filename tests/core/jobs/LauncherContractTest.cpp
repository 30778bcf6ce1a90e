#include "tests/core/jobs/LauncherRig.h"

#include <QDir>

namespace gpudesk {
namespace {

struct RigMaker
{
    std::string name;
    std::function<Result<std::unique_ptr<LauncherRig>>()> make; ///< An error is the reason to skip.

    friend void PrintTo(const RigMaker &maker, std::ostream *stream) { *stream << maker.name; }
};

/// What every Launcher promises. The tests are few and long, as a scheduler is slow to start.
class LauncherContract : public testing::TestWithParam<RigMaker>
{
protected:
    void SetUp() override
    {
        Result<std::unique_ptr<LauncherRig>> made = GetParam().make();
        if (!made)
            GTEST_SKIP() << made.error().message.toStdString();
        rig = std::move(*made);
    }

    std::unique_ptr<LauncherRig> rig;
};

TEST_P(LauncherContract, UploadsBuildsAndRunsWithTheUsersTextAsText)
{
    const QTemporaryDir sources;
    putFile(sources.filePath("my code/-main.sh"), "echo \"in $VIRTUAL_ENV\"; echo oops >&2\n");
    putFile(sources.filePath("in\\put's.txt"), "żółć\n");
    const QString folder = "it's $(touch pwned) here";
    putFile(rig->home() + '/' + folder + "/env/bin/activate", "export VIRTUAL_ENV=mine\n");
    runTool("chmod", {"a+w", rig->home() + '/' + folder}); // The host's account may be another than ours.

    JobRequest request =
        rig->request("sh built\ncat <<'END'\n#$ -l h_rt=nonsense\n#SBATCH --nonsense\nEND\ncat in*; exit 3");
    request.work.folder = "~/" + folder;
    request.work.uploads = QStringList{sources.filePath("my code"), sources.filePath("in\\put's.txt")};
    request.work.build = "cp 'my code/-main.sh' built";
    request.work.virtualenv = "env";
    const Job job = rig->start(request);

    const JobStatus status = rig->awaitEnd(job);
    EXPECT_EQ(status.state, JobState::Failed);
    EXPECT_EQ(status.exitStatus, 3);
    EXPECT_TRUE(status.started && status.ended);
    EXPECT_THAT(rig->logOf(job), Says("in mine\noops\n#$ -l h_rt=nonsense\n#SBATCH --nonsense\nżółć\n"));
    EXPECT_FALSE(QFile::exists(rig->home() + "/pwned"));
    must(rig->launcher().stop(job));
    EXPECT_EQ(rig->statusOf(job).state, JobState::Failed);

    JobRequest unbuilt = rig->request("echo ran");
    unbuilt.work.build = "exit 7";
    const Job broken = rig->start(unbuilt);
    EXPECT_EQ(rig->awaitEnd(broken).exitStatus, 7);
    EXPECT_THAT(rig->logOf(broken), Not(Says("ran")));

    JobRequest astray = rig->request("true");
    astray.work.folder = "nowhere";
    EXPECT_THAT(outcomeOf(await(rig->launcher().start(rig->jobFor(astray)))), Says("There is no folder"));
}

TEST_P(LauncherContract, OutlivesItsConnectionAndIsFollowedAndStopped)
{
    JobRequest edited = must(rig->request("echo one; until [ -e go ]; do sleep 0.2; done; echo two").checked());
    edited.script = must(rig->launcher().scriptFor(edited)).replace("echo two", "echo edited").replace("\n", "\r\n");
    const Job patient = rig->start(edited);
    Job endless = rig->start(rig->request("echo begun; while [ -d \"$GPUDESK_JOB\" ]; do sleep 0.2; done"));
    ASSERT_TRUE(rig->awaitLog(patient, "one\n") && rig->awaitLog(endless, "begun\n"));
    const FilePiece first = must(rig->launcher().read(patient, Launcher::logFile, 0));

    rig->reconnect();
    const QList<JobStatus> both = must(rig->launcher().statuses({patient, endless}));
    EXPECT_THAT(both, testing::Each(testing::Field(&JobStatus::state, JobState::Running)));
    endless.status = both.last();
    EXPECT_EQ(outcomeOf(rig->launcher().terminalCommand(endless)), "ok");

    putFile(rig->home() + "/go", "");
    const JobStatus finished = rig->awaitEnd(patient);
    EXPECT_EQ(finished.state, JobState::Finished);
    EXPECT_EQ(finished.exitStatus, 0);
    EXPECT_EQ(must(rig->launcher().read(patient, Launcher::logFile, first.end())).data, "edited\n");
    EXPECT_EQ(must(rig->launcher().read(patient, Launcher::logFile, -3)).data, "ed\n");
    EXPECT_EQ(must(rig->launcher().read(patient, "absent", 0)).fileSize, 0);

    must(rig->launcher().stop(endless));
    EXPECT_EQ(rig->awaitEnd(endless).state, JobState::Stopped);
}

TEST_P(LauncherContract, RefusesAtOnceWhatItCanNeverServe)
{
    Job job = rig->jobFor(rig->request("true"));
    job.request.resources = {.gpus = 1, .gpuModel = "voodoo2"};
    const Result<QString> script = rig->launcher().scriptFor(job.request);
    if (script)
        job.request.script = *script;
    EXPECT_THAT(outcomeOf(await(rig->launcher().start(job))), Says("unservable: "));
    EXPECT_FALSE(QDir(rig->home() + "/.local/state/gpudesk/jobs/" + job.key).exists());
}

const std::vector<RigMaker> rigMakers{
    {"Plain", [] { return std::unique_ptr<LauncherRig>(std::make_unique<PlainRig>()); }},
    {"Slurm", [] { return ClusterRig::withReal(Scheduler::Slurm); }},
    {"GridEngine", [] { return ClusterRig::withReal(Scheduler::GridEngine); }},
};

INSTANTIATE_TEST_SUITE_P(, LauncherContract, testing::ValuesIn(rigMakers),
                         [](const auto &each) { return each.param.name; });

} // namespace
} // namespace gpudesk
