#include "core/inventory/FactsProbe.h"
#include "tests/core/inventory/Polling.h"

#include <QDir>
#include <QLocalServer>

namespace gpudesk {
namespace {

struct Facts : Polling
{
    HostFacts factsWith(const QStringList &environment, const QStringList &scratch = {}, Seconds timeout = 1min)
    {
        poller();
        PrefixedShell shell(client->shell("gpu1"), QStringList{"env"} + environment);
        QObject parent;
        return must(askForFacts(shell, scratch, timeout, &parent));
    }

    QString home(const QString &relative = {}) const { return servers.homeOf("gpu1") + relative; }
};

TEST_F(Facts, PackagesAreReadFromTheirMetadataAndNeverImported)
{
    if (!QFile::exists("/usr/bin/python3"))
        GTEST_SKIP() << "This computer has no /usr/bin/python3.";
    putFile(home("/py/tensorflow_gpu-2.4.1.dist-info/METADATA"), "Metadata-Version: 2.1\nVersion: 2.4.1\n");
    putFile(home("/py/tensorflow_estimator-9.dist-info/METADATA"), "Version: 9\n");
    putFile(home("/py/torch.egg-info/PKG-INFO"), "Name: torch\nVersion: 2.1.0+cu118\n");
    putFile(home("/py/virtualenv-20.1.dist-info/METADATA"), "Version: 20.1\n");
    for (const QString package : {"tensorflow", "torch"})
        putFile(home("/py/" + package + ".py"), "open('" + home("/imported").toUtf8() + "', 'w')\n");

    const HostFacts facts = factsWith({"PYTHONPATH=" + home("/py")});
    EXPECT_THAT(facts.versionsOf("tensorflow"), AllOf(Contains("2.4.1"), Not(Contains("9"))));
    EXPECT_THAT(facts.versionsOf("pytorch"), Contains("2.1.0+cu118"));
    EXPECT_THAT(facts.versionsOf("virtualenv"), Contains("20.1"));
    EXPECT_THAT(facts.versionsOf("python"), Contains(QString(runTool("/usr/bin/python3", {"-V"})).mid(7).trimmed()));
    EXPECT_FALSE(QFile::exists(home("/imported")));
    EXPECT_EQ(HostFacts::fromJson(facts.toJson()).toJson(), facts.toJson());
}

TEST_F(Facts, ToolkitsAndMatlabAreFoundWithoutStartingMatlab)
{
    putFile(home("/cuda a/bin/nvcc"), "#!/bin/sh\necho 'Cuda compilation tools, release 11.8, V11.8.89'\n");
    putFile(home("/runtime/version.txt"), "CUDA Version 10.2.89\n");
    putFile(home("/matlab/bin/matlab"), "#!/bin/sh\ntouch " + home("/started").toUtf8() + '\n');
    putFile(home("/matlab/VersionInfo.xml"), "<release>R2023b</release>\n");
    QFile::link(home("/cuda a/bin/nvcc"), servers.path("gpu1/bin/nvcc"));
    QFile::link(home("/matlab/bin/matlab"), servers.path("gpu1/bin/matlab"));

    const HostFacts facts = factsWith({"CUDA_HOME=" + home("/runtime")});
    EXPECT_THAT(facts.software, Contains(Software{"cuda", "11.8.89", home("/cuda a")}));
    EXPECT_THAT(facts.versionsOf("cuda"), Contains("10.2.89"));
    EXPECT_THAT(facts.versionsOf("matlab"), Contains("R2023b"));
    EXPECT_FALSE(QFile::exists(home("/started")));
    EXPECT_EQ(facts.kernel, QSysInfo::kernelVersion());
}

TEST_F(Facts, OpenClPlatformsHaveTheirNamesAndVersions)
{
    if (!QFile::exists("/etc/OpenCL/vendors/pocl.icd") || !QFile::exists("/usr/bin/python3"))
        GTEST_SKIP() << "This computer lacks PoCL or /usr/bin/python3.";
    EXPECT_THAT(factsWith({}).software, Contains(Software{"opencl", "3.0", "Portable Computing Language"}));
    putTool("gpu1", "python3", "exit 1");
    EXPECT_THAT(factsWith({}).software, Contains(Software{"opencl", "", "/etc/OpenCL/vendors/pocl.icd"}));
}

TEST_F(Facts, DockerIsForThoseWhoMayWriteToItsSocket)
{
    putTool("gpu1", "docker", R"([ "$1" = --version ] && echo 'Docker version 24.0.7, build afdd53b')");
    const QStringList environment{"DOCKER_HOST=unix://" + home("/socket")};
    EXPECT_EQ(factsWith(environment).docker, DockerAccess::Stopped);
    QLocalServer daemon;
    ASSERT_TRUE(daemon.listen(home("/socket")));
    runTool("chmod", {"444", home("/socket")});
    EXPECT_EQ(factsWith(environment).docker, DockerAccess::Denied);
    runTool("chmod", {"666", home("/socket")});
    const HostFacts facts = factsWith(environment);
    EXPECT_EQ(facts.docker, DockerAccess::Allowed);
    EXPECT_EQ(facts.versionsOf("docker"), QStringList{"24.0.7"});
}

TEST_F(Facts, EnvironmentModulesAreListed)
{
    if (!QFile::exists("/usr/share/modules/init/bash"))
        GTEST_SKIP() << "This computer has no Environment Modules.";
    for (const QString module : {"cuda/11.8", "cuda/12.2"})
        putFile(home("/modules/" + module), "#%Module\n");
    putFile(home("/modules/cuda/.version"), "#%Module\nset ModulesVersion 11.8\n");
    putFile(home("/.profile"), "echo Welcome\n. /usr/share/modules/init/bash\nexport MODULEPATH=~/modules\n");
    EXPECT_EQ(factsWith({}).modules, QStringList({"cuda/11.8", "cuda/12.2"}));
}

TEST_F(Facts, AHungMountCostsOnlyItsOwnFigure)
{
    for (const QString folder : {"/hung", "/it's $(here)"})
        QDir().mkpath(home(folder));
    putTool("gpu1", "df", R"(case $* in *hung) exec sleep 600 ;; esac; exec /bin/df "$@")");
    const HostFacts facts = factsWith({}, {home("/hung"), home("/it's $(here)"), "/no/such"}, 10s);
    ASSERT_EQ(facts.folders.size(), 4);
    EXPECT_EQ(facts.folders[0].path, home());
    EXPECT_GT(facts.folders[0].freeMib, 0);
    EXPECT_EQ(facts.folders[1].state, Folder::State::NoAnswer);
    EXPECT_EQ(facts.folders[2].totalMib, facts.folders[0].totalMib);
    EXPECT_EQ(facts.folders[3].state, Folder::State::Missing);
}

TEST_F(Facts, ReadingsGoOnMeanwhileAndNeverLookAtAFolder)
{
    putTool("gpu1", "df", R"(cd; echo >> calls; until [ -e go ]; do sleep 0.1; done; exec /bin/df "$@")");
    poller().startWatching();
    ASSERT_TRUE(eventually([&] { return QFile::exists(home("/calls")); }));
    const HostSnapshot meanwhile = ask("gpu1");
    EXPECT_EQ(meanwhile.state, HostState::Ok);
    EXPECT_FALSE(meanwhile.facts);
    putFile(home("/go"), {});
    ASSERT_TRUE(eventually([&] { return source->snapshot("gpu1").facts.has_value(); }));
    EXPECT_TRUE(ask("gpu1").system.cpuPercent);
    ask("gpu1");
    EXPECT_EQ(contentsOf(home("/calls")).size(), 1);
}

struct LastKnown : Polling
{
    const QString offlineLab = "offline = true\nhosts = [{name = \"gpu[1-2]\"}]";

