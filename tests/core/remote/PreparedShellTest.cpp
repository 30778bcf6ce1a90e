#include "core/remote/PreparedShell.h"

#include "tests/core/remote/Transcript.h"
#include "tests/testlab/TestLab.h"

#include <QDir>

#include <csignal>

namespace gpudesk {
namespace {

const QString modulesInit = "/usr/share/modules/init/bash";

/// A host with the real Environment Modules, and two modules that choose an OpenCL driver each.
struct HostWithModules : testing::Test
{
    void SetUp() override
    {
        if (!QFile::exists(modulesInit))
            GTEST_SKIP() << "Environment Modules is not installed.";
        QDir().mkpath(servers.path("modules/opencl"));
        for (const QByteArray vendor : {"intel", "nvidia"})
            putFile(servers.path("modules/opencl/" + vendor), "#%Module\nsetenv OCL_ICD_VENDORS /opt/" + vendor + '\n');
        putFile(profile(), "echo Welcome; read -r answer\n" + usingModules());
    }

    QString profile() const { return servers.homeOf("gpu1") + "/.bash_profile"; }
    QByteArray usingModules() const { return "module use " + servers.path("modules").toUtf8() + '\n'; }

    TestLab servers{1, "/bin/tcsh"};
    TestClient client{servers, R"([[hosts]]
                                  name = "gpu1"
                                  modules = "opencl/nvidia"
                                  setup = ["export GREETING='hi!'", "if true; then\n umask 027\nfi"]
                                  environments.intel.modules = "opencl/intel"
                                  environments.lost.modules = "no;such"
                                  environments.broken.setup = ["true", "echo Disk full >&2; exit 0"])"};

    Result<QByteArrayList> runIn(const QString &environment)
    {
        Shell *shell = must(client.shells.shellFor(must(client.lab.hosts.first().inEnvironment(environment))));
        return linesOf(*shell, R"(echo "$OCL_ICD_VENDORS $GREETING")");
    }
};

TEST_F(HostWithModules, RunsEveryCommandAfterItsModulesAndSetup)
{
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(must(runIn({})), (QByteArrayList{"/opt/nvidia hi!", "exit 0"}));
    EXPECT_EQ(must(linesOf(client.shell("gpu1"), "umask")).first(), "0027");
}

TEST_F(HostWithModules, SwitchesEnvironmentsOverOneConnection)
{
    EXPECT_EQ(must(runIn("intel")).first(), "/opt/intel ");
    EXPECT_EQ(must(runIn({})).first(), "/opt/nvidia hi!");
    EXPECT_EQ(servers.logged("Accepted publickey"), 1);
}

TEST_F(HostWithModules, NamesTheStepThatFails)
{
    EXPECT_THAT(runIn("lost").error().message, AllOf(Says("\"module load 'no;such'\""), Says("Unable to locate")));
    EXPECT_THAT(runIn("broken").error().message, AllOf(Says("exit 0\", from the lab file"), Says("failed. Disk full")));
}

/// Runs commands where /etc holds a bashrc and nothing for a login.
struct ShellWithOwnEtc : Shell
{
    ShellWithOwnEtc(Shell &real, QString folder) : host(real), etc(std::move(folder)) {}

    std::unique_ptr<Process> start(const QStringList &command) override
    {
        return host.start(QStringList{"unshare", "--map-root-user", "--mount", "sh", "-ec",
                                      R"(mount --bind "$0" /etc; exec "$@")", etc}
                          + command);
    }

    Shell &host;
    QString etc;
};

TEST_F(HostWithModules, FindsTheModuleCommandWhereOnlyEtcBashrcDefinesIt)
{
    QFile::remove(profile());
    QDir().mkpath(servers.path("etc"));
    TestClient plain{servers, R"(hosts = [{name = "gpu1"}])"};
    ShellWithOwnEtc site(plain.shell("gpu1"), servers.path("etc"));
    if (must(Transcript(site, {"true"}).exitStatus()) != 0)
        GTEST_SKIP() << "This system allows no mount namespace.";

    PreparedShell shell(site, client.lab.hosts.first(), 20s);
    EXPECT_THAT(linesOf(shell, "true").error().message, Says("module: command not found"));
    putFile(servers.path("etc/bashrc"), "[ -n \"$PS1\" ] || return\n. " + modulesInit.toUtf8() + '\n' + usingModules());
    EXPECT_EQ(must(linesOf(shell, "echo $OCL_ICD_VENDORS")).first(), "/opt/nvidia");
}

TEST(PreparedShell, AsksTheLoginShellOnceWhichGpusItAssigns)
{
    const TestLab servers;
    const QString logins = servers.homeOf("gpu1") + "/logins";
    putFile(servers.homeOf("gpu1") + "/.bash_profile",
            "printf 'Your GPUs: '; export CUDA_VISIBLE_DEVICES='1, 3'; echo login >>" + logins.toUtf8() + '\n');
    TestClient client{servers, R"(hosts = [{name = "gpu1"}])"};
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(must(linesOf(client.shell("gpu1"), "echo $CUDA_VISIBLE_DEVICES")).first(), "1,3");
    EXPECT_EQ(contentsOf(logins), "login\n");
}

TEST(PreparedShell, TakesThePathAndTheGpusOfACshLogin)
{
    const TestLab servers{1, "/bin/tcsh"};
    putFile(servers.homeOf("gpu1") + "/.login", "setenv CUDA_VISIBLE_DEVICES 2\nsetenv PATH /opt/venv/bin:$PATH\n");
    TestClient client{servers, R"(hosts = [{name = "gpu1"}])"};
    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(must(linesOf(client.shell("gpu1"), "echo $CUDA_VISIBLE_DEVICES ${PATH%%:*}")).first(),
                  "2 /opt/venv/bin");
}

TEST(PreparedShell, OutlivesASetupThatReplacesThePathOrLeavesAJobRunning)
{
    const TestLab servers;
    TestClient client{servers, R"(hosts = [{name = "gpu1", setup = ["sleep 600 & export JOB=$!", "PATH=/nowhere"]}])"};
    EXPECT_EQ(must(linesOf(client.shell("gpu1"), "ls -d /; echo $JOB >~/job")), (QByteArrayList{"/", "exit 0"}));
    const int job = contentsOf(servers.homeOf("gpu1") + "/job").trimmed().toInt();
    ASSERT_GT(job, 0);
    EXPECT_EQ(kill(job, SIGTERM), 0);
}

} // namespace
} // namespace gpudesk
