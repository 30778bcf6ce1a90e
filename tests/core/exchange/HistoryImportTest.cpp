#include "core/exchange/HistoryImport.h"
#include "core/booking/EmbeddedLedger.h"
#include "tests/core/exchange/Reading.h"
#include "tests/testlab/TensorHiveDump.h"

#include <QDir>

namespace gpudesk {
namespace {

struct MovingIn : testing::Test
{
    MovingIn() { restoreDump("current", database); }

    /// The host answers with these cards, in this order.
    void report(const QString &host, const std::string &letters)
    {
        QList<Gpu> cards;
        for (const char letter : letters) {
            Gpu &card = cards.emplaceBack();
            card.index = static_cast<int>(cards.size()) - 1;
            card.uuid = dumpedCard(letter);
        }
        must(ledger.noteCards(host, cards));
    }

    HistoryImport request() const { return {must(ForeignHistory::readTensorHive(database)), ledgerPath}; }

    /// The id, host, GPUs and outcome of each row.
    QStringList outcomesOf(const HistoryImport &asked, ImportMode mode = ImportMode::Write) const
    {
        const ImportOutcome outcome = must(asked.run(lab, clock, mode));
        QStringList lines;
        for (const ImportRow &row : outcome.rows) {
            const QStringList cells = ImportOutcome::cellsOf(row, lab.timeZone);
            lines << QStringList{cells[0], cells[2], cells[3], outcome.describe(row)}.join('|');
        }
        return lines;
    }

    QStringList stored()
    {
        const Calendar calendar = must(ledger.read(ImportWindow::always));
        QStringList lines;
        for (const Booking &each : calendar.bookings) {
            lines << QStringList{each.user,
                                 each.host,
                                 calendar.gpus.describe(each.host, each.gpuSlots),
                                 formatIso(each.interval.start),
                                 formatIso(each.interval.end),
                                 each.title}
                         .join('|');
        }
        return lines;
    }