    QString cacheFile() const { return QDir(cache.path()).entryInfoList({"*.json"}).at(0).filePath(); }
};

TEST_F(LastKnown, OutlivesARestartAndIsKeptApartFromThePresent)
{
    ask("gpu1");
    must(source->refreshFacts("gpu1"));
    clock.advance(1min);
    servers.setGpus("gpu1", 3);
    ask("gpu1");
    clock.advance(3h);

    poller(offlineLab);
    const HostSnapshot snapshot = ask("gpu1");
    EXPECT_EQ(snapshot.state, HostState::Offline);
    EXPECT_EQ(snapshot.gpus.size(), 0);
    EXPECT_EQ(snapshot.latest().gpus.size(), 3);
    EXPECT_EQ(snapshot.toJson()["last_known"].toObject()["age_s"], 3 * 3600);
    EXPECT_EQ(snapshot.facts.value().takenAt, testNow);
    EXPECT_THAT(contentsOf(cacheFile()), Not(Says("inventory-tests"))) << "No command line is stored.";
    EXPECT_FALSE(ask("gpu2").lastKnown);

    poller(R"(offline = true
              hosts = [{name = "gpu1", ssh = "gpu2"}])");
    EXPECT_FALSE(ask("gpu1").lastKnown) << "That is another machine.";
}

TEST_F(LastKnown, ADamagedFileIsReplacedAndANewerOneLeftAlone)
{
    ask("gpu1");
    for (const QByteArray contents : {R"({"format": 1, "sta)", R"({"format": 2, "state": "ok"})"}) {
        poller(offlineLab);
        putFile(cacheFile(), contents);
        EXPECT_FALSE(ask("gpu1").lastKnown);
        poller();
        EXPECT_EQ(ask("gpu1").state, HostState::Ok);
        source.reset();
        EXPECT_EQ(contentsOf(cacheFile()) == contents, contents.contains('2'));
    }
}

} // namespace
} // namespace gpudesk
