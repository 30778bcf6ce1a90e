#include "tests/testlab/OwnGpuProcess.h"
#include "tests/testlab/SampleRuns.h"
#include "tests/ui/window/WindowFixture.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

namespace gpudesk {
namespace {

class FindingInWindow : public Window
{
protected:
    void openOffline()
    {
        open(R"(timezone = "UTC"
                offline = true
                roles.student = {default = true, max_days = 3}
                hosts = [{name = "a", gpus = ["Tesla T4 16GB"]}, {name = "b", gpus = ["2x A100 80GB"]}])");
        click("calendarTab");
    }

    void hold(const QString &user, const QString &host, const QList<int> &gpus, Seconds from, Seconds until)
    {
        must(workspace->ledger().book({{}, 0, user, host, gpus, {testNow + from, testNow + until}, {}}));
        bookings();
    }

    void retype(const QString &field, const QString &text)
    {
        find<QLineEdit>(field)->selectAll();
        QTest::keyClicks(find(field), text);
    }

    QList<Booking> ownInLedger()
    {
        const Calendar calendar = must(workspace->ledger().read(Interval::from(testNow)));
        return calendar.bookings.of(calendar.caller.name);
    }
};

TEST_F(FindingInWindow, StartsFromTheHostsScreenToo)
{
    openOffline();
    click("hostsTab");
    click("findFromHosts");
    EXPECT_THAT(cellsOf("slots"), Says("a|GPU 0 · Tesla T4|Now"));
}

TEST_F(FindingInWindow, SlotsFollowTheTypingAndAClickBooksOneThatCanBeUndone)
{
    openOffline();
    hold("anna", "b", {0, 1}, 0h, 5h);
    click("findGpu");
    EXPECT_THAT(cellsOf("slots"), AllOf(Says("a|GPU 0 · Tesla T4|Now|2 h|Mon 11 Jan 11:00|State unknown"),
                                        Says("b|GPU 0 · A100|Mon 11 Jan 14:00")));
    EXPECT_THAT(textOf("slotNote"), Says("somebody may be using it"));
    retype("length", "4d");
    EXPECT_THAT(textOf("noSlot"), Says("up to 3 days"));
    EXPECT_FALSE(find("bookSlot")->isEnabled());
    retype("length", "90m");
    QTest::keyClicks(find("title"), "trial");
    click("bookRow1");
    ASSERT_TRUE(comesToSay("calendarMessage", "Booked: b, GPU 0, Mon 11 Jan 14:00 – 15:30"));
    EXPECT_EQ(ownInLedger().at(0).title, "trial");

    window().activateWindow(); // With no window manager, closing a dialog does not.
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
    QTest::keyClick(find<CalendarView>(), Qt::Key_Z, Qt::ControlModifier);
    ASSERT_TRUE(comesToSay("calendarMessage", "Undone"));
    EXPECT_TRUE(ownInLedger().isEmpty());
}

TEST_F(FindingInWindow, TheChosenRowStaysChosenWhileOthersBookAndEnterTakesIt)
{
    openOffline();
    QTest::keyClick(&window(), Qt::Key_G, Qt::ControlModifier);
    QTest::keyClick(find("slots"), Qt::Key_Down);
    hold("anna", "a", {0}, 0h, 5h);
    EXPECT_THAT(cellsOf("slots").left(2), Says("b|"));
    hold("anna", "b", {0, 1}, 0h, 9h);
    QTest::keyClick(find("slots"), Qt::Key_Return);
    ASSERT_TRUE(comesToSay("calendarMessage", "Booked: b, GPU 0, Mon 11 Jan 18:00"));
    EXPECT_EQ(ownInLedger().size(), 1);
}

TEST_F(FindingInWindow, AWorkloadShowsWhichChoiceFinishesFirst)
{
    openOffline();
    must(workspace->runs().save(sampleRun(
        {with(sampleResult("matmul", "cuda", "tuned", 4), {{"device", "Tesla T4"}}),
         with(sampleResult("matmul", "cuda", "tuned", 1), {{"device", "NVIDIA A100"}, {"device_id", "cuda:1"}})})));
    hold("anna", "b", {0, 1}, 0h, 5h);
    click("findGpu");
    ASSERT_TRUE(comesToSay("estimateBasis", "Choose a workload"));
    QTest::keyClick(find("workload"), Qt::Key_Down);
    EXPECT_THAT(cellsOf("slots"),
                AllOf(Says("Now|8 h|Mon 11 Jan 17:00|State"), Says("|2 h|Mon 11 Jan 16:00|Finishes")));
    find<QComboBox>("reference")->setCurrentText("Tesla T4");
    EXPECT_THAT(cellsOf("slots"), AllOf(Says("Now|2 h|Mon 11 Jan 11:00|Finishes first"), Says("|30 min|")));
}

TEST_F(FindingInWindow, ExtendsAsAskedOrToTheLimitAndThenContinuesElsewhere)
{
    openOffline();
    hold({}, "b", {0}, 0h, 1h);
    hold("anna", "b", {0}, 4h, 9h);
    click("extendOwn");
    EXPECT_THAT(textOf("verdict"), AllOf(Says("would end Mon 11 Jan 12:00"), Says("latest end on these cards is")));
    retype("extra", "5d");
    EXPECT_THAT(textOf("noSlot"), Says("cannot continue on other cards either. The student role"));
    retype("extra", "2h");
    QTest::keyClick(find("extra"), Qt::Key_Return);
    ASSERT_TRUE(comesToSay("calendarMessage", "09:00 – 12:00"));

    bookings();
    click("extendOwn");
    EXPECT_THAT(textOf("verdict"), Says("anna has booked"));
    click("extendToLimit");
    ASSERT_TRUE(comesToSay("calendarMessage", "09:00 – 13:00"));

    bookings();
    click("extendOwn");
    EXPECT_THAT(textOf("verdict"), Says("cannot be extended"));
    QTest::keyClick(find("extra"), Qt::Key_Return);
    ASSERT_TRUE(comesToSay("calendarMessage", "Booked: b, GPU 1, Mon 11 Jan 13:00 – 15:00"));
}

TEST_F(FindingInWindow, UnbookedWorkIsOfferedInTheNewMenuAndOnItsHostsPage)
{
    const OwnGpuProcess work(servers);
    open(R"(timezone = "UTC"
            hosts = [{name = "gpu1", booking = "required"}])");
    auto *menu = window().findChild<QMenu *>("bookUsed");
    emit menu->aboutToShow();
    EXPECT_EQ(menu->actions().at(0)->text(), "gpu1, GPU 0…");
    ASSERT_TRUE(comesToSay("unbookedWork", "GPU 0 without a booking"));
    click("bookUsedHere");
    click("save");
    ASSERT_TRUE(comesToSay("calendarMessage", "Booked: gpu1, GPU 0, Mon 11 Jan 09:00 – 11:00"));
    bookings();
    EXPECT_TRUE(window().findChild<QWidget *>("unbookedWork")->isHidden());
}

} // namespace
} // namespace gpudesk