    QTemporaryDir folder;
    QString database = folder.filePath("database.sqlite");
    QString ledgerPath = folder.filePath("ledger.sqlite");
    Lab lab = labFrom(R"(timezone = "Europe/Warsaw"
                         roles.student = {default = true, max_days = 3, max_hosts = 1, max_ahead_days = 30}
                         hosts = [{name = "gpu1", gpus = ["T4", "A100"]}, {name = "gpu2", booking = "closed"}])");
    ManualClock clock{testNow};
    EmbeddedLedger ledger{ledgerPath, lab, clock, "admin"};
    const QStringList wholeHistory{"anna|gpu1|GPUs 0–1|2021-03-27T22:00:00Z|2021-04-04T22:00:00Z|Training",
                                   "anna|gpu2|GPU 0|2021-03-27T22:00:00Z|2021-04-04T22:00:00Z|Training",
                                   "bob|gpu1|GPU 1|2077-01-11T09:00:00Z|2077-01-11T12:00:00Z|Zażółć <b>"};
};

TEST_F(MovingIn, GroupsRowsIntoBookingsThatNoRuleWouldAllow)
{
    report("gpu1", "ab");
    report("gpu2", "c");
    EXPECT_THAT(request().history.notes, Contains("1 cancelled reservation is left out."));
    EXPECT_THAT(outcomesOf(request()), ElementsAre(Says("6|||Refused (unknown-gpu): No host has reported its card"),
                                                   "2|gpu1|0–1|Imported", "4|gpu2|0|Imported", "5|gpu1|1|Imported"));
    EXPECT_EQ(stored(), wholeHistory);
    const QList<LogEntry> log = must(ledger.log({}));
    ASSERT_EQ(log.size(), 3);
    EXPECT_EQ(log.first().actor, localUserName());
}

TEST_F(MovingIn, ReadsTheSchemasOfOlderReleases)
{
    report("gpu1", "ab");
    report("gpu2", "c");
    restoreDump("oldest", database);
    EXPECT_EQ(request().hostsToAsk(lab), lab.hostNames());
    outcomesOf(request());
    EXPECT_EQ(stored(), wholeHistory);
    restoreDump("no-hostnames", database);
    EXPECT_EQ(outcomesOf(request()).filter("Booked already").size(), 3);
}

TEST_F(MovingIn, ReadsWhatTheRealTensorHiveWrites)
{
    const QString python = qEnvironmentVariable("GPUDESK_PEERS") + "/tensorhive/bin/python";
    if (!qEnvironmentVariableIsSet("GPUDESK_PEERS") || !QFile::exists(python))
        GTEST_SKIP() << "TensorHive is not there. installer/quickstart test --peers fetches it.";
    runTool(sourcePath("tests/data/tensorhive-files/make-databases.sh"), {python, folder.filePath("made")});
    report("gpu1", "ab");
    report("gpu2", "c");
    for (const QString name : {"current", "no-hostnames", "oldest"}) {
        database = folder.filePath("made/" + name + ".sqlite");
        EXPECT_EQ(outcomesOf(request()).filter(name == "current" ? "Imported" : "Booked already").size(), 3);
        EXPECT_EQ(stored(), wholeHistory);
    }
}

TEST_F(MovingIn, APreviewWritesNothingAndTheDatabaseIsNeverTouched)
{
    const QByteArray before = contentsOf(database);
    EXPECT_EQ(outcomesOf(request(), ImportMode::Preview).filter("Would be imported").size(), 3);
    EXPECT_EQ(stored(), QStringList());
    EXPECT_EQ(must(ledger.read({})).gpus.of("gpu2"), QList<GpuRecord>());
    outcomesOf(request());
    EXPECT_EQ(contentsOf(database), before);
    EXPECT_THAT(QDir(folder.path()).entryList(QDir::Files), ElementsAre("database.sqlite", "ledger.sqlite"));
}

TEST_F(MovingIn, ARepeatBringsBackNothingThatWasMovedOrCancelled)
{
    lab.roles.clear();
    outcomesOf(request());
    Booking future = must(ledger.find("3"));
    future.interval = {testNow + 1h, testNow + 2h};
    future = must(ledger.change(future));
    EXPECT_EQ(outcomesOf(request()).filter("Booked already").size(), 3);
    must(ledger.cancel(future));
    EXPECT_EQ(outcomesOf(request()).filter("Booked already").size(), 3);
    EXPECT_EQ(stored(), wholeHistory.first(2));
}

TEST_F(MovingIn, BookingsFollowTheirCardsOnceASilentHostAnswers)
{
    outcomesOf(request());
    EXPECT_THAT(stored().last(), Says("bob|gpu1|GPU 0")); // Where the lab file declares the T4.
    report("gpu1", "ab");
    EXPECT_EQ(stored(), wholeHistory);
}

TEST_F(MovingIn, ACardThatHasLeftIsRefusedUntilAnotherStandsIn)
{
    report("gpu1", "ae");
    EXPECT_THAT(outcomesOf(request()),
                AllOf(Contains("2|gpu1|0|Imported"),
                      Contains(AllOf(Says("3|gpu1||Refused (unknown-gpu): gpu1 no longer has its card, Tesla T4"),
                                     Says("--card " + dumpedCard('b') + "=HOST:INDEX")))));

    HistoryImport again = request();
    again.standIns = {must(StandIn::parse(dumpedCard('b') + "=gpu1:1", lab))};
    EXPECT_THAT(outcomesOf(again).mid(1), ElementsAre("2|gpu1|0|Booked already", "3|gpu1|1|Imported",
                                                      "4|gpu2|0|Booked already", "5|gpu1|1|Imported"));
    again.standIns = {{"GPU-typo", "gpu1", 1}};
    EXPECT_THAT(outcomeOf(again.run(lab, clock, ImportMode::Write)), Says("No reservation is on a card"));
    again.standIns = {{dumpedCard('b'), "gpu1", 7}};
    EXPECT_THAT(outcomeOf(again.run(lab, clock, ImportMode::Write)), Says("gpu1 has no GPU 7"));
    EXPECT_THAT(outcomeOf(StandIn::parse("gpu1:1", lab)), Says("UUID=HOST:INDEX"));
}

TEST_F(MovingIn, SaysWhyACardHasNoPlace)
{
    restoreDump("current", database,
                {"UPDATE resources SET hostname = 'elsewhere' WHERE hostname LIKE 'gpu2%'",
                 "INSERT INTO resources VALUES ('" + dumpedCard('d') + "', 'K80', 'GPU1')"});
    EXPECT_THAT(outcomesOf(request()), AllOf(Contains(Says("gpu1 has had more cards than it has now")),
                                             Contains(Says("The lab has no host elsewhere"))));
    EXPECT_EQ(stored(), QStringList());
}

TEST_F(MovingIn, ACardKeepsOneHolderAtATime)
{
    lab.roles.clear();
    report("gpu1", "ab");
    must(ledger.book({{}, 0, "ewa", "gpu1", {0, 1}, {at("2077-01-11T11:59"), at("2077-01-12T00:00")}, {}}));
    restoreDump("current", database, {"UPDATE reservations SET is_cancelled = 0"});
    EXPECT_THAT(outcomesOf(request()), AllOf(Contains(Says("1|gpu1|0|Refused (overlap): anna has booked")),
                                             Contains(Says("5|gpu1|1|Refused (overlap): ewa has booked"))));
}

TEST_F(MovingIn, ADamagedRowStopsNoOtherAndAPeriodChoosesAmongThem)
{
    restoreDump("current", database,
                {"UPDATE reservations SET _end = 'soon' WHERE id = 2",
                 "UPDATE reservations SET user_id = 9 WHERE id = 3",
                 "UPDATE reservations SET _end = _start WHERE id = 4"});
    HistoryImport recent = request();
    recent.period = Interval::from(at("2021-01-01T00:00"));
    EXPECT_THAT(outcomesOf(recent), ElementsAre(Says("\"soon\" is not a time"), Says("account has been deleted"),
                                                Says("must end after it starts"), "5|gpu1|0|Imported"));
}

TEST_F(MovingIn, AFailureHalfwayLeavesNothing)
{
    stored();
    const std::unique_ptr<Database> file = must(Database::open(folder.filePath("door.sqlite"), {}));
    must(file->execute("ATTACH ? AS ledger", {ledgerPath}));
    must(file->execute("CREATE TRIGGER ledger.no_room BEFORE INSERT ON bookings WHEN new.holder = 'bob'"
                       " BEGIN SELECT raise(FAIL, 'disk is full'); END"));
    EXPECT_THAT(outcomeOf(request().run(lab, clock, ImportMode::Write)), Says("disk is full"));
    EXPECT_EQ(stored(), QStringList());
    EXPECT_EQ(must(ledger.log({})).size(), 0);
    EXPECT_EQ(must(ledger.read({})).gpus.of("gpu2"), QList<GpuRecord>());
}

TEST_F(MovingIn, RefusesWhatIsNotSuchADatabase)
{
    const auto reading = [](const QString &path) { return outcomeOf(ForeignHistory::readTensorHive(path)); };
    stored();
    EXPECT_THAT(reading(ledgerPath), Says("It is not TensorHive's database"));
    EXPECT_THAT(reading(folder.filePath("absent.sqlite")), Says("No such file"));
    EXPECT_FALSE(QFile::exists(folder.filePath("absent.sqlite")));
    putFile(folder.filePath("cut.sqlite"), contentsOf(database).left(5000));
    EXPECT_THAT(reading(folder.filePath("cut.sqlite")), Says("malformed"));

    EXPECT_THAT(outcomeOf(HistoryImport{request().history, {}}.run(lab, clock, ImportMode::Write)), Says("server"));
    restoreDump("oldest", database,
                {"WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)"
                 " INSERT INTO reservations SELECT NULL, 1, '', '', '', '', '', NULL FROM n"});
    EXPECT_THAT(reading(database), Says("the most that one import takes"));
}

} // namespace
} // namespace gpudesk
