#include "core/exchange/Import.h"
#include "core/booking/EmbeddedLedger.h"
#include "core/exchange/Export.h"
#include "tests/core/exchange/Reading.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace gpudesk {
namespace {

using Fate = ImportOutcome::Fate;

struct Exchange : testing::Test
{
    ImportOutcome importInto(EmbeddedLedger &into, const QString &name, const ImportDefaults &defaults = {},
                             ImportMode mode = ImportMode::Write)
    {
        const BookingFile file = must(BookingFile::read(folder.filePath(name), inWarsaw()));
        return must(importRows(into, lab, defaults.appliedTo(file.rows, lab), mode));
    }

    QByteArray exportTo(const QString &name)
    {
        must(BookingExport::of(must(ledger.read(ImportWindow::always)), {}).write(folder.filePath(name), lab, testNow));
        return contentsOf(folder.filePath(name));
    }

    /// Without their ids, which each ledger gives anew.
    static QList<Booking> bookingsIn(Ledger &kept)
    {
        QList<Booking> bookings = must(kept.read(ImportWindow::always)).bookings.all();
        for (Booking &booking : bookings)
            booking.id.clear();
        return bookings;
    }

    Booking next(const QString &title)
    {
        lastEnd += 2h;
        return {{}, 0, R"(LAB\anna)", "a", {0, 2}, {lastEnd - 1h + 1s, lastEnd}, title};
    }

    void bookAwkwardTitles()
    {
        for (const QString &title :
             QStringList{"", " ", "=1+1", "'=1+1", "''@x", "'quoted'", " -2 ", "\t+", "a\r\nb\rc\n",
                         R"(\n "a", b; 100%25 \)", "Zażółć\u00A0👩‍🔬", "x\nEND:VEVENT", "\u00A0=x",
                         QString("ż ").repeated(100), QString("a b").repeated(60)})
            must(ledger.book(next(title)));
    }

