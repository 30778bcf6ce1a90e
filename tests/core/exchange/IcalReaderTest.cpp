#include "tests/core/exchange/Reading.h"

#include <QDir>

namespace gpudesk {
namespace {

/// `lines` are separated by |.
QByteArray vevent(QByteArray lines)
{
    return "BEGIN:VEVENT\r\n" + lines.replace('|', "\r\n") + "\r\nEND:VEVENT\r\n";
}

Result<BookingFile> readCalendar(const QByteArray &blocks, const ImportWindow &window = inWarsaw())
{
    return readAs("a.ics", "BEGIN:VCALENDAR\r\n" + blocks + "END:VCALENDAR\r\n", window);
}

QStringList timesOfEvent(const QByteArray &lines)
{
    return timesOf(readCalendar(vevent(lines)));
}

/// Three hours east of UTC, and four from the first Sunday of May to that of September.
const QByteArray islandZone = "BEGIN:VTIMEZONE\nTZID:Island\\, north\n"
                              "BEGIN:STANDARD\nDTSTART:16010101T030000\nTZOFFSETFROM:+0400\nTZOFFSETTO:+0300\n"
                              "RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=9\nEND:STANDARD\n"
                              "BEGIN:DAYLIGHT\nDTSTART:16010101T020000\nTZOFFSETFROM:+0300\nTZOFFSETTO:+0400\n"
                              "RRULE:FREQ=YEARLY;BYDAY=1SU;BYMONTH=5\nEND:DAYLIGHT\nEND:VTIMEZONE\n";

TEST(IcalReader, FindsAZoneByAnyOfItsNames)
{
    const std::pair<QByteArray, const char *> cases[]{
        {"America/New_York", "07-01T16:00"},
        {"/example.org/20050126_1/Asia/Tokyo", "07-01T03:00"},
        {"Pacific Standard Time", "07-01T19:00"},
        {"(UTC-06:00) Central Time (US & Canada)", "07-01T17:00"},
        {"(UTC+01:00) Sarajevo, Skopje, Warsaw, Zagreb", "07-01T10:00"},
        {"(UTC) Coordinated Universal Time", "07-01T12:00"},
        {"GMT+5:30", "07-01T06:30"},
        {"Island, north", "07-01T08:00"},
        {"(UTC+01:00) Atlantis", "\"(UTC+01:00) Atlantis\" is not known"}};
    for (const auto &[zone, start] : cases) {
        const QByteArray event = vevent("DTSTART;TZID=\"" + zone + "\":20270701T120000|DURATION:PT1M");
        EXPECT_THAT(timesOf(readCalendar(event + islandZone)), ElementsAre(Says(start))) << zone.constData();
    }
}

TEST(IcalReader, KeepsLocalTimeAcrossAClockChange)
{
    const QByteArray weekly = "|DURATION:PT1H|RRULE:FREQ=WEEKLY;COUNT=2";
    EXPECT_THAT(timesOfEvent("DTSTART:20270322T090000" + weekly),
                ElementsAre("03-22T08:00 03-22T09:00", "03-29T07:00 03-29T08:00"));
    EXPECT_THAT(timesOfEvent("DTSTART:20270322T090000Z" + weekly),
                ElementsAre("03-22T09:00 03-22T10:00", "03-29T09:00 03-29T10:00"));
    EXPECT_THAT(timesOf(readCalendar(islandZone + vevent("DTSTART;TZID=\"Island, north\":20270426T090000" + weekly))),
                ElementsAre("04-26T06:00 04-26T07:00", "05-03T05:00 05-03T06:00"));

    EXPECT_THAT(timesOfEvent("DTSTART;VALUE=DATE:20270328"), ElementsAre("03-27T23:00 03-28T22:00"));
    EXPECT_THAT(timesOfEvent("DTSTART:20270327T120000|DURATION:P1D"), ElementsAre("03-27T11:00 03-28T10:00"));
    EXPECT_THAT(timesOfEvent("DTSTART:20270327T120000|DURATION:PT24H"), ElementsAre("03-27T11:00 03-28T11:00"));
    EXPECT_THAT(timesOfEvent("DTSTART:20270328T023000|DTEND:20271031T023000"), ElementsAre("03-28T01:30 10-31T00:30"));
}

TEST(IcalReader, AppliesExceptionsAdditionsAndChanges)
{
    const QByteArray blocks =
        vevent("UID:a|RECURRENCE-ID:20270203T080000Z|DTSTART:20270203T150000Z|DTEND:20270203T170000Z")
        + vevent("UID:a|DTSTART;TZID=Europe/Warsaw:20270201T090000|DURATION:PT1H|"
                 "RRULE:FREQ=DAILY;UNTIL=20270207T080000Z|EXDATE:20270202T080000Z,20270204T080000Z|"
                 "EXDATE;VALUE=DATE:20270205|RDATE:20270210T100000,20270207T090000|"
                 "RDATE;VALUE=PERIOD:20270211T100000Z/PT3H")
        + vevent("UID:a|RECURRENCE-ID:20270206T080000Z|DTSTART:20270206T080000Z|STATUS:CANCELLED")
        + vevent("UID:b|STATUS:CANCELLED|DTSTART:20270301") + vevent("UID:c|SEQUENCE:2|DTSTART:20270303")
        + vevent("UID:c|SEQUENCE:1|DTSTART:20270302");
    EXPECT_THAT(timesOf(readCalendar(blocks)),
                ElementsAre("02-01T08:00 02-01T09:00", "02-07T08:00 02-07T09:00", "02-10T09:00 02-10T10:00",
                            "02-11T10:00 02-11T13:00", "02-03T15:00 02-03T17:00", "03-02T23:00 03-03T23:00"));
}

TEST(IcalReader, TakesTheDaysOfAnAllDaySeriesFromMidnightsInUtc)
{
    const ImportWindow inUtc{QTimeZone::utc(), testNow};
    const QByteArray daily = "DTSTART;VALUE=DATE:20270201|EXDATE:20270201T230000Z|RRULE:FREQ=DAILY;UNTIL=";
    for (const char *until : {"20270202T230000Z", "20270203T225959Z", "20270203"}) {
        EXPECT_THAT(timesOf(readCalendar(vevent(daily + until), inUtc)),
                    ElementsAre("02-01T00:00 02-02T00:00", "02-03T00:00 02-04T00:00"));
    }
}

TEST(IcalReader, CountsAStartThatItsRuleDoesNotMatch)
{
    EXPECT_THAT(timesOfEvent("DTSTART:20270201T090000Z|DURATION:PT1H|RRULE:FREQ=WEEKLY;BYDAY=TH, FR;COUNT=2"),
                ElementsAre("02-01T09:00 02-01T10:00", "02-04T09:00 02-04T10:00"));
}

TEST(IcalReader, EndsAnEndlessSeriesAtThePeriodOrTheHorizon)
{
    const QByteArray endless = vevent("DTSTART:20200106T090000Z|DURATION:PT2H|RRULE:FREQ=WEEKLY");
    const BookingFile ahead = must(readCalendar(endless, inWarsaw(Interval::from(testNow))));
    EXPECT_EQ(ahead.rows.size(), 53);
    EXPECT_EQ(ahead.horizon, at("2028-01-11T23:00"));
    EXPECT_THAT(ahead.notes, ElementsAre(Says("up to 2028-01-11")));

    const Result<BookingFile> chosen =
        readCalendar(endless, inWarsaw({at("2030-01-07T10:00"), at("2030-01-21T09:00")}));
    EXPECT_THAT(timesOf(chosen), ElementsAre("01-07T09:00 01-07T11:00", "01-14T09:00 01-14T11:00"));
    EXPECT_FALSE(chosen->horizon);
}

TEST(IcalReader, RefusesAnEventByItself)
{
    const QByteArray start = "DTSTART:20270201T090000Z|";
    const std::pair<QByteArray, const char *> cases[]{
        {start + "RRULE:FREQ=SECONDLY", "repeats it over"},
        {start + "RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "never matches"},
        {start + "RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "never matches"},
        {start + "RRULE:FREQ=SECONDLY;BYMONTH=2;BYMONTHDAY=30", "cannot follow"},
        {start + "RRULE:FREQ=WEEKLY;BYDAY=MO,TU;BYSETPOS=1", "cannot follow"},
        {start + "RRULE:FREQ=MONTHLY;BYDAY=MO;BYHOUR=9,15;BYSETPOS=1", "cannot follow"},
        {start + "RRULE:FREQ=FORTNIGHTLY", "Line 4 is not valid iCalendar: RRULE:FREQ=FORTNIGHTLY"},
        {start + "RRULE:FREQ=DAILY|RRULE:FREQ=WEEKLY", "a second RRULE"},
        {start + "EXRULE:FREQ=DAILY", "EXRULE"},
        {start + "RECURRENCE-ID;RANGE=THISANDFUTURE:20270201T090000Z", "THISANDFUTURE"},
        {start + "EXDATE:20270202" + QByteArray(",20270203").repeated(500), "Line 4 is over the limit"},
        {start + "DURATION:P99999999W", "ten years"},
        {start + "BEGIN:VALARM", "never ends"},
        {"DTSTART:20270230T090000Z", "DTSTART is no date or time that exists"},
        {"SUMMARY:When?", "no start"}};
    for (const auto &[lines, cause] : cases) {
        EXPECT_THAT(timesOf(readCalendar(vevent(lines) + vevent(start + "DURATION:PT1H"))),
                    ElementsAre(AllOf(Says("2: "), Says(cause)), "02-01T09:00 02-01T10:00"));
    }
}

TEST(IcalReader, RefusesAFileThatCannotBeTrusted)
{
    const QByteArray hourly = vevent("DTSTART:20270201T090000Z|RRULE:FREQ=HOURLY;COUNT=15000");
    EXPECT_THAT(outcomeOf(readCalendar(hourly + hourly)), Says("Choose a shorter period"));
    EXPECT_THAT(outcomeOf(readCalendar("METHOD:CANCEL\n" + hourly)), Says("cancels its events"));
    EXPECT_THAT(outcomeOf(readAs("a.ics", "BEGIN:VCALENDAR\n" + hourly)), Says("cut off"));
    EXPECT_THAT(outcomeOf(readAs("a.ics", "<html>Sign in</html>")), Says("not iCalendar"));
}

TEST(IcalReader, ReadsTheTitleAndThePlaceOfTheEventItself)
{
    const ImportRow row = must(readCalendar(vevent("BEGIN:VALARM|SUMMARY:Ring|END:VALARM|DTSTART:20270201|DESCRIPTION:|"
                                                   "SUMMARY:Za\xC5|\t\xBC\\, ó| ł|LOCATION:a\\, GPUs 0–1\\, 3")))
                              .rows.value(0);
    EXPECT_FALSE(row.refusal);
    EXPECT_EQ(row.booking.title, "Zaż, ół");
    EXPECT_EQ(row.booking.host, "a");
    EXPECT_THAT(row.gpuIndexes, ElementsAre(0, 1, 3));
}

TEST(IcalReader, ReadsEveryCalendarOfTheCorpus)
{
    if (!qEnvironmentVariableIsSet("GPUDESK_CORPUS"))
        GTEST_SKIP() << "GPUDESK_CORPUS does not name a folder of captures.";
    // Up to 2027, by Python's dateutil and zoneinfo: the count, the span, and the sum of all starts and ends.
    const QMap<QString, QString> expected{
        {"exchange-all-day-moved", "52, 2026-02-18T23:00:00Z to 2026-08-18T22:00:00Z, 185044456800"},
        {"exchange-cdo-blanks-in-rrule", "14, 2015-07-03T08:00:00Z to 2015-07-22T08:30:00Z, 40229535600"},
        {"google-alarms", "1, 2024-10-04T18:15:00Z to 2024-10-04T19:00:00Z, 3456134100"},
        {"google-moved-occurrence", "4, 2016-08-25T11:00:00Z to 2016-08-28T12:00:00Z, 11778033600"},
        {"google-weekday-folded", "2655, 2016-10-28T12:00:00Z to 2026-12-31T13:30:00Z, 8699062210200"},
        {"nextcloud-yearly-all-day", "2, 2025-06-30T22:00:00Z to 2026-07-01T22:00:00Z, 7068528000"},
        {"outlook-owa-display-name-zones", "90, 2020-10-28T02:30:00Z to 2021-08-27T19:00:00Z, 291016364400"},
        {"outlook2007-tab-folding", "948, 2008-10-31T01:30:00Z to 2026-12-25T01:40:00Z, 2866353271200"},
        {"thunderbird-long-vtimezone", "1, 2024-10-23T14:00:00Z to 2024-10-23T15:00:00Z, 3459387600"}};
    QMap<QString, QString> found;
    for (const QFileInfo &file : QDir(qEnvironmentVariable("GPUDESK_CORPUS") + "/icalendar").entryInfoList({"*.ics"})) {
        const BookingFile read = must(BookingFile::read(file.filePath(), inWarsaw({Instant::min(), at("2027-01-01")})));
        Interval span{Instant::max(), Instant::min()};
        Seconds sum{};
        for (const ImportRow &row : read.rows) {
            const Interval &interval = row.booking.interval;
            EXPECT_FALSE(row.refusal) << qPrintable(file.baseName());
            span = {std::min(span.start, interval.start), std::max(span.end, interval.end)};
            sum += interval.start.time_since_epoch() + interval.end.time_since_epoch();
        }
        found[file.baseName()] = QString("%1, %2 to %3, %4")
                                     .arg(read.rows.size())
                                     .arg(formatIso(span.start), formatIso(span.end))
                                     .arg(sum.count());
    }
    EXPECT_EQ(found, expected);
}

} // namespace
} // namespace gpudesk
