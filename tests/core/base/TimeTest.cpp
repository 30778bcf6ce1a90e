#include "core/base/Text.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

QString inWarsaw(const QString &text)
{
    const Result<Instant> instant = parseInstant(text, QTimeZone("Europe/Warsaw"), testNow);
    return instant ? formatIso(*instant) : outcomeOf(instant);
}

TEST(Time, ReadsIso8601InTheLabsZone)
{
    for (const char *text :
         {"now", " NOW", "2027-01-11T10:00", "2027-01-11 10:00:00", "2027-01-11t09:00z", "2027-01-11T09:00:00.250Z",
          "2027-01-11T04:00-05:00", "2027-01-11T11:00+0200", "2027-01-11T11:00+02"})
        EXPECT_EQ(inWarsaw(text), "2027-01-11T09:00:00Z") << text;
    EXPECT_EQ(inWarsaw("2027-07-01"), "2027-06-30T22:00:00Z");
}

TEST(Time, RefusesWhatIsNotOneInstant)
{
    for (const char *text : {"", "tomorrow", "01/02/2027", "2027-02-30T10:00", "2027-01-11T25:00", "2027-01-11T10"})
        EXPECT_THAT(inWarsaw(text), Says("is not a time")) << text;
    EXPECT_THAT(inWarsaw("2027-03-28T02:30"), Says("skips"));
    EXPECT_THAT(inWarsaw("2027-10-31T02:30"), Says("2027-10-31T02:30:00+02:00 or 2027-10-31T02:30:00+01:00"));
    EXPECT_EQ(inWarsaw("2027-10-31T03:00"), "2027-10-31T02:00:00Z");
}

TEST(Time, ReadsDurations)
{
    for (const char *text : {"90m", "1.5h", "1,5h", "1h30m", "90 min", "5400S"})
        EXPECT_EQ(must(parseDuration(text)), 90min) << text;
    EXPECT_EQ(must(parseDuration("3d")), 72h);
    EXPECT_EQ(must(parseDuration(formatDuration(50h))), 50h);
    for (const char *text : {"", "3", "-1h", "1,500h", "h", "3 months"})
        EXPECT_THAT(outcomeOf(parseDuration(text)), Says("is not a duration")) << text;
    EXPECT_THAT(outcomeOf(parseDuration("99999999999999999999999d")), Says("ten years"));
}

TEST(Time, TouchingAndEmptyIntervalsDoNotOverlap)
{
    const Interval hour{testNow, testNow + 1h};
    EXPECT_TRUE(hour.overlaps({testNow + 59min, testNow + 2h}));
    EXPECT_FALSE(hour.overlaps({testNow + 1h, testNow + 2h}));
    EXPECT_FALSE(hour.overlaps({testNow + 1min, testNow + 1min}));
}

TEST(Text, FormatsForPeople)
{
    EXPECT_EQ(formatDuration(24h), "1 day");
    EXPECT_EQ(formatDuration(77h + 20min), "3 days 5 h 20 min");
    EXPECT_EQ(formatFigure(0.012345), "0.0123");
    EXPECT_EQ(formatFigure(9.999), "10.0");
    EXPECT_EQ(formatFigure(51432), "51,400");
    EXPECT_EQ(formatRanges({0, 1, 2, 5, 7, 8}), "0–2, 5, 7–8");
    EXPECT_EQ(formatReading(std::nullopt, "W"), "–");
    EXPECT_EQ(printable("a\x1b[2Jb\n"), "a [2Jb ");
}

} // namespace
} // namespace gpudesk
