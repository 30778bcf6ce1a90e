#include "core/base/Language.h"
#include "core/base/Numbers.h"
#include "core/base/Text.h"
#include "core/base/Time.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

struct InPolish : testing::Test
{
    InPolish() { setLanguage(Language::Polish); }
    ~InPolish() override
    {
        setLanguage(Language::English);
        QLocale::setDefault(usualLocale);
    }

    static QString imported(int count) { return Tr::tr("Imported %n booking(s).", nullptr, count); }

    const QLocale usualLocale;
};

TEST_F(InPolish, PluralsHaveThreeForms)
{
    EXPECT_EQ(imported(1), "Zaimportowano 1 rezerwację.");
    EXPECT_EQ(imported(2), "Zaimportowano 2 rezerwacje.");
    EXPECT_EQ(imported(5), "Zaimportowano 5 rezerwacji.");
    EXPECT_EQ(imported(12), "Zaimportowano 12 rezerwacji.");
    EXPECT_EQ(imported(22), "Zaimportowano 22 rezerwacje.");
}

TEST_F(InPolish, DatesAndNumbersAreLocalUntilEnglishReturns)
{
    const QTimeZone warsaw("Europe/Warsaw");
    const Instant monday = must(parseInstant("2027-01-11T09:00", warsaw, {}));
    EXPECT_EQ(formatInstant(monday, warsaw), "pon. 11 sty 09:00");
    EXPECT_EQ(formatSeconds(0.0791), "79,1 ms");
    EXPECT_EQ(formatNumber(1024), "1024");
    EXPECT_EQ(formatNumber(1048576).simplified(), "1 048 576");
    EXPECT_EQ(must(parseDuration(formatDuration(25h))), 25h);
    EXPECT_EQ(formatIso(monday), "2027-01-11T08:00:00Z");

    setLanguage(Language::English);
    EXPECT_EQ(formatInstant(monday, warsaw), "Mon 11 Jan 09:00");
    EXPECT_EQ(formatSeconds(0.0791), "79.1 ms");
    EXPECT_EQ(imported(2), "Imported 2 bookings.");
}

} // namespace
} // namespace gpudesk
