#include "tests/app/CommandsFixture.h"

namespace gpudesk {
namespace {

QString hostNames(const Outcome &outcome)
{
    QStringList names;
    for (const auto &host : outcome["hosts"].toArray())
        names << host.toObject().value("name").toString();
    return names.join(' ');
}

TEST_F(Commands, StatusFiltersAndSortsByReadingsAndBookings)
{
    servers.setGpus("gpu1", 1);
    servers.setGpus("gpu3", 4);
    const Outcome free = json("status --free --memory 80G --model h100 --sort free");
    EXPECT_EQ(hostNames(free), "gpu3 gpu2");
    EXPECT_EQ(free["hosts"][1]["matching_gpus"], QJsonArray{1});
    ASSERT_EQ(run("book gpu2 --gpus 1 --from now --for 1h --user anna").status, 0);
    EXPECT_EQ(hostNames(json("status --free")), "gpu3");
    EXPECT_EQ(json("status --user anna")["hosts"][0]["gpus"][1]["state"], "booked");
    EXPECT_THAT(run("status --cuda 7.5").output, Says("No host matches"));
    EXPECT_EQ(json("status --sort size").failure(), "2 bad-arguments");
    EXPECT_EQ(json("status --memory lots").failure(), "2 bad-arguments");
}

TEST_F(Commands, StatusOfflineShowsTheLastKnownStateAndNothingAsFree)
{
    EXPECT_THAT(run("status --details gpu3").output,
                AllOf(Says("117 of 700 W"), Says(servers.homeOf("gpu3")), Says("declares 4× A100")));
    const QJsonValue host = json("status --offline gpu3")["hosts"][0];
    EXPECT_EQ(host["state"], "offline");
    EXPECT_EQ(host["gpus"], QJsonArray());
    EXPECT_EQ(host["last_known"]["gpus"][1]["name"], "NVIDIA H100 80GB HBM3");
    EXPECT_EQ(host["facts"]["storage"][0]["kind"], "home");
    EXPECT_THAT(run("status --offline").output, AllOf(Says("H100"), Says("Last known state, from"), Not(Says("free"))));
    EXPECT_EQ(hostNames(json("status --offline --free")), "");
}

TEST_F(Commands, InventoryExportsEachFormatAndRefusesOthersAtOnce)
{
    EXPECT_EQ(json("inventory --export lab.xlsx").failure(), "2 bad-arguments");
    EXPECT_EQ(servers.logged("Accepted"), 0);
    EXPECT_EQ(hostNames(json("inventory --export lab.csv --export lab.json --export lab.html")), "gpu1 gpu2 gpu3");
    for (const QString name : {"lab.csv", "lab.json", "lab.html"})
        EXPECT_THAT(contentsOf(data.filePath(name)), AllOf(Says("H100 80GB HBM3"), Says("580.178.04")));
    EXPECT_EQ(json("inventory --export no/such/lab.csv").failure(), "1 cannot-write");
}

TEST_F(Commands, KillEndsAnOwnProcessOnlyOnceConfirmed)
{
    TestClient client(servers, R"(hosts = [{name = "gpu1"}])");
    const std::unique_ptr<Process> own = client.shell("gpu1").start({"sh", "-c", "echo $$; read -r line"});
    QByteArray pid;
    bool hasEnded = false;
    QObject::connect(own.get(), &Process::outputReceived, [&](const QByteArray &line) { pid = line.trimmed(); });
    QObject::connect(own.get(), &Process::finished, [&] { hasEnded = true; });
    ASSERT_TRUE(eventually([&] { return !pid.isEmpty(); }));

    EXPECT_EQ(json("kill gpu1 --yes " + pid).failure(), "2 not-found");
    putFile(servers.path("gpu1/report.xml"), TestLab::nvidiaSmiReport(1, pid.toLongLong()));
    EXPECT_EQ(json("kill gpu1 " + pid).failure(), "1 not-confirmed");
    EXPECT_EQ(jsonInTerminal("kill gpu1 " + pid, "no\n").failure(), "1 not-confirmed");
    const Outcome confirmed = jsonInTerminal("kill gpu1 " + pid, "yes\n");
    EXPECT_THAT(confirmed.errors, Says("read -r line"));
    EXPECT_EQ(confirmed["process"]["user"], servers.login());
    EXPECT_TRUE(eventually([&] { return hasEnded; }));
    EXPECT_EQ(json("kill gpu1 --yes " + pid).failure(), "3 forbidden");
}

} // namespace
} // namespace gpudesk
