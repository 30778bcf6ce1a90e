#include "core/lab/Person.h"
#include "tests/app/CommandsFixture.h"

#include <QImage>
#include <QTcpServer>

namespace gpudesk {
namespace {

TEST_F(Commands, StatusReportsEveryHostAndSucceedsThoughSomeAreDown)
{
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    setLab(QString(R"(timeout = "3s"
                      colour = "red"
                      hosts = [{name = "mute", ssh = "127.0.0.1:%1"}, {name = "gpu1"}])")
               .arg(silent.serverPort()));
    const Outcome status = json("status");
    EXPECT_EQ(status.status, 0);
    EXPECT_THAT(status.errors, Says("lab.toml:2: The unknown key"));
    EXPECT_EQ(status["hosts"][0]["state"], "timeout");
    EXPECT_TRUE(status["hosts"][0]["driver"].isNull());

    const QJsonValue host = status["hosts"][1];
    EXPECT_EQ(host["state"], "ok");
    EXPECT_TRUE(host["problem"].isNull());
    EXPECT_THAT(host["gpus"][0].toObject().keys(),
                testing::IsSupersetOf({"index", "name", "uuid", "memory_total_mib", "memory_used_mib",
                                       "utilization_percent", "temperature_c", "power_w", "mig_devices", "processes"}));
    EXPECT_EQ(host["gpus"][0]["processes"][0]["user"], localUserName());
    EXPECT_THAT(run("status gpu1").output, Says("NVIDIA H100 80GB HBM3"));
}

TEST_F(Commands, OfflineAndTheDemoContactNothing)
{
    EXPECT_EQ(json("--offline status")["hosts"][0]["state"], "offline");
    EXPECT_EQ(json("bench --host gpu1 --offline").failure(), "1 offline");
    EXPECT_EQ(json("book gpu1 --gpus 0 --from now --for 1h --offline").failure(), "1 offline");
    const Outcome demo = json("--demo status");
    EXPECT_EQ(demo["hosts"].toArray().size(), 29);
    EXPECT_EQ(demo["demo"], true);
    EXPECT_THAT(demo.errors, Says("simulated"));
    EXPECT_EQ(json("--demo bench --host sanna.kask").failure(), "2 bad-arguments");
    EXPECT_EQ(servers.logged("Connection from"), 0);
}

TEST_F(Commands, AnUnknownKeyIsAskedAboutOnlyInATerminal)
{
    putFile(servers.path("known_hosts"), {});
    EXPECT_EQ(json("status gpu1")["hosts"][0]["state"], "untrusted");

    EXPECT_EQ(jsonInTerminal("status gpu1", "no\n")["hosts"][0]["state"], "untrusted");
    const Outcome overlong = jsonInTerminal("status gpu1", "yes" + QByteArray(1022, ' ') + '\n');
    EXPECT_EQ(overlong["hosts"][0]["state"], "untrusted");
    EXPECT_THAT(overlong.errors, Says("at most 1024 bytes"));
    EXPECT_EQ(jsonInTerminal("status gpu1", "yes\n")["hosts"][0]["state"], "ok");
    EXPECT_EQ(json("status gpu1")["hosts"][0]["state"], "ok");
}

TEST_F(Commands, ABookingIsMadeMovedAndCancelled)
{
    const Outcome booked = json(R"(book gpu1 --gpus 0,1 --from 2097-01-11T10:00 --for 36h --title "a, b")");
    EXPECT_THAT(booked.errors, Says("Only you see"));
    const QJsonValue booking = booked["booking"];
    EXPECT_EQ(booking["user"], localUserName());
    EXPECT_EQ(booking["gpus"], (QJsonArray{0, 1}));
    EXPECT_EQ(booking["end"], "2097-01-12T21:00:00Z");
    EXPECT_EQ(json("bookings")["bookings"], QJsonArray{booking});
    EXPECT_EQ(json("bookings --until 2097-01-11T10:00")["bookings"], QJsonArray());

    const QString id = booking["id"].toString();
    const QJsonValue moved = json("move " + id + " --host gpu3 --from 2097-02-01T00:00Z")["booking"];
    EXPECT_EQ(moved["host"], "gpu3");
    EXPECT_EQ(moved["end"], "2097-02-02T12:00:00Z");
    EXPECT_EQ(moved["title"], "a, b");
    EXPECT_EQ(json("cancel " + id + " --revision 1").failure(), "3 stale");
    EXPECT_EQ(json("release " + id).failure(), "3 past");
    EXPECT_EQ(json("cancel " + id).status, 0);
    EXPECT_EQ(json("bookings")["bookings"], QJsonArray());
}

TEST_F(Commands, ARunningBookingIsReleased)
{
    const QJsonValue booking = json("book gpu3 --gpus 2 --from now --for 1h --user guest")["booking"];
    EXPECT_EQ(booking["user"], "guest");
    EXPECT_EQ(json("book gpu3 --gpus 2-3 --from now --for 1h").failure(), "3 overlap");
    EXPECT_EQ(json("release " + booking["id"].toString()).status, 0);
    EXPECT_EQ(json("book gpu3 --gpus 2-3 --from now --for 1h").status, 0);
}

TEST_F(Commands, BadInputNamesItsCause)
{
    expectBadInput({
        {"stats", "stats"},
        {"status gpu7", "no host \"gpu7\""},
        {"book gpu3 --gpus 0 --from now", "--for or --until"},
        {"book gpu3 --gpus 0 --from now --for 1h --until now", "excludes"},
        {"book gpu3 --gpus 0 --from soon --for 1h", "\"soon\" is not a time"},
        {"book gpu3 --gpus 0 --from now --for 0h", "must end after it starts"},
        {"book gpu1 --gpus 5 --from now --for 1h", "no GPU 5. It has GPUs 0–1"},
        {"book gpu3 --gpus 0 --from now --for 1h --user=", "--user"},
        {"move 99 --for 1h", "no booking \"99\""},
        {"bench --export chart.gif", ".png, .svg"},
        {"bench --size 0", "not a list of sizes"},
        {"bench matmull", "matmul"},
        {"bench --host gpu1 --gpus 7", "no working GPU 7"},
        {"bench --host gpu1,,gpu2", "no host \"\""},
        {"bench --sweep --size 5", "sweep chooses its own sizes"},
        {"bench --book 5q", "5q"},
        {"bench --preset matlab fft", "no other workload"},
        {"bench --kernel none.cu", "Cannot read none.cu"},
        {"workloads matmull", "nearest name is \"matmul\""},
        {"kernel scale my.c", "must end in .cu"},
        {"kernel transfer my.cu", "takes no kernel"},
        {"results nothing", "no run \"nothing\""},
    });
    setLab("name = ");
    EXPECT_EQ(json("status").failure(), "2 bad-file");
}

TEST_F(Commands, WithNoDisplayItShowsTheCommandsOrRendersScreenshots)
{
    const Outcome window = run("");
    EXPECT_EQ(window.status, 1);
    EXPECT_THAT(window.errors, Says("no display"));
    EXPECT_THAT(window.output, AllOf(Says("status"), Says("bench")));

    EXPECT_EQ(run("--screenshot shots").status, 0);
    for (const QString screen : {"hosts", "calendar", "benchmarks", "results", "jobs", "admin"})
        EXPECT_EQ(QImage(data.filePath("shots/" + screen + ".png")).size(), QSize(1366, 768));
}

} // namespace
} // namespace gpudesk
