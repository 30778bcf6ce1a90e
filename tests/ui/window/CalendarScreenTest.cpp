#include "tests/ui/window/WindowFixture.h"

#include <QDateTimeEdit>
#include <QTest>

namespace gpudesk {
namespace {

struct CalendarWindow : Window
{
    void SetUp() override
    {
        open();
        click("calendarTab");
        drag(place("gpu1", 0, 3h), place("gpu1", 0, 13h));
        ASSERT_EQ(bookings(), first);
    }

    const QString first = "gpu1, GPU 0, Mon 11 Jan 12:00 – 22:00";
};

TEST_F(CalendarWindow, MovesAndResizesByDragging)
{
    EXPECT_THAT(textOf("ledgerCaveat"), Says("Only you see"));
    drag(place("gpu1", 0, 8h), place("gpu2", 1, 32h));
    EXPECT_EQ(bookings(), "gpu2, GPU 1, Tue 12 Jan 12:00 – 22:00");
    drag(place("gpu2", 1, 37h), place("gpu2", 1, 38h));
    EXPECT_EQ(bookings(), "gpu2, GPU 1, Tue 12 Jan 12:00 – 23:00");
    drag(place("gpu2", 1, 27h), place("gpu2", 1, 20h));
    EXPECT_EQ(bookings(), "gpu2, GPU 1, Tue 12 Jan 05:00 – 23:00");
}

TEST_F(CalendarWindow, ExplainsTheRulesDuringTheDrag)
{
    const auto &proposal = find<CalendarView>()->proposal();
    press(place("gpu1", 1, 5h));
    moveTo(place("gpu1", 0, 9h));
    ASSERT_TRUE(proposal && proposal->refusal);
    EXPECT_EQ(proposal->refusal->code, "overlap");
    EXPECT_THAT(proposal->refusal->advice, Says("The nearest allowed is"));

    moveTo(place("gpu1", 1, 9h));
    EXPECT_FALSE(proposal->refusal);
    QTest::keyClick(find<CalendarView>(), Qt::Key_Escape);
    letGo(place("gpu1", 1, 9h));
    EXPECT_EQ(bookings(), first);
}

TEST_F(CalendarWindow, AClickChangesNothing)
{
    for (const QPoint point : {place("gpu1", 1, 5h), place("gpu1", 0, 8h)})
        drag(point, point + QPoint(1, 1));
    EXPECT_EQ(bookings(), first);
}

TEST_F(CalendarWindow, DoesNotOverwriteAChangeMadeDuringTheDrag)
{
    press(place("gpu1", 0, 8h));
    moveTo(place("gpu1", 1, 8h));
    Booking elsewhere = must(workspace->ledger().find("1"));
    elsewhere.title = "theirs";
    must(workspace->ledger().change(elsewhere));
    letGo(place("gpu1", 1, 8h));
    EXPECT_TRUE(comesToSay("calendarMessage", "Somebody changed"));
    EXPECT_EQ(bookings(), first + " theirs");
}

TEST_F(CalendarWindow, EditsAndCancelsByKeyboard)
{
    QTest::keyClick(find<CalendarView>(), Qt::Key_Right);
    QTest::keyClick(find<CalendarView>(), Qt::Key_Return);
    QTest::keyClicks(find("title"), "thesis");
    auto *end = find<QDateTimeEdit>("end");
    end->setDate({2027, 1, 20});
    EXPECT_THAT(textOf("verdict"), Says("up to 3 days"));
    EXPECT_FALSE(find("save")->isEnabled());
    end->setDate({2027, 1, 12});
    QTest::keyClick(find("title"), Qt::Key_Return);
    EXPECT_EQ(bookings(), "gpu1, GPU 0, Mon 11 Jan 12:00 – Tue 12 Jan 22:00 thesis");

    QTest::keyClick(find<CalendarView>(), Qt::Key_Delete);
    click("confirm");
    EXPECT_EQ(bookings(), "");
}

TEST_F(CalendarWindow, BooksFromTheHostsScreenAndReleasesFromTheSidebar)
{
    click("hostsTab");
    selectHost("gpu2");
    click("bookHost");
    click("save");
    EXPECT_EQ(bookings(), "gpu2, GPU 0, Mon 11 Jan 09:00 – 11:00\n" + first);
    EXPECT_THAT(textOf("ownBooking"), Says("ends in 2 h"));
    click("giveUpOwn");
    click("confirm");
    EXPECT_EQ(bookings(), first);
}

} // namespace
} // namespace gpudesk
