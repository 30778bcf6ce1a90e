#include "core/oversight/RecordedOversight.h"

#include "core/base/Database.h"
#include "core/booking/EmbeddedLedger.h"
#include "tests/testlab/Testing.h"

#include <QFileInfo>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <iostream>
#include <random>

namespace gpudesk {

void PrintTo(const UsageRow &row, std::ostream *stream)
{
    *stream << QStringList{row.month.toString(Qt::ISODate), row.user, row.host}.join(' ').toStdString() << ": booked "
            << row.booked << ", used " << row.used << ", unobserved " << row.unobserved << ", unbooked "
            << row.unbooked;
}

namespace {

class Records : public testing::Test
{
protected:
    Records() { reopen(); }

    void reopen()
    {
        records.reset();
        records = must(RecordedOversight::open(path, lab, clock, ledger));
    }

    void goTo(Instant instant) { clock.advance(instant - clock.now()); }
    static Booking bookingOf(const QString &user, const QList<int> &cards, const Interval &interval)
    {
        return {{}, 0, user, "gpu1", cards, interval, {}};
    }
    void see(int slot, const Interval &interval, int percent, const QList<Occupant> &occupants = {})
    {
        records->record({{"gpu1", slot, interval, percent, occupants}});
    }

    /// It must be the same before and after the sightings are folded.
    QList<UsageRow> usage(const UsageQuery &query = {})
    {
        QList<UsageRow> rows = must(records->usage(query));
        must(records->settle());
        reopen();
        EXPECT_EQ(must(records->usage(query)), rows);
        return rows;
    }