    QTemporaryDir folder;
    ManualClock clock{testNow};
    Instant lastEnd = testNow;
    Lab lab = labFrom(R"(timezone = "Europe/Warsaw"
                         roles.student = {default = true, max_days = 3}
                         hosts = [{name = "a", gpus = ["3x A100"]}])");
    EmbeddedLedger ledger{folder.filePath("one.sqlite"), lab, clock, "me"};
    EmbeddedLedger fresh{folder.filePath("two.sqlite"), lab, clock, "me"};
};

TEST_F(Exchange, BooksTheRowsThatPassOnceAndExplainsTheOthers)
{
    putFile(folder.filePath("plan.csv"), "user,host,gpus,start,end\n"
                                         "anna,A,0,2027-01-12,2027-01-13\n"
                                         "bob,a,0,2027-01-12,2027-01-14\n"
                                         "bob,a,1,2027-01-12,2027-01-20\n"
                                         "bob,a,7,2027-01-12,2027-01-13\n"
                                         "bob,b,1,2027-01-12,2027-01-13\n"
                                         "bob,a,1,2027-01-13,2027-01-12\n"
                                         "bob,a,1,1/2/2027,2027-01-13\n"
                                         ",,,2027-01-12,2027-01-13\n");
    const ImportDefaults defaults{"a", {2}};
    EXPECT_EQ(importInto(ledger, "plan.csv", defaults, ImportMode::Preview).count(Fate::Booked), 2);
    EXPECT_THAT(bookingsIn(ledger), testing::IsEmpty());

    const ImportOutcome outcome = importInto(ledger, "plan.csv", defaults);
    QStringList fates;
    for (const ImportRow &row : outcome.rows)
        fates << outcome.describe(row);
    EXPECT_THAT(fates,
                ElementsAre("Imported", Says("(overlap): anna has"), Says("(too-long)"), Says("has no GPU 7"),
                            Says("no host \"b\""), Says("Refused: A booking must end"), Says("ambiguous"), "Imported"));
    EXPECT_EQ(outcome.rows.last().booking.user, "me");
    const QJsonObject unread = outcome.toJson(outcome.rows[6]);
    EXPECT_EQ(unread["line"], 8);
    EXPECT_EQ(unread["gpus"], QJsonArray{1});
    EXPECT_EQ(unread["error"]["code"], "bad-row");
    EXPECT_TRUE(unread["start"].isNull());

    clock.advance(std::chrono::days(30));
    EXPECT_EQ(importInto(ledger, "plan.csv", defaults).count(Fate::AlreadyThere), 2);
    EXPECT_EQ(bookingsIn(ledger).size(), 2);
}

TEST_F(Exchange, MakesASeriesOfARepeatingEventForEachHolder)
{
    putFile(folder.filePath("a.ics"), "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:a\nDTSTART:20270201\n"
                                      "RRULE:FREQ=WEEKLY;COUNT=2\nEND:VEVENT\nEND:VCALENDAR");
    const QList<ImportRow> mine = importInto(ledger, "a.ics", {"a", {0}}).rows;
    const QList<ImportRow> annas = importInto(ledger, "a.ics", {"a", {1}, "anna"}).rows;
    EXPECT_EQ(bookingsIn(ledger).size(), 4);
    EXPECT_EQ(mine.at(0).booking.series, mine.at(1).booking.series);
    EXPECT_NE(mine.at(0).booking.series, annas.at(0).booking.series);
}

TEST_F(Exchange, CsvComesBackAsItWasAndHoldsNoFormula)
{
    bookAwkwardTitles();
    const QString text = QString::fromUtf8(exportTo("all.csv"));
    EXPECT_THAT(text, Says("user,host,gpus,start,end,title\r\nLAB\\anna,a,\"0,2\",2027-01-11T10:00:01Z,"));
    EXPECT_FALSE(text.contains(QRegularExpression("Z,\"?[\\s\u00A0]*[=+@-]")));

    EXPECT_EQ(importInto(ledger, "all.csv").count(Fate::AlreadyThere), bookingsIn(ledger).size());
    importInto(fresh, "all.csv");
    EXPECT_EQ(bookingsIn(fresh), bookingsIn(ledger));
}

TEST_F(Exchange, IcalendarComesBackWithAllThatABookingHas)
{
    bookAwkwardTitles();
    Booking lesson = next("Lesson");
    lesson.kind = Booking::Kind::Class;
    lesson.series = Booking::newSeries();
    lesson.coHolders = {"bob", "o,dd;"};
    lesson.students = {"s1", "żaneta"};
    lesson.studentGroup = "year2";
    must(ledger.book(lesson));
    Booking repair = next("New fans");
    repair.kind = Booking::Kind::Maintenance;
    must(ledger.book(repair));
    exportTo("all.ics");

    EXPECT_EQ(importInto(ledger, "all.ics").count(Fate::AlreadyThere), bookingsIn(ledger).size());
    importInto(fresh, "all.ics");
    EXPECT_EQ(bookingsIn(fresh), bookingsIn(ledger));
}

TEST_F(Exchange, MaintenanceComesBackOverTheBookingsThatItHit)
{
    Booking repair = next("New fans");
    const Booking hit = must(ledger.book(next("Training")));
    repair.kind = Booking::Kind::Maintenance;
    repair.interval.end = hit.interval.end;
    must(ledger.book(repair));
    exportTo("all.ics");

    importInto(fresh, "all.ics");
    EXPECT_EQ(bookingsIn(fresh), bookingsIn(ledger));
}

TEST_F(Exchange, AChangedBookingKeepsItsUidAndRaisesItsSequence)
{
    const auto valueOf = [this](const QString &property) {
        return QRegularExpression('\n' + property + ":(.+)\r").match(QString::fromUtf8(exportTo("a.ics"))).captured(1);
    };
    Booking booking = must(ledger.book(next("Training")));
    const QString uid = valueOf("UID");
    const int sequence = valueOf("SEQUENCE").toInt();
    booking.interval.end += 1h;
    must(ledger.change(booking));

    EXPECT_THAT(uid, Says("@gpudesk"));
    EXPECT_EQ(valueOf("UID"), uid);
    EXPECT_GT(valueOf("SEQUENCE").toInt(), sequence);
}

} // namespace
} // namespace gpudesk
