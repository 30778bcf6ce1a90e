#include "core/base/SharedHome.h"

#include "core/base/Database.h"
#include "tests/app/CommandsFixture.h"
#include "tests/testlab/JobKeepers.h"

#include <future>

namespace gpudesk {
namespace {

/// Desktops of different names, with one home folder.
struct OneHome : Commands
{
    ~OneHome() override { endJobsIn(data.path()); }

    std::unique_ptr<QProcess> startOn(const QString &computer, const QString &commandLine) const
    {
        std::unique_ptr<QProcess> process = prepare(commandLine + " --json");
        QProcessEnvironment environment = process->processEnvironment();
        environment.insert("LD_PRELOAD", "libnss_wrapper.so");
        environment.insert("NSS_WRAPPER_HOSTNAME", computer);
        environment.insert("HOME", data.path());
        process->setProcessEnvironment(environment);
        process->start();
        return process;
    }

    Outcome on(const QString &computer, const QString &commandLine) const
    {
        return finish(*startOn(computer, commandLine));
    }

    void useOwnGpus() const
    {
        setLab(QString(R"(hosts = [{name = "local", gpu_tool = "%1"}])").arg(servers.path("gpu1/bin/nvidia-smi")));
    }

    static QStringList hostsIn(const QJsonValue &list)
    {
        QStringList hosts;
        for (const auto &entry : list.toArray())
            hosts << entry.toObject()["host"].toString();
        return hosts;
    }
};

TEST_F(OneHome, KeepsWhatManyComputersWriteAtOnce)
{
    constexpr int computers = 8;
    const QString tomorrow = formatIso(SystemClock().now() + 24h);
    setLab(R"(hosts = [{name = "gpu1", gpus = ["8x A100"]}])");
    std::vector<std::unique_ptr<QProcess>> processes;
    for (int i = 0; i < computers; ++i) {
        const QString computer = QString("des%1").arg(i);
        processes.push_back(startOn(computer, QString("setup --add own%1").arg(i)));
        processes.push_back(
            startOn(computer, QString("--offline book gpu1 --gpus %1 --for 1h --from %2").arg(i).arg(tomorrow)));
    }
    for (const std::unique_ptr<QProcess> &process : processes)
        EXPECT_EQ(finish(*process).failure(), "0 ");
    EXPECT_EQ(json("setup")["hosts"].toArray().size(), computers);
    EXPECT_EQ(json("bookings --offline")["bookings"].toArray().size(), computers);
}

TEST_F(OneHome, HasALocalHostForEachComputer)
{
    useOwnGpus();
    const QString book = "book local --gpus 1 --from now --for 1h";
    EXPECT_EQ(on("des1", book).failure(), "0 ");
    EXPECT_EQ(on("des2", book).failure(), "0 ");
    EXPECT_EQ(on("des1.lab.example", book).failure(), "3 overlap");
    EXPECT_EQ(hostsIn(on("des1", "bookings")["bookings"]), (QStringList{"local", "local@des2"}));
    EXPECT_EQ(hostsIn(on("des2", "bookings")["bookings"]), (QStringList{"local@des1", "local"}));
    EXPECT_EQ(on("des2", "log --host local")["entries"].toArray().size(), 1);
}

TEST_F(OneHome, GivesAnOldLedgersLocalHostToTheFirstComputerThatOpensIt)
{
    useOwnGpus();
    const QString path = data.filePath("state/ledger.sqlite");
    putFile(path, contentsOf(sourcePath("tests/data/ledger-format-1.sqlite")));
    for (const char *table : {"gpus", "bookings"})
        must(must(Database::open(path, {Database::Migration()}))
                 ->execute(QString("UPDATE %1 SET host = 'local'").arg(table)));

    const QString list = "bookings --from 2027-01-01T00:00";
    EXPECT_EQ(hostsIn(on("des1", list)["bookings"]), QStringList(2, "local"));
    const QJsonValue elsewhere = on("des2", list)["bookings"][0];
    EXPECT_EQ(elsewhere["host"], "local@des1");
    EXPECT_EQ(elsewhere["gpus"], (QJsonArray{0, 2}));
}

TEST_F(OneHome, LeavesAnotherComputersJobToIt)
{
    useOwnGpus();
    const QString later = formatIso(SystemClock().now() + 24h);
    const QString id = on("des1", "book local --gpus 1 --for 1h --from " + later)["booking"]["id"].toString();
    ASSERT_EQ(on("des1", "job start true --booking " + id).failure(), "0 ");

    const QJsonValue elsewhere = on("des2", "job list")["jobs"][0];
    EXPECT_EQ(elsewhere["host"], "local@des1");
    EXPECT_EQ(elsewhere["state"], "waiting");
    EXPECT_THAT(on("des2", "job stop 1")["error"]["message"].toString(), Says("on the computer des1"));
    EXPECT_EQ(on("des1", "job stop 1")["job"]["state"], "stopped");
}

TEST_F(OneHome, DoesNotTakeAnotherComputersRunForItsOwn)
{
    const QString id = on("des1", "bench reduce --backend cpu --size 1000 --quick")["run"].toString();
    EXPECT_EQ(on("des2", "results list")["runs"][0]["computer"], "des1");
    EXPECT_THAT(on("des2", "results repeat " + id)["error"]["message"].toString(), Says("another computer"));
    EXPECT_EQ(on("des1", "results repeat " + id).failure(), "0 ");
}

TEST(KnownHostsInOneHome, AreAppendedToInTurn)
{
    const QTemporaryDir folder;
    HostTrust trust(folder.filePath("known_hosts"));
    std::future<Result<>> trusted;
    {
        const FileLock otherComputers = must(FileLock::take(trust.path()));
        trusted = std::async(std::launch::async, [&] { return trust.trust({"a", "a", {"ssh-ed25519", "AAAA"}, {}}); });
        EXPECT_EQ(trusted.wait_for(200ms), std::future_status::timeout);
        putFile(trust.path(), "b ssh-ed25519 BBBB\n");
    }
    must(trusted.get());
    EXPECT_EQ(contentsOf(trust.path()), "b ssh-ed25519 BBBB\na ssh-ed25519 AAAA\n");
}

TEST_F(OneHome, UsesTheComputersLabUnlessItHasItsOwn)
{
    putFile(data.filePath("etc.toml"), R"(hosts = [{name = "gpu1"}])");
    const auto firstHost = [this] {
        const std::unique_ptr<QProcess> process = prepare("status --json");
        process->setArguments(process->arguments().mid(2));
        QProcessEnvironment environment = process->processEnvironment();
        environment.insert("GPUDESK_SYSTEM_LAB", data.filePath("etc.toml"));
        environment.insert("XDG_CONFIG_HOME", data.filePath("config"));
        process->setProcessEnvironment(environment);
        process->start();
        return finish(*process)["hosts"][0]["name"].toString();
    };
    EXPECT_EQ(firstHost(), "gpu1");
    putFile(data.filePath("config/gpudesk/lab.toml"), R"(hosts = [{name = "gpu2"}])");
    EXPECT_EQ(firstHost(), "gpu2");
}

} // namespace
} // namespace gpudesk
