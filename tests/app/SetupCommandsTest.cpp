#include "tests/app/CommandsFixture.h"

#include <QDir>

namespace gpudesk {
namespace {

struct SetupCommands : Commands
{
    /// With no --lab, as somebody starts who was handed no lab file.
    Outcome withoutLab(const QStringList &arguments) const
    {
        const std::unique_ptr<QProcess> process = prepare("--json");
        process->setArguments(process->arguments().mid(2) + arguments);
        process->start();
        return finish(*process);
    }

    QString states() const
    {
        QStringList words;
        for (const auto &host : withoutLab({"status"})["hosts"].toArray()) {
            if (host.toObject()["name"] != "local")
                words << host.toObject()["name"].toString() + ' ' + host.toObject()["state"].toString();
        }
        return words.join(", ");
    }

    /// "passed passed failed not-reached …"
    static QString resultsOf(const Outcome &checkup)
    {
        QStringList words;
        for (const auto &step : checkup["steps"].toArray())
            words << step.toObject()["result"].toString();
        return words.join(' ');
    }
};

TEST_F(SetupCommands, AddHostsAndOpenALabFileForLaterCommands)
{
    EXPECT_EQ(withoutLab({"setup", "--add", "gpu[1-2]", "gpu3"}).status, 0);
    EXPECT_EQ(withoutLab({"setup", "--remove", "gpu3"})["hosts"], QJsonArray{"gpu[1-2]"});
    EXPECT_EQ(states(), "gpu1 ok, gpu2 ok");
    EXPECT_EQ(withoutLab({"setup", "--add", "a$(b)"}).failure(), "2 bad-arguments");

    const QByteArray labFile = contentsOf(data.filePath("lab.toml"));
    EXPECT_EQ(withoutLab({"setup", "--open", "lab.toml", "--login", "stranger"}).status, 0);
    EXPECT_EQ(states(), "gpu1 login-failed, gpu2 login-failed, gpu3 login-failed");
    EXPECT_GT(servers.logged("stranger"), 0);
    EXPECT_EQ(contentsOf(data.filePath("lab.toml")), labFile);

    QFile::remove(data.filePath("lab.toml"));
    EXPECT_THAT(withoutLab({"status"})["error"]["message"].toString(), Says("gpudesk setup --open"));
    EXPECT_EQ(withoutLab({"setup", "--open", ""}).status, 0);
    EXPECT_EQ(states(), "gpu1 ok, gpu2 ok");
}

TEST_F(SetupCommands, DoctorPassesAHealthyHostAndNamesTheStepThatFails)
{
    const Outcome healthy = json("doctor gpu1");
    EXPECT_EQ(healthy.status, 0) << healthy.output.toStdString();
    EXPECT_EQ(resultsOf(healthy), "passed passed passed passed passed passed passed");
    EXPECT_THAT(healthy["route"].toString(), Says(QString(":%1").arg(servers.port())));

    servers.setNvidiaSmi("gpu2", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18");
    EXPECT_EQ(resultsOf(json("doctor gpu2")), "passed passed passed passed passed failed passed");

    // An empty label is no name to any resolver, so nothing is asked of the network.
    servers.configureSsh("Host nameless\n HostName a..b\nHost shut\n HostName 127.0.0.1\n Port "
                         + QByteArray::number(unusedPort()) + '\n');
    setLab(QString(R"(hosts = [{name = "nameless"}, {name = "shut"}, {name = "stranger", ssh = "stranger@gpu1"},
                               {name = "changed", ssh = "gpu1", host_key = "%1"}, {name = "gpu1", setup = "false"}])")
               .arg(QString(contentsOf(servers.path("id.pub")).trimmed())));
    const std::pair<const char *, const char *> cases[] = {
        {"nameless", "name"}, {"shut", "port"}, {"changed", "key"}, {"stranger", "login"}, {"gpu1", "shell"}};
    for (const auto &[host, step] : cases) {
        const Outcome checkup = json(QString("doctor ") + host);
        EXPECT_EQ(checkup.failure(), "1 check-failed") << host;
        EXPECT_EQ(checkup["failed_step"].toString(), step) << checkup.output.toStdString();
        EXPECT_TRUE(resultsOf(checkup).endsWith("not-reached"));
    }
    EXPECT_EQ(json("doctor gpu1 --offline").failure(), "1 offline");
}

TEST_F(SetupCommands, ModulesSwitchBetweenOpenClDrivers)
{
    if (!QFile::exists("/usr/share/modules/init/bash"))
        GTEST_SKIP() << "Environment Modules is not installed.";
    QDir().mkpath(servers.path("modules/opencl"));
    putFile(servers.path("modules/opencl/pocl"), "#%Module\nsetenv OCL_ICD_VENDORS libpocl.so.2\n");
    putFile(servers.path("modules/opencl/none"),
            "#%Module\nsetenv OCL_ICD_VENDORS " + servers.path("modules").toUtf8() + '\n');
    putFile(servers.homeOf("gpu1") + "/.bash_profile", "module use " + servers.path("modules").toUtf8() + '\n');
    setLab(R"(hosts = [{name = "gpu1", modules = "opencl/none", environments.pocl.modules = "opencl/pocl"}])");

    EXPECT_THAT(run("devices gpu1").output, Not(Says("Portable Computing Language")));
    EXPECT_THAT(run("devices gpu1 --environment pocl").output,
                AllOf(Says("Portable Computing Language"), Says("Most items in a work-group")));
    const Outcome bench = json("bench scale --size 64 --quick --host gpu1 --backend opencl --environment pocl");
    EXPECT_EQ(bench["results"][0]["verified"], true) << bench.output.toStdString();
    EXPECT_EQ(bench["environment"], "pocl");
    EXPECT_EQ(json("devices gpu1 --environment intel").failure(), "2 bad-arguments");
}

} // namespace
} // namespace gpudesk
