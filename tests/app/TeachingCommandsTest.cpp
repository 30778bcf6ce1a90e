#include "core/lab/Person.h"
#include "tests/app/CommandsFixture.h"

namespace gpudesk {
namespace {

/// In 2097 the clocks change on 31 March.
struct TeachingCommands : Commands
{
    TeachingCommands()
    {
        setLab(R"(timezone = "Europe/Warsaw"
                  offline = true
                  roles.student = {default = true, max_days = 3, max_hosts = 1}
                  hosts = [{name = "des[1-3]", group = "Room 1", gpus = ["2x T4"]}, {name = "bare"}])");
    }

    /// One field of each booking, or of each item of another list.
    static QString column(const QJsonValue &list, const char *field)
    {
        QStringList values;
        for (const auto &item : list.toArray())
            values << item.toObject()[field].toString();
        return values.join(' ');
    }

    QJsonArray booked() const { return json("bookings")["bookings"].toArray(); }
};

TEST_F(TeachingCommands, ASeriesIsPreviewedAndBookedWithoutItsClashes)
{
    json("book des1 --gpus 0 --from 2097-03-25T11:00 --for 1h --user anna");
    const QString series = "book des1 --gpus 0 --from 2097-03-18T10:00 --for 2h --weekly-until 2097-04-01 ";
    const Outcome preview = json(series + "--dry-run");
    EXPECT_EQ(preview.failure(), "3 overlap");
    EXPECT_EQ(column(preview["clashes"], "start"), "2097-03-25T09:00:00Z");
    EXPECT_EQ(column(preview["clashes"][0]["in_the_way"], "user"), "anna");
    EXPECT_EQ(json(series)["bookings"], QJsonArray());
    EXPECT_EQ(json(series + "--dry-run --skip-clashes")["written"], false);
    EXPECT_EQ(booked().size(), 1);

    const Outcome made = json(series + "--skip-clashes --co-holders ewa,piotr");
    EXPECT_EQ(made.status, 0);
    EXPECT_EQ(column(made["bookings"], "start"), "2097-03-18T09:00:00Z 2097-04-01T08:00:00Z");
    EXPECT_EQ(made["booking"]["co_holders"], (QJsonArray{"ewa", "piotr"}));
    EXPECT_EQ(json(series + "--skip-clashes").failure(), "3 overlap");

    EXPECT_EQ(column(json("move 2 --series --from 2097-03-19T08:00")["bookings"], "start"),
              "2097-03-19T07:00:00Z 2097-04-02T06:00:00Z");
    EXPECT_EQ(json("move 3 --co-holders \" \"")["booking"]["co_holders"], QJsonArray());
    EXPECT_EQ(json("cancel 2 --series --revision 1").failure(), "3 stale");
    EXPECT_EQ(json("cancel 2 --series").status, 0);
    EXPECT_EQ(column(booked(), "user"), "anna");
}

TEST_F(TeachingCommands, AClassTakesItsWholeRoomOrNothing)
{
    putFile(data.filePath("students.csv"), "Name;Login\r\nAnna;anna\r\nEwa;ewa\r\n");
    json("book des3 --gpus 1 --from 2097-01-14T09:00 --for 2h --user anna");
    const QString lesson = R"(class "room 1" bare --from 2097-01-07T10:00 --for 2h --weekly 2 )";
    EXPECT_THAT(run(lesson).errors, AllOf(Says("In the way: anna on des3, GPU 1"), Says("No GPU is known on bare")));
    EXPECT_EQ(booked().size(), 1);
    EXPECT_EQ(json(lesson + "--user anna").status, 3);

    const Outcome made = json(lesson + "--every 2 --students-file students.csv --student-group cuda");
    EXPECT_EQ(column(made["bookings"], "host"), "des1 des2 des3 des1 des2 des3");
    EXPECT_EQ(made["booking"]["kind"], "class");
    EXPECT_EQ(made["booking"]["gpus"], (QJsonArray{0, 1}));
    EXPECT_EQ(made["booking"]["students"], (QJsonArray{"anna", "ewa"}));

    json("move 2 --series --students ewa,piotr@uni.example");
    EXPECT_EQ(booked().last()["students"], (QJsonArray{"ewa", "piotr"}));
    EXPECT_EQ(booked().last()["student_group"], "cuda");
    EXPECT_EQ(column(json("cancel 3 --occurrence")["bookings"], "id"), "3 2 4");
    EXPECT_EQ(booked().size(), 4);
}

TEST_F(TeachingCommands, MaintenanceListsWhatItHits)
{
    json("book des1 --gpus 1 --from now --for 3d --user anna");
    json("book des2 --gpus 0 --from now --for 3d --user ewa");
    const QString window = "maintenance des[1-2] --gpus 1 --from now --for 5d --title fans";
    EXPECT_THAT(run(window + " --dry-run").output, AllOf(Says("Nothing is written"), Says("anna"), Not(Says("ewa"))));
    EXPECT_EQ(column(json(window)["hit"], "user"), "anna");
    EXPECT_EQ(json("bookings")["hit_by_maintenance"], (QJsonObject{{"1", QJsonArray{"3"}}}));
    EXPECT_THAT(run("bookings").output, Says("Maintenance hits booking 1 of anna"));
    EXPECT_EQ(json("book des2 --gpus 1 --from now --for 1h").failure(), "3 overlap");

    EXPECT_EQ(json("release 3 --series")["bookings"].toArray().size(), 2);
    EXPECT_EQ(json("bookings")["hit_by_maintenance"], QJsonObject());
}

TEST_F(TeachingCommands, TheLogSaysWhoChangedWhatAndWhen)
{
    json("book des1 --gpus 0 --from 2097-01-07T10:00 --for 2h --user anna");
    json("move 1 --host des2 --for 3h --title thesis --co-holders ewa");
    json(R"(class "Room 1" --from 2097-02-04T10:00 --for 2h --weekly 2)");

    const QJsonValue history = json("log 1")["entries"];
    EXPECT_EQ(column(history, "action"), "change book");
    EXPECT_EQ(history[0]["actor"], localUserName());
    EXPECT_EQ(history[0]["before"]["host"], "des1");
    EXPECT_TRUE(history[1]["before"].isNull());
    EXPECT_EQ(history[0]["description"],
              "Changed: des2, GPU 0, Mon 7 Jan 10:00 – 13:00 (thesis); moved from des1, GPU 0; "
              "the end was Mon 7 Jan 12:00; the title was \"\"; co-holders: added ewa");
    EXPECT_EQ(run("log").output.count("Booked a class: 2 dates on 3 hosts"), 1);
    for (const auto &[filter, count] : QList<std::pair<QString, int>>{
             {"", 8}, {"--user anna", 2}, {"--host des3", 2}, {"--limit 3", 3}, {"--until 2020-01-01", 0}})
        EXPECT_EQ(json("log " + filter)["entries"].toArray().size(), count) << qPrintable(filter);
}

TEST_F(TeachingCommands, BadInputNamesItsCause)
{
    const QString when = " --from now --for 1h ";
    expectBadInput({
        {"class Room2" + when, "nearest name is \"Room 1\""},
        {"class des1" + when + "--students Jan", "looks like a name"},
        {"class des1" + when + "--students-file none.txt", "Cannot read none.txt"},
        {"class des1" + when + "--every 2", "--every needs"},
        {"class des1" + when + "--weekly 0", "1 to 156 dates"},
        {"class des1" + when + "--weekly-until soon", "not a date"},
        {"maintenance des1 --gpus 2" + when, "no GPU 2"},
        {"log 99", "no booking \"99\""},
        {"log --limit 0", "at least 1"},
    });
}

} // namespace
} // namespace gpudesk
