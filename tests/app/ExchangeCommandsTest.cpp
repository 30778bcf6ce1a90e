#include "tests/app/CommandsFixture.h"
#include "tests/testlab/TensorHiveDump.h"

#include <QDir>

namespace gpudesk {
namespace {

TEST_F(Commands, ImportPreviewsThenBooksWhatPassesAndExitsWith3ForTheRest)
{
    putFile(data.filePath("plan.csv"), "user;host;gpus;start;end;title\n"
                                       "anna;gpu1;0;11.01.2077 09:00;11.01.2077 12:00;Training\n"
                                       "bob;gpu3;0,1;11.01.2017 09:00;11.01.2017 12:00;Long ago\n");
    const Outcome preview = json("import plan.csv --dry-run");
    EXPECT_EQ(preview.failure(), "3 rows-refused");
    EXPECT_EQ(preview["bookings"][0]["start"], "2077-01-11T08:00:00Z");
    EXPECT_EQ(preview["refused"][0]["error"]["code"], "past");
    EXPECT_EQ(preview["refused"][0]["line"], 3);
    EXPECT_EQ(json("bookings")["bookings"], QJsonArray());

    const Outcome imported = json("import plan.csv --from now");
    EXPECT_EQ(imported.status, 0);
    const Outcome again = json("import plan.csv --from now");
    EXPECT_EQ(again.status, 0);
    EXPECT_EQ(again["bookings"], QJsonArray());
    EXPECT_EQ(again["existing"], imported["bookings"]);
    EXPECT_THAT(run("import plan.csv").output, AllOf(Says("Booked already"), Says("Refused (past)")));
}

TEST_F(Commands, ImportNeedsAPlaceForACalendarAndExportFilters)
{
    putFile(data.filePath("lab.ics"), "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:20770104T090000Z\nDURATION:PT2H\n"
                                      "RRULE:FREQ=WEEKLY\nEND:VEVENT\nEND:VCALENDAR\n");
    EXPECT_THAT(run("import lab.ics").errors, Says("Give --host and --gpus"));
    EXPECT_EQ(json("import lab.ics --host gpu9 --gpus 0").failure(), "2 bad-arguments");
    EXPECT_EQ(json("import absent.ics").failure(), "2 bad-file");
    EXPECT_EQ(json("import lab.ics --host gpu3 --gpus 0 --user anna --until 2077-01-20")["bookings"].toArray().size(),
              3);
    EXPECT_EQ(json("import lab.ics --host gpu3 --gpus 1")["horizon"], "2078-01-04T23:00:00Z");

    EXPECT_EQ(json("export out.xlsx").failure(), "2 bad-arguments");
    EXPECT_EQ(json("export out.csv --user anna --dry-run")["bookings"].toArray().size(), 3);
    EXPECT_FALSE(QFile::exists(data.filePath("out.csv")));
    EXPECT_EQ(run("export out.csv --user anna --from 2077-01-05 --until 2077-01-12").status, 0);
    EXPECT_EQ(contentsOf(data.filePath("out.csv")),
              "user,host,gpus,start,end,title\r\nanna,gpu3,0,2077-01-11T09:00:00Z,2077-01-11T11:00:00Z,\r\n");
}

TEST_F(Commands, ImportPutsTensorHivesHostsIntoTheSetupAndLeavesTheLabFile)
{
    const QByteArray labFile = contentsOf(data.filePath("lab.toml"));
    putFile(data.filePath("hosts_config.ini"), "[gpu1.example.org]\nuser = monitor\n[new.invalid]\nuser = monitor\n"
                                               "[proxy_tunneling]\nenabled = yes\nproxy_host = gate.invalid\n");
    EXPECT_EQ(labFrom(run("import hosts_config.ini --lab-text").output).hostNames(),
              (QStringList{"gpu1.example.org", "new.invalid"}));
    EXPECT_EQ(json("import hosts_config.ini --dry-run")["hosts"], QJsonArray{"new.invalid"});
    EXPECT_EQ(json("import hosts_config.ini --demo").failure(), "2 bad-arguments");
    EXPECT_EQ(json("import hosts_config.ini --user anna").failure(), "2 bad-arguments");
    EXPECT_FALSE(QFile::exists(data.filePath("state/setup.json")));

    EXPECT_THAT(run("import hosts_config.ini").output, Says("Added to your setup as the gateway"));
    EXPECT_EQ(json("import hosts_config.ini")["existing"], (QJsonArray{"gpu1", "new.invalid"}));
    const Outcome setup = json("setup");
    EXPECT_EQ(setup["hosts"], QJsonArray{"new.invalid"});
    EXPECT_EQ(setup["gateway"], "gate.invalid");
    EXPECT_TRUE(setup["login"].isNull());
    EXPECT_EQ(contentsOf(data.filePath("lab.toml")), labFile);
}

TEST_F(Commands, AHistoryIsRefusedWhileTheLabStillBooksThroughTensorHive)
{
    setLab("offline = true\nbookings.tensorhive = 'https://hive.invalid'\nhosts = [{name = 'gpu1'}]");
    restoreDump("current", data.filePath("database.sqlite"));
    const Outcome refused = json("import database.sqlite");
    EXPECT_EQ(refused.failure(), "2 bad-arguments");
    EXPECT_THAT(refused.errors, Says("a lab file that names none in [bookings]"));
}

TEST_F(Commands, ImportAsksTheHostsForTheCardsOfTensorHivesHistory)
{
    servers.setGpus("gpu1", 2);
    const QString second = json("status gpu1")["hosts"][0]["gpus"][1]["uuid"].toString();
    ASSERT_TRUE(QDir(data.filePath("state")).removeRecursively());
    restoreDump("current", data.filePath("backup"),
                {"DELETE FROM reservations WHERE id NOT IN (5, 6)", "DELETE FROM resources WHERE hostname LIKE 'gpu2%'",
                 "UPDATE reservations SET resource_id = '" + second + "' WHERE id = 5"});

    const Outcome preview = json("import backup --dry-run");
    EXPECT_EQ(preview.failure(), "3 rows-refused");
    EXPECT_EQ(preview["bookings"][0]["gpus"], QJsonArray{1});
    EXPECT_EQ(preview["refused"][0]["error"]["code"], "unknown-gpu");
    EXPECT_EQ(json("bookings")["bookings"], QJsonArray());

    const QString command = "import backup --card " + dumpedCard('d') + "=gpu3:0";
    const Outcome imported = json(command);
    EXPECT_EQ(imported.status, 0);
    EXPECT_EQ(json(command)["existing"], imported["bookings"]);
    EXPECT_THAT(run("bookings --from 2020-01-01").output, AllOf(Says("On a card that is gone"), Says("Zażółć")));
}

} // namespace
} // namespace gpudesk
