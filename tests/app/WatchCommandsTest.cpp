#include "tests/app/CommandsFixture.h"
#include "tests/testlab/SampleWatch.h"
#include "tests/testlab/TestServer.h"

#include <QImage>

namespace gpudesk {
namespace {

struct WatchCommands : Commands
{
    WatchCommands()
    {
        server.stop();
        SampleWatch().writeTo(server.dataFolder());
        server.start();
        setLab(SampleWatch::labFile() + "[bookings]\nserver = '" + server.address() + "'");
    }

    QByteArrayList linesOf(const char *file) const { return contentsOf(data.filePath(file)).trimmed().split('\n'); }

    TestServer server{SampleWatch::labFile()};
};

TEST_F(WatchCommands, ListAndExportIncidents)
{
    const Outcome table = run("incidents --export incidents.csv");
    EXPECT_THAT(table.output, AllOf(Says("Somebody else's GPU"), Says("python, żółw"), Not(Says("\x1b"))));
    EXPECT_THAT(table.errors, Not(Says("only what concerns")));
    EXPECT_EQ(linesOf("incidents.csv").size(), 4);
    EXPECT_THAT(linesOf("incidents.csv").value(2), AllOf(Says("intrusion"), Says("'=cmd")));

    const QJsonArray ofBob = json("incidents --user bob --from 2025-06-02")["incidents"].toArray();
    ASSERT_EQ(ofBob.size(), 1);
    EXPECT_EQ(ofBob[0]["kind"], "unbooked");
    EXPECT_EQ(run("incidents --open").output, "No incidents.\n");
    for (const char *bad : {"incidents --limit 5001", "incidents --export incidents.png", "usage --from June",
                            "usage --from 2025-07 --until 2025-06", "ban bob --reason Why"})
        EXPECT_EQ(json(bad).failure(), "2 bad-arguments") << bad;
}

TEST_F(WatchCommands, SumAndDrawUsage)
{
    const QJsonValue month = json("usage --by month --from 2025-06 --until 2025-06")["usage"][0];
    EXPECT_EQ(month["booked_hours"], 4);
    EXPECT_EQ(month["used_hours"], 1);
    EXPECT_EQ(month["idle_hours"], 2);
    EXPECT_EQ(month["unbooked_hours"], 2);

    EXPECT_THAT(run("usage --export usage.csv --export usage.png --image-size 1200x600").output,
                AllOf(Says("alice"), Says("bob")));
    EXPECT_EQ(linesOf("usage.csv").size(), 3);
    EXPECT_EQ(QImage(data.filePath("usage.png")).size(), QSize(1200, 600));
}

TEST_F(WatchCommands, ExportTheServersChangeLog)
{
    ASSERT_EQ(run("book gpu --gpus 0 --from now --for 1h --title Thesis").status, 0);
    EXPECT_EQ(json("log --from 2025-07-01 --export log.csv")["entries"][0]["actor"], "alice");
    EXPECT_THAT(linesOf("log.csv"), testing::ElementsAre(Says("actor"), Says("Thesis")));
}

TEST_F(WatchCommands, ABanStopsBookingsBenchmarksJobsAndShellsUntilItIsLifted)
{
    const QString id = json("book gpu --gpus 0 --from now --for 1h")["booking"]["id"].toString();
    EXPECT_EQ(json("ban alice --reason Mining --for 3d")["ban"]["imposed_by"], "alice");
    for (const QString &stopped :
         QStringList{"book gpu --gpus 1 --from now --for 1h", "bench stream --host gpu --quick", "env " + id,
                     "job start --host gpu true", "job start --booking " + id + " true"}) {
        const Outcome refusal = json(stopped);
        EXPECT_EQ(refusal.failure(), "3 banned") << stopped.toStdString() << refusal.output.constData();
        EXPECT_THAT(refusal.output, Says("Mining"));
    }
    EXPECT_EQ(json("bans")["bans"].toArray().size(), 1);

    EXPECT_EQ(run("unban alice").output, "alice is no longer banned.\n");
    EXPECT_EQ(run("book gpu --gpus 1 --from now --for 1h").status, 0);
    EXPECT_EQ(run("bans").output, "No ban is in force.\n");
    EXPECT_THAT(run("bans --all --export bans.csv").output, AllOf(Says("Lifted by alice"), Says("Expired")));
    EXPECT_EQ(linesOf("bans.csv").size(), 3);
}

TEST_F(WatchCommands, WarnOfABanOnANameWithoutAnAccount)
{
    EXPECT_THAT(run("ban bbo --reason Mining --for 3d").errors, Says("knows no account bbo"));
    EXPECT_THAT(run("ban bob --reason Mining --for 3d").errors, Not(Says("knows no account")));
}

TEST_F(WatchCommands, TellOthersThatTheySeeOnlyTheirOwn)
{
    server.reload(SampleWatch::labFile("dave"));
    const Outcome usage = run("usage");
    EXPECT_THAT(usage.output, AllOf(Says("alice"), Not(Says("bob"))));
    EXPECT_THAT(usage.errors, Says("only what concerns alice"));
    EXPECT_EQ(json("ban bob --reason Why --for 1d").failure(), "3 forbidden");
}

TEST_F(Commands, OfTheWatchSayThatTheyNeedAServer)
{
    for (const char *command : {"incidents", "bans", "usage", "ban bob --reason Why --for 1d", "unban bob"})
        EXPECT_EQ(json(command).failure(), "1 no-server") << command;
}

} // namespace
} // namespace gpudesk