    QTemporaryDir folder;
    const QString path = folder.filePath("watch.sqlite");
    const Lab lab = labFrom(R"(timezone = "Europe/Warsaw"
                               hosts = [{name = "gpu1", gpus = ["2x T4"]}])");
    ManualClock clock{testNow};
    EmbeddedLedger ledger{folder.filePath("ledger.sqlite"), lab, clock, "ann"};
    std::unique_ptr<RecordedOversight> records;
    const QDate january{2027, 1, 1};
};

TEST_F(Records, SplitBookedTimeIntoUsedIdleAndUnobserved)
{
    must(ledger.book(bookingOf("ann", {0, 1}, {testNow, testNow + 8h})));
    see(0, {testNow - 1h, testNow + 2h}, 90, {{"ann"}});
    see(0, {testNow + 2h, testNow + 3h}, 0);
    see(1, {testNow - 2h, testNow + 1h}, 50, {{"bob"}, {}});
    goTo(testNow + 4h); // Half of the booking is still to come.

    EXPECT_EQ(usage(), (QList<UsageRow>{{"", "gpu1", january, 0, 0, 0, 2},
                                        {"ann", "gpu1", january, 8, 3, 4, 1},
                                        {"bob", "gpu1", january, 0, 0, 0, 3}}));
    EXPECT_EQ(usage({.user = "bob"}).size(), 1);
    EXPECT_TRUE(usage({.host = "gpu2"}).isEmpty());
    EXPECT_TRUE(usage({.firstMonth = QDate(2027, 2, 1)}).isEmpty());
}

TEST_F(Records, MonthsAreThoseOfTheLabAndKnowTheClockChange)
{
    const Interval spring{at("2027-02-28T22:00+01:00"), at("2027-04-01T03:00+02:00")};
    must(ledger.book(bookingOf("ann", {0}, spring)));
    see(0, spring, 100, {{"ann"}});
    goTo(spring.end + 1h);

    const UsageRow march{"ann", "gpu1", {2027, 3, 1}, 31 * 24 - 1, 31 * 24 - 1};
    EXPECT_EQ(usage(),
              (QList<UsageRow>{{"ann", "gpu1", {2027, 2, 1}, 2, 2}, march, {"ann", "gpu1", {2027, 4, 1}, 3, 3}}));
    EXPECT_EQ(usage({.firstMonth = QDate(2027, 3, 15), .lastMonth = QDate(2027, 3, 15)}), QList<UsageRow>{march});
}

TEST_F(Records, FollowBookingsThatAreMovedReleasedCancelledOrDatedBack)
{
    must(ledger.cancel(must(ledger.book(bookingOf("bob", {1}, {testNow + 1h, testNow + 2h})))));
    Booking moved = must(ledger.book(bookingOf("ann", {1}, {testNow + 1h, testNow + 9h})));
    moved.interval.start += 1h;
    moved = must(ledger.change(moved));

    see(0, {testNow, testNow + 5min}, 80, {{"cy"}});
    goTo(testNow + 5min);
    must(records->settle());
    must(ledger.book(bookingOf("cy", {0}, {testNow, testNow + 30min})));
    see(0, {testNow + 5min, testNow + 30min}, 80, {{"cy"}});

    goTo(testNow + 3h);
    must(ledger.release(moved));
    goTo(testNow + 12h);
    EXPECT_EQ(usage(), (QList<UsageRow>{{"ann", "gpu1", january, 1, 0, 1}, {"cy", "gpu1", january, 0.5, 0.5}}));
}

TEST_F(Records, StudentsAreNotUnbookedAndMaintenanceIsNobodysTime)
{
    Booking lesson = bookingOf("ann", {0}, {testNow, testNow + 4h});
    lesson.kind = Booking::Kind::Class;
    lesson.studentGroup = "class";
    lesson.students = {"s17"};
    Booking repair = bookingOf("tech", {0}, {testNow + 1h, testNow + 2h});
    repair.kind = Booking::Kind::Maintenance;
    must(ledger.adoptHistory({lesson, repair}));
    see(0, lesson.interval, 10, {{"bob", QStringList{"class"}}, {"cy", QStringList(), "s17"}, {"dee", QStringList()}});
    goTo(testNow + 5h);
    EXPECT_EQ(usage(), (QList<UsageRow>{{"ann", "gpu1", january, 3, 3}, {"dee", "gpu1", january, 0, 0, 0, 4}}));
}

TEST_F(Records, TracesAverageWhatWasSeenAndThinWithAge)
{
    constexpr qint8 unseen = UseTrace::unobserved;
    see(0, {testNow, testNow + 90s}, 100, {{"ann"}});
    see(0, {testNow + 90s, testNow + 3min}, 0);
    see(0, {testNow + 30min, testNow + 31min}, 0);
    goTo(testNow + 1h);
    const QList<UseTrace> fine{{"gpu1", 0, testNow, 1min, {100, 50, 0, unseen}}};
    EXPECT_EQ(must(records->traces({testNow, testNow + 4min}, 1s)), fine);
    must(records->settle());
    EXPECT_EQ(must(records->traces({testNow, testNow + 4min}, 1s)), fine);
    EXPECT_TRUE(must(records->traces({testNow + 5min, testNow + 20min}, 1min)).isEmpty());

    goTo(testNow + 100 * 24h);
    see(1, {clock.now() - 1h, clock.now()}, 0);
    must(records->settle());
    EXPECT_EQ(must(records->traces({testNow, testNow + 45min}, 1min)),
              (QList<UseTrace>{{"gpu1", 0, testNow, 15min, {50, unseen, 0}}}));
    for (const Seconds step : {Seconds::min(), 0s, Seconds::max()}) {
        const QList<UseTrace> all = must(records->traces({Instant::min(), Instant::max()}, step));
        ASSERT_EQ(all.size(), 2);
        EXPECT_LE(all.first().percent.size(), Oversight::mostSteps);
    }
}

TEST_F(Records, AnIncidentIsOneRowFromItsStartToItsEnd)
{
    const QSignalSpy changes(records.get(), &Oversight::changed);
    Incident taken{0, Incident::Kind::Intrusion, "gpu1", {0}, "bob", "ann", "7", {"a \"b\".py"}, {testNow, testNow}};
    must(records->note({taken}));
    taken.seen.end += 1h;
    taken.gpus << 1;
    must(records->note({taken}));
    EXPECT_EQ(changes.size(), 1);
    taken.isOver = true;
    must(records->note(
        {taken, {0, Incident::Kind::Idle, "gpu2", {0}, "cy", {}, "8", {}, {testNow + 2h, testNow + 3h}}}));

    taken.id = 1;
    EXPECT_EQ(must(records->incidents({.user = "ann"})), QList<Incident>{taken});
    EXPECT_EQ(must(records->incidents({.period = {testNow + 30min, testNow + 2h}})), QList<Incident>{taken});
    EXPECT_EQ(must(records->incidents({.host = "gpu1"})), QList<Incident>{taken});
    for (const IncidentQuery &query : {IncidentQuery{.onlyOpen = true}, IncidentQuery{.limit = 1}})
        EXPECT_THAT(must(records->incidents(query)), testing::ElementsAre(testing::Field(&Incident::user, "cy")));
}

TEST_F(Records, BansOutliveRestartsAndEndByThemselves)
{
    const Ban first = must(records->ban({"bob", " Mining ", {{}, testNow + 24h}, "ann"}));
    EXPECT_EQ(first, (Ban{"bob", "Mining", {testNow, testNow + 24h}, "ann"}));
    EXPECT_EQ(records->banOn("bob"), first);
    const Ban shorter = must(records->ban({"bob", "On appeal", {{}, testNow + 1h}, "ann"}));
    reopen();
    EXPECT_EQ(records->banOn("bob"), shorter);
    clock.advance(1h);
    EXPECT_FALSE(records->banOn("bob"));
    EXPECT_THAT(outcomeOf(await(records->unban("bob", "ann"))), Says("bob is not banned"));

    must(records->ban({"bob", "Again", {{}, testNow + 24h}, "ann"}));
    EXPECT_EQ(must(records->unban("bob", "cy")).liftedBy, "cy");
    EXPECT_FALSE(records->banOn("bob"));
    EXPECT_EQ(must(records->bans()).size(), 3);
}

TEST_F(Records, ABanNeedsALoginAReasonAndAnEnd)
{
    const Interval day{{}, testNow + 24h};
    for (const Ban &ban : QList<Ban>{{"--all", "Why", day},
                                     {"a b", "Why", day},
                                     {"bob\n", "Why", day},
                                     {"../x", "Why", day},
                                     {"", "Why", day},
                                     {"bob", " ", day},
                                     {"bob", QString(501, 'x'), day},
                                     {"bob", "Why", {{}, testNow}},
                                     {"bob", "Why", Interval::from({})}})
        EXPECT_THAT(outcomeOf(await(records->ban(ban))), Says("bad-arguments")) << qPrintable(ban.user);
    EXPECT_TRUE(must(records->bans()).isEmpty());
}

TEST_F(Records, ANewerFileIsRefusedUntouched)
{
    const QString newer = folder.filePath("newer.sqlite");
    must(Database::open(newer, QList<Database::Migration>(99)));
    const QByteArray before = contentsOf(newer);
    EXPECT_THAT(outcomeOf(RecordedOversight::open(newer, lab, clock, ledger)), Says("newer-format"));
    EXPECT_EQ(contentsOf(newer), before);
}

/// A trace takes the same room whatever it holds, so a few readings a day fill the file as thousands would.
TEST_F(Records, AYearOf46GpusStaysSmallAndExact)
{
    constexpr int cards = 46;
    constexpr int days = 365;
    constexpr int people = 200;
    constexpr int incidentsADay = 20;
    const auto hostOf = [](int card) { return QString("host%1.lab.example.org").arg(card / 2); };
    QList<Booking> bookings;
    bookings.reserve(cards);
    for (int card = 0; card < cards; ++card)
        bookings.append({{}, 0, "ann", hostOf(card), {card % 2}, {testNow, testNow + days * 24h}, {}});
    must(ledger.adoptHistory(bookings));

    std::mt19937 random(527);
    const auto somebody = [&random] { return QString("student%1").arg(random() % people); };
    Seconds busy{};
    for (int day = 0; day < days; ++day) {
        const Instant dawn = clock.now();
        for (int card = 0; card < cards; ++card) {
            const Instant turn = dawn + Seconds(1 + random() % 86'000);
            busy += turn - dawn;
            records->record({{hostOf(card), card % 2, {dawn, turn}, static_cast<int>(random() % 100), {{somebody()}}},
                             {hostOf(card), card % 2, {turn, dawn + 24h}, 0}});
        }
        QList<Incident> incidents;
        incidents.reserve(incidentsADay);
        for (int i = 0; i < incidentsADay; ++i) {
            incidents.append({0,
                              Incident::Kind::Intrusion,
                              hostOf(i),
                              {0, 1},
                              somebody(),
                              "ann",
                              "12345",
                              {"train.py"},
                              {dawn + i * 1h, dawn + 24h},
                              true});
        }
        must(records->note(incidents));
        clock.advance(24h);
        must(records->settle());
    }

    UsageRow total;
    for (const UsageRow &row : must(records->usage({})))
        total = {{},
                 {},
                 {},
                 total.booked + row.booked,
                 total.used + row.used,
                 total.unobserved + row.unobserved,
                 total.unbooked + row.unbooked};
    constexpr double halfASecond = 0.5 / 3600;
    EXPECT_NEAR(total.booked, cards * days * 24, halfASecond);
    EXPECT_NEAR(total.used, busy / 1.0h, halfASecond);
    EXPECT_NEAR(total.unbooked, busy / 1.0h, halfASecond);
    EXPECT_EQ(total.unobserved, 0);
    const QList<UseTrace> year = must(records->traces({testNow, clock.now()}, 24h));
    ASSERT_EQ(year.size(), cards);
    EXPECT_FALSE(year.last().percent.contains(UseTrace::unobserved));

    const double megabytes = static_cast<double>(QFileInfo(path).size()) / 1e6;
    std::cout << "A year takes " << megabytes << " MB.\n";
    EXPECT_LT(megabytes, 200);
}

} // namespace
} // namespace gpudesk
