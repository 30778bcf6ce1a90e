#include "core/bench/RunnerInstall.h"
#include "core/bench/RunnerCall.h"
#include "tests/testlab/TestLab.h"

#include <QDir>

#include <unistd.h>

#include <csignal>

namespace gpudesk {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;

/// A host whose commands start after some shell lines, which may set variables or end in `exec WRAPPER "$@"`.
class AlteredHost final : public Shell
{
public:
    AlteredHost(Shell &shell, QString lines) : m_shell(shell), m_lines(std::move(lines)) {}

    std::unique_ptr<Process> start(const QStringList &command) override
    {
        return m_shell.start(QStringList{"sh", "-ec", m_lines + "\nexec \"$@\"", "sh"} + command);
    }

private:
    Shell &m_shell;
    QString m_lines;
};

constexpr auto noMounts = "This system does not let a user mount in a namespace of their own.";

/// Lines after which the host has mounts that nothing else sees.
QString withMounts(const QString &mounts)
{
    return "exec unshare --map-root-user --mount sh -ec " + shellQuote({mounts + "\nexec \"$@\""}) + " sh \"$@\"";
}

/// The real runner, asking for a C library that no host has, as one from a newer system does.
QByteArray runnerForNewerSystem()
{
    return contentsOf(programPath("gpudesk-runner")).replace("GLIBC_2.17", "GLIBC_2.99");
}

QStringList entriesOf(const QString &folder, const QString &pattern = "*")
{
    return QDir(folder).entryList({pattern}, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

/// An install under way, and what it has reported.
struct Attempt
{
    Attempt(Shell &shell, const QString &host, const QString &lines, const RunnerPackage &package)
        : altered(shell, lines), install(altered, host, package, 120s)
    {
        QObject::connect(&install, &RunnerInstall::preparing, &install,
                         [this](const QString &activity, int done, int total) {
                             activities << (total > 0 ? activity + QString(" %1/%2").arg(done).arg(total) : activity);
                         });
    }

    QString path() const { return must(install.path()); }
    QString outcome() const { return outcomeOf(await(install.path())); }
    bool reaches(const QString &activity) const
    {
        return eventually([&] { return !activities.filter(activity).isEmpty(); });
    }

    AlteredHost altered;
    RunnerInstall install;
    QStringList activities;
};

struct RunnerOnHosts : testing::Test
{
    std::unique_ptr<Attempt> start(const QString &host = "gpu1", const QString &lines = {})
    {
        return std::make_unique<Attempt>(client.shell(host), host, lines, package);
    }

    /// What it took to get a runner.
    QStringList activitiesOf(const QString &host = "gpu1", const QString &lines = {})
    {
        const std::unique_ptr<Attempt> attempt = start(host, lines);
        attempt->path();
        return attempt->activities;
    }

    Result<int> runOnHost(const QString &lines)
    {
        const Promise<int> status;
        const Script script(client.shell("gpu1"), lines.toUtf8(), {});
        QObject::connect(&script, &Script::finished, &script, [=](const Result<int> &exit) { status.resolve(exit); });
        return await(status.reply());
    }

    void prepare(const QString &lines) { ASSERT_EQ(must(runOnHost("set -e\n" + lines)), 0) << lines.toStdString(); }

    bool canMount() { return must(runOnHost("unshare --map-root-user --mount mount -t tmpfs none ~")) == 0; }

    void fakeTool(const QString &host, const QString &name, const QByteArray &script) const
    {
        putFile(servers.path(host + "/bin/" + name), "#!/bin/sh\n" + script + '\n');
    }

    QString inHome() const { return servers.homeOf("gpu1") + "/.cache/gpudesk"; }
    QString inTemporaryFolder() const
    {
        const uint user = QFileInfo(servers.homeOf("gpu1")).ownerId();
        return servers.temporaryFolderOf("gpu1") + "/gpudesk-" + QString::number(user);
    }
    QString sharingTheHome() const { return "export HOME=" + servers.homeOf("gpu1"); }

    TestLab servers{3};
    TestClient client{servers, R"(hosts = [{name = "gpu[1-3]"}])"};
    RunnerPackage package = must(RunnerPackage::load(programPath("gpudesk-runner")));
};

using RunnerPlaces = RunnerOnHosts;

TEST_F(RunnerPlaces, SeveralFirstUsesOfOneHomeEndWithOneRunner)
{
    std::vector<std::unique_ptr<Attempt>> attempts;
    for (const char *host : {"gpu1", "gpu1", "gpu2", "gpu2", "gpu3", "gpu3"})
        attempts.push_back(start(host, sharingTheHome()));
    for (const std::unique_ptr<Attempt> &attempt : attempts)
        EXPECT_EQ(attempt->path(), attempts[0]->path());
    EXPECT_TRUE(contentsOf(attempts[0]->path()) == package.prebuilt);
    EXPECT_EQ(entriesOf(inHome()).size(), 1);
    EXPECT_THAT(entriesOf(QFileInfo(attempts[0]->path()).path()), ElementsAre("gpudesk-runner", "sha256"));
}

TEST_F(RunnerPlaces, AHomeThatIsMissingOrUnusableGivesWayToAPrivateFolder)
{
    const QString missing = servers.temporaryFolderOf("gpu1") + "/missing";
    EXPECT_THAT(start("gpu1", "export HOME=" + missing)->path(), Says(inTemporaryFolder()));
    EXPECT_FALSE(QFile::exists(missing));
    EXPECT_EQ(runTool("stat", {"-c", "%a", inTemporaryFolder()}), "700\n");
    EXPECT_THAT(activitiesOf("gpu1", "export HOME=" + missing), IsEmpty());

    prepare("rm -r $TMPDIR/*; touch ~/.cache");
    EXPECT_THAT(start()->path(), Says(inTemporaryFolder()));
}

TEST_F(RunnerPlaces, NamesWithSpacesAndSignsStayText)
{
    const QString cache = servers.homeOf("gpu1") + "/a b\t$(c) *";
    EXPECT_THAT(start("gpu1", "export XDG_CACHE_HOME=" + shellQuote({cache}))->path(), Says(cache + "/gpudesk/"));
}

TEST_F(RunnerPlaces, RemovesOnlyWhatHasLongBeenIdle)
{
    prepare(R"sh(mkdir -p ~/.cache/gpudesk; cd ~/.cache/gpudesk
        leave() { mkdir $1; touch -d "$2 days ago" $1/gpudesk-runner $1; }
        leave runner-000000000000idle-x86_64 15
        leave runner-000000000000used-x86_64 15; touch -d '13 days ago' runner-*used*
        leave runner-000000000000read-x86_64 15; touch -a runner-*read*/gpudesk-runner
        leave runner-work.killed 2
        leave runner-work.active 0
        leave runner-notes 400)sh");
    const QString folder = QFileInfo(start()->path()).path();
    EXPECT_THAT(entriesOf(inHome()), testing::UnorderedElementsAre(QFileInfo(folder).fileName(), Says("used"),
                                                                   Says("read"), Says("active"), "runner-notes"));

    // A version that is called again is in use, however long ago it came.
    prepare("touch -d '15 days ago' " + folder);
    start()->path();
    EXPECT_EQ(must(runOnHost(QString("[ -n \"$(find %1 -prune -mtime -1)\" ]").arg(folder))), 0);
}

struct RunnerMounts : RunnerOnHosts
{
    void SetUp() override
    {
        if (!canMount())
            GTEST_SKIP() << noMounts;
    }

    /// In the namespace, the user is root.
    QString fallback() const { return servers.temporaryFolderOf("gpu1") + "/gpudesk-0/"; }

    /// The error where the home is full and the system's folders are unfit too, after `lines`.
    QString outcomeWithNoPlace(const QString &lines)
    {
        return start("gpu1", withMounts(R"(mount --bind -o ro /tmp /tmp
                                           mount -t tmpfs -o size=64k none ~
                                           mount -t tmpfs none $TMPDIR
                                           mount -t tmpfs -o noexec none /var/tmp
                                           mount -t tmpfs -o mode=777 none /dev/shm
                                           )"
                                        + lines))
            ->outcome();
    }
};

TEST_F(RunnerMounts, AHomeThatIsFullReadOnlyOrNoexecGivesWay)
{
    for (const QString options : {"size=64k", "nr_inodes=4", "ro", "noexec"}) {
        SCOPED_TRACE(options.toStdString());
        const QString lines = withMounts("mount -t tmpfs -o " + options + " none ~");
        const QString path = start("gpu1", lines)->path();
        EXPECT_THAT(path, Says(fallback()));
        EXPECT_TRUE(contentsOf(path) == package.prebuilt);
        EXPECT_THAT(activitiesOf("gpu1", lines), IsEmpty());
        prepare("rm -r $TMPDIR/*");
    }
}

TEST_F(RunnerMounts, ARunnerInTheHomeServesIfThatIsReadOnlyButNotIfNoexec)
{
    const QString path = start()->path();
    EXPECT_EQ(start("gpu1", withMounts("mount --bind -o ro ~ ~"))->path(), path);

    const std::unique_ptr<Attempt> attempt = start("gpu1", withMounts("mount --bind -o noexec ~ ~"));
    EXPECT_THAT(attempt->path(), Says(fallback()));
    EXPECT_THAT(attempt->activities, ElementsAre("Copying the runner to gpu1"));
}

TEST_F(RunnerMounts, NamesEachPlaceWithItsCause)
{
    EXPECT_THAT(outcomeWithNoPlace("ln -s ~ $TMPDIR/gpudesk-0"),
                AllOf(Says("runner-install: Cannot put gpudesk-runner on gpu1. No folder"),
                      Says(inHome() + ": No space left on device"), Says("gpu1/tmp/gpudesk-0: It is a symbolic link"),
                      Says("\n/var/tmp/gpudesk-0: Programs may not run there"),
                      Says("\n/tmp/gpudesk-0: Read-only file system"),
                      Says("\n/dev/shm/gpudesk-0: Other users could replace it")));
}

TEST_F(RunnerMounts, AvoidsAFolderThatAnotherUserHasMade)
{
    if (geteuid() != 0)
        GTEST_SKIP() << "Only root can make a folder for another user.";
    runTool("mkdir", {"-m", "777", servers.path("theirs")});
    EXPECT_THAT(
        outcomeWithNoPlace("mkdir $TMPDIR/gpudesk-0; mount --bind " + servers.path("theirs") + " $TMPDIR/gpudesk-0"),
        Says("gpu1/tmp/gpudesk-0: It is not a folder of yours"));
}

/// Hosts on which the prebuilt runner does not start.
struct RunnerBuilds : RunnerOnHosts
{
    RunnerBuilds()
    {
        package.prebuilt = runnerForNewerSystem();
        prepare("touch ~/builds");
    }

    /// Replaces the sources with these files and the real build script, unless they bring their own.
    void packSources(const QMap<QString, QByteArray> &files)
    {
        const QTemporaryDir folder;
        for (const QString name : {"build.sh", "trial.cpp"})
            putFile(folder.filePath(name), contentsOf(sourcePath("kernels/bundle/" + name)));
        for (auto file = files.begin(); file != files.end(); ++file)
            putFile(folder.filePath(file.key()), *file);
        package.sources = runTool("tar", {"-cz", "-C", folder.path(), "."});
    }

    void packProgram(const QByteArray &source)
    {
        packSources({{"main.cpp", source},
                     {"other.cpp", "#error This is for another machine.\n"},
                     {"parts/list", "main any main.cpp\nmain vax other.cpp\n"},
                     {"parts/main.flags", "'-DSTATUS=0'\n"}});
    }

    /// A build that is logged in ~/builds, and waits in a child process while ~/hold exists.
    void packStandIn(const QByteArray &runner = "true")
    {
        packSources({{"runner", "#!/bin/sh\n" + runner + '\n'}, {"build.sh", R"(echo $$ $PPID >>~/builds
            echo 1 2
            sh -c 'while [ -e "$0" ]; do sleep 0.1; done' ~/hold
            cp runner gpudesk-runner)"}});
    }

    std::unique_ptr<Attempt> startHeldBuild()
    {
        packStandIn();
        prepare("touch ~/hold");
        std::unique_ptr<Attempt> attempt = start();
        EXPECT_TRUE(attempt->reaches("Building the runner on gpu1 1/2"));
        EXPECT_TRUE(eventually([&] { return isBuilding(); }));
        return attempt;
    }

    void expectNoTraceOfTheBuild()
    {
        EXPECT_TRUE(eventually([&] { return !isBuilding() && entriesOf(inHome()).size() == 1; }, 30s));
        prepare("rm ~/hold");
        EXPECT_THAT(activitiesOf(), AllOf(Contains(Says("Building")), Each(Not(Says("Waiting")))));
    }

    /// Lines that leave the host with the usual tools and no compiler.
    QString withoutCompilers()
    {
        if (!entriesOf("/opt/rh").isEmpty())
            throw std::runtime_error("The compilers in /opt/rh cannot be hidden.");
        prepare("mkdir -p ~/tools; ln -sf /usr/bin/* ~/tools; rm ~/tools/*++*");
        return "PATH=" + servers.path("gpu1/bin") + ":$HOME/tools";
    }

    bool isBuilding() const { return isProcessRunning(servers.homeOf("gpu1") + "/hold"); }
    QByteArray buildLog() const { return contentsOf(servers.homeOf("gpu1") + "/builds"); }
    qsizetype buildCount() const { return buildLog().count('\n'); }
};

TEST_F(RunnerBuilds, TheRealSourcesMakeARunnerThatMeasures)
{
    const RunnerAccess access{client.lab, client.shells, client.data.filePath("gpudesk-runner")};
    putFile(access.localRunner, package.prebuilt);
    putFile(access.localRunner + "-sources.tar.gz", package.sources);

    RunnerCall call(access, client.lab.hosts[0], {"bench", "scale", "--backend", "cpu", "--size", "4096", "--quick"});
    QList<int> steps;
    QMap<QString, QJsonObject> messages;
    bool isOver = false;
    QObject::connect(&call, &RunnerCall::preparing, &call, [&](const QString &, int done) { steps << done; });
    QObject::connect(&call, &RunnerCall::messageReceived, &call,
                     [&](const QString &type, const QJsonObject &message) { messages[type] = message; });
    call.outcome().then(&call, [&](const Result<> &) { isOver = true; });
    ASSERT_TRUE(eventually([&] { return isOver; }, 1h));
    must(call.outcome());

    EXPECT_TRUE(std::ranges::is_sorted(steps));
    EXPECT_GT(steps.last(), 1);
    EXPECT_EQ(messages["hello"]["version"], GPUDESK_VERSION);
    EXPECT_EQ(messages["result"]["verified"], true);
    const RunnerAccess prebuilt{client.lab, client.shells, programPath("gpudesk-runner")};
    EXPECT_EQ(must(RunnerCall::ask(access, client.lab.hosts[0], "workloads", &call)),
              must(RunnerCall::ask(prebuilt, client.lab.localHost(), "workloads", &call)));
    EXPECT_THAT(activitiesOf(), IsEmpty());
}

TEST_F(RunnerBuilds, TheSourcesHoldNothingOfThisComputer)
{
    const QString archive = programPath("gpudesk-runner-sources.tar.gz");
    EXPECT_EQ(package.sources.mid(4, 4), QByteArray(4, 0)); // gzip's time stamp
    EXPECT_THAT(runTool("tar", {"--utc", "-tvf", archive}).trimmed().split('\n'),
                Each(AllOf(Says("-rw-r--r-- 0/0"), Says("1970-01-01 00:00"))));
    EXPECT_THAT(runTool("tar", {"-xOf", archive, "--wildcards", "parts/*", "generated/*.cpp"}),
                AllOf(Says("kernels/runner/main.cpp"), Not(Says(sourcePath(""))), Not(Says("-march"))));
}

TEST_F(RunnerBuilds, CopiesAndBuildsOnlyOnce)
{
    packStandIn();
    EXPECT_THAT(activitiesOf().mid(0, 3), ElementsAre("Copying the runner to gpu1", Says("sources"), Says("Building")));
    EXPECT_THAT(activitiesOf(), IsEmpty());
    EXPECT_EQ(buildCount(), 1);
}

TEST_F(RunnerBuilds, SaysWhatToAskForWithNoCompilerOrAnOldOne)
{
    const QString lines = withoutCompilers();
    EXPECT_THAT(start("gpu1", lines)->outcome(),
                AllOf(Says("runner-failed:"), Says("does not start on gpu1"), Says("GLIBC_2.99"),
                      Says("no C++ compiler"), Says("install g++ 9 or newer")));

    fakeTool("gpu1", "g++", R"([ "$1" != --version ] || exec echo 'g++ 4.8.5'; exec /usr/bin/g++ "$@" -std=c++11)");
    const std::unique_ptr<Attempt> attempt = start("gpu1", lines);
    EXPECT_THAT(attempt->outcome(), AllOf(Says("too old"), Says("g++ 4.8.5"), Says("install g++ 9 or newer")));
    EXPECT_THAT(attempt->activities, Not(Contains("Copying the runner to gpu1")));
}

TEST_F(RunnerBuilds, FindsANumberedCompilerThatHasNoStaticLibrary)
{
    packProgram("int main() { return STATUS; }");
    fakeTool("gpu1", "g++", "exit 1");
    fakeTool("gpu1", "g++-11", R"(case $* in *-static-libstdc++*) exit 1 ;; esac; exec /usr/bin/g++ "$@")");
    EXPECT_EQ(start("gpu1", withoutCompilers())->outcome(), "ok");
}

TEST_F(RunnerBuilds, AFailureQuotesTheCompilerAndLeavesNothing)
{
    packProgram("int main() { return undeclaredName; }");
    EXPECT_THAT(start()->outcome(),
                AllOf(Says("Building one there failed"), Says("main.cpp:1"), Says("undeclaredName")));
    packStandIn("echo No such library >&2; exit 127");
    EXPECT_THAT(start()->outcome(), Says("does not start either (No such library)"));
    package.sources.clear();
    EXPECT_THAT(start()->outcome(), Says("sources to build one there are missing"));
    EXPECT_EQ(entriesOf(inHome()).size(), 1);
}

TEST_F(RunnerBuilds, MovesOnFromAHomeThatIsTooSmallOrFillsUp)
{
    if (!canMount())
        GTEST_SKIP() << noMounts;
    packSources({{"build.sh", R"(echo >>$TMPDIR/builds
        case $PWD in ~/*) head -c 100M /dev/zero >object || exit 1 ;; esac
        echo '#!/bin/sh' >gpudesk-runner; chmod +x gpudesk-runner)"}});
    const auto buildsWithAHomeOf = [&](const QString &size) {
        prepare("rm -rf $TMPDIR/*");
        EXPECT_THAT(start("gpu1", withMounts("mount -t tmpfs -o size=" + size + " none ~"))->path(),
                    Says(servers.temporaryFolderOf("gpu1")));
        return contentsOf(servers.temporaryFolderOf("gpu1") + "/builds").count('\n');
    };
    const int roomForThePrebuiltMib = int(package.prebuilt.size() >> 20) + 2;
    EXPECT_EQ(buildsWithAHomeOf(QString("%1M").arg(roomForThePrebuiltMib)), 1);
    EXPECT_EQ(buildsWithAHomeOf(QString("%1M").arg(roomForThePrebuiltMib + 60)), 2);
}

TEST_F(RunnerBuilds, HostsOfDifferentSystemsShareAHome)
{
    packStandIn();
    fakeTool("gpu2", "uname", R"([ "$1" != -m ] || exec echo riscv64; exec /bin/uname "$@")");
    fakeTool("gpu3", "getconf", "echo glibc 2.17");
    EXPECT_THAT(activitiesOf("gpu2", sharingTheHome()), Not(Contains("Copying the runner to gpu2")));

    QSet<QString> paths;
    for (const char *host : {"gpu1", "gpu2", "gpu3", "gpu1", "gpu2", "gpu3"})
        paths << start(host, sharingTheHome())->path();
    EXPECT_THAT(paths.values(), AllOf(Contains(Says("-riscv64-")), Contains(Says("-glibc2.17/"))));
    EXPECT_EQ(paths.size(), 3);
    EXPECT_EQ(buildCount(), 3);
}

TEST_F(RunnerBuilds, AHostThatOnlyLooksTheSameBuildsItsOwn)
{
    // Each runner starts only on the host that built it.
    packSources({{"build.sh", R"(echo >>~/builds
        printf '#!/bin/sh\n[ $PATH = %s ]\n' $PATH >gpudesk-runner; chmod +x gpudesk-runner)"}});
    const QString first = start()->path();
    EXPECT_NE(start("gpu2", sharingTheHome())->path(), first);
    EXPECT_EQ(start()->path(), first);
    EXPECT_THAT(activitiesOf("gpu2", sharingTheHome()), IsEmpty());
    EXPECT_EQ(buildCount(), 2);
}

TEST_F(RunnerBuilds, FirstUsesAtOnceShareOneBuild)
{
    const std::unique_ptr<Attempt> first = startHeldBuild();
    const std::unique_ptr<Attempt> sameHost = start();
    const std::unique_ptr<Attempt> otherHost = start("gpu2", sharingTheHome());
    ASSERT_TRUE(sameHost->reaches("Waiting for another build of the runner for gpu1 1/2"));
    ASSERT_TRUE(otherHost->reaches("Waiting"));
    prepare("rm ~/hold");
    EXPECT_EQ(sameHost->path(), first->path());
    EXPECT_EQ(otherHost->path(), first->path());
    EXPECT_EQ(buildCount(), 1);
    EXPECT_EQ(entriesOf(inHome()).size(), 2);
}

TEST_F(RunnerBuilds, CancellingEndsTheBuild)
{
    startHeldBuild().reset();
    expectNoTraceOfTheBuild();
}

TEST_F(RunnerBuilds, ALostConnectionEndsTheBuild)
{
    const std::unique_ptr<Attempt> attempt = startHeldBuild();
    servers.signalConnections(SIGKILL);
    EXPECT_THAT(attempt->outcome(), Says("unreachable:"));
    expectNoTraceOfTheBuild();
}

TEST_F(RunnerBuilds, TheLockOfACrashedBuildIsTakenOver)
{
    const std::unique_ptr<Attempt> crashed = startHeldBuild();
    const QByteArrayList builderAndScript = buildLog().trimmed().split(' ');
    ASSERT_EQ(builderAndScript.size(), 2);
    prepare(QString("kill -s KILL -- %2 -%1; rm ~/hold").arg(builderAndScript[0], builderAndScript[1]));
    EXPECT_NE(crashed->outcome(), "ok");
    ASSERT_EQ(entriesOf(inHome(), "*.lock").size(), 1);

    EXPECT_THAT(activitiesOf(), AllOf(Contains(Says("Waiting")), Contains(Says("Building"))));
    EXPECT_THAT(entriesOf(inHome(), "*.lock"), IsEmpty());
}

} // namespace
} // namespace gpudesk
