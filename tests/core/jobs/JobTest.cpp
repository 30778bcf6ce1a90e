#include "core/base/Database.h"
#include "core/jobs/JobScript.h"
#include "core/jobs/JobStore.h"
#include "core/jobs/LogDecoder.h"
#include "core/jobs/Uploads.h"
#include "tests/testlab/Testing.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace gpudesk {
namespace {

Job fullJob()
{
    Job job = Job::from({.name = "train",
                         .host = "gpu1",
                         .environment = "cuda12",
                         .work = {"python żółć.py", "~/a b", {"/x", "/y"}, "make", ".venv"},
                         .resources = {2, 4, 0, "a100", {"n1", "n2"}, 90min},
                         .booking = "7",
                         .script = "#!/bin/sh\n",
                         .notes = {{"run", "x"}}},
                        testNow);
    job.claim = GpuClaim{{testNow, testNow + 1h}, {0, 2}, {{"CUDA_VISIBLE_DEVICES", "0,2"}}};
    job.schedulerId = "41";
    job.status = {JobState::Failed, "why", {"n1"}, 3, testNow, testNow + 1min};
    return job;
}

TEST(JobRequest, IsNamedAfterItsCommand)
{
    const QMap<QString, QString> names{{"python3 -u src/train.py --fast", "train"},
                                       {"./bin/solve 12", "solve"},
                                       {"X=1 7z", "job"},
                                       {"  make all\r\n", "make"}};
    for (const QString &command : names.keys())
        EXPECT_EQ(must(JobRequest{.work = {.command = command}}.checked()).name, names[command]);
}

TEST(JobRequest, RefusesWhatCouldPassForADirectiveOrAnOption)
{
    const JobWork work{.command = "true"};
    const QList<std::pair<JobRequest, QString>> cases{
        {{.name = "528799ad", .work = work}, "Start with a letter"},
        {{.name = "a\n#SBATCH --exclusive", .work = work}, "cannot name a job"},
        {{.name = QString(65, 'a'), .work = work}, "at most 64"},
        {{}, "needs a command"},
        {{.kind = JobRequest::Kind::Reservation}, "how long"},
        {{.work = work, .resources = {.nodes = 0}}, "Ask for 1 to"},
        {{.work = work, .resources = {.gpuModel = "a100 -q all"}}, "not a GPU model"},
        {{.work = work, .resources = {.nodeNames = {"a,b"}}}, "name of a node"},
        {{.work = {.command = "true", .image = "--privileged"}}, "Docker image"},
        {{.work = {.command = "true", .virtualenv = "v", .image = "i"}}, "not in both"},
        {{.work = {.command = QString(300'000, 'x')}}, "256 KiB"},
        {{.script = "echo"}, "#!/bin/bash"}};
    for (const auto &[request, complaint] : cases)
        EXPECT_THAT(outcomeOf(request.checked()), AllOf(Says("bad-arguments"), Says(complaint)));
}

TEST(JobScript, LoadsModulesFirstAndLetsNoLineOfTheUsersPassForADirective)
{
    const QString script = jobScript({"#!/bin/bash -l", "#$ -N x"}, {{}, {"cuda/11.7"}, {"export A=1"}},
                                     {.work = {.command = "a\n#$ -l evil", .build = "#SBATCH x\n#SBATCH y"}});
    EXPECT_EQ(script.count(QRegularExpression(R"(^#(\$|SBATCH))", QRegularExpression::MultilineOption)), 1);
    EXPECT_THAT(script, Says("module load cuda/11.7 || exit\neval 'export A=1' || exit\ncd ~ || exit\n"));
}

TEST(JobScript, IsReadAsEditorsSaveIt)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("job.sh");
    const QString windows = "#!/bin/sh\r\necho żółć\r\n";
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    for (const QByteArray &bytes : {QByteArray("\xEF\xBB\xBF" + windows.toUtf8()), QByteArray(utf16(windows))}) {
        putFile(path, bytes);
        EXPECT_EQ(must(JobRequest{.script = must(readJobScript(path))}.checked()).script, "#!/bin/sh\necho żółć\n");
    }
    putFile(path, "#!/bin/sh\necho \xF3w\n");
    EXPECT_THAT(outcomeOf(readJobScript(path)), Says("not UTF-8"));
}

TEST(Uploads, AreRefusedWhenMissingAlikeOrTooLarge)
{
    const QTemporaryDir folder;
    putFile(folder.filePath("a/x"), "1");
    putFile(folder.filePath("b/x"), "2");
    EXPECT_THAT(outcomeOf(packUploads({folder.filePath("c")})), Says("no such file"));
    EXPECT_THAT(outcomeOf(packUploads({folder.filePath("a/x"), folder.filePath("b/x")})), Says("same name"));
    ASSERT_TRUE(QFile::resize(folder.filePath("a/x"), qint64(1) << 30));
    EXPECT_THAT(outcomeOf(packUploads({folder.filePath("a")})), Says("limit of 256 MiB"));
}

TEST(LogDecoder, DropsWhatSteersATerminalWhereverThePiecesAreCut)
{
    const QByteArray log = "\x1b[1;31mżółć\x1b[0m\t1\r2\a\n\x1b]0;title\aa\x1b(Bb\x1b]52;open\nc";
    for (qsizetype cut = 0; cut <= log.size(); ++cut) {
        LogDecoder decoder;
        const QString first = decoder.decode(log.left(cut));
        EXPECT_EQ(QString(first + decoder.decode(log.mid(cut))), "żółć\t1\r2\nab\nc") << cut;
    }
}

struct StoredJobs : testing::Test
{
    QTemporaryDir folder;
    const QString path = folder.filePath("state/jobs.sqlite");
    ManualClock clock{testNow};
    JobStore store{path, {}, clock};
};

TEST_F(StoredJobs, ComeBackWholeInTheirOwnLab)
{
    EXPECT_TRUE(must(store.all()).isEmpty());
    EXPECT_FALSE(QFile::exists(path));

    Job job = fullJob();
    job.id = must(store.add(job)).id;
    must(store.update(job.id, [](Job &) {}));
    JobStore reopened(path, {}, clock);
    EXPECT_TRUE(must(reopened.find(job.id)) == job);
    EXPECT_EQ(must(store.all()).size(), 1);
    JobStore otherLab(path, "other", clock);
    EXPECT_TRUE(must(otherLab.all()).isEmpty());
    EXPECT_THAT(outcomeOf(await(otherLab.find(job.id))), Says("not-found"));

    must(store.remove(job.id));
    EXPECT_NE(must(store.add(job)).id, job.id);
}

TEST_F(StoredJobs, AreListedEvenIfTheirSenderDied)
{
    must(store.add(fullJob()));
    EXPECT_TRUE(must(store.all()).isEmpty());
    clock.advance(1h);
    EXPECT_EQ(must(store.all()).size(), 1);
}

TEST_F(StoredJobs, OfANewerVersionAreRefusedUntouched)
{
    must(store.add(fullJob()));
    must(must(Database::open(path, {{}}))->execute("PRAGMA user_version = 99"));
    const QByteArray before = contentsOf(path);
    EXPECT_THAT(outcomeOf(await(store.all())), Says("newer"));
    EXPECT_THAT(outcomeOf(await(store.add(fullJob()))), Says("newer"));
    EXPECT_EQ(contentsOf(path), before);
}

} // namespace
} // namespace gpudesk
