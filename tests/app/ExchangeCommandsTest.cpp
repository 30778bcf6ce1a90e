#include "tests/app/CommandsFixture.h"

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

} // namespace
} // namespace gpudesk
