#include "tests/ui/window/WindowFixture.h"

#include <QApplication>
#include <QDateTimeEdit>
#include <QMimeData>
#include <QScrollBar>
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

    /// "Space, Ctrl+Right", to the view. It returns once the window has caught up.
    QString type(const QString &keys)
    {
        for (const QString &key : keys.split(", "))
            QTest::keySequence(view(), QKeySequence(key));
        return bookings();
    }

    void bookElsewhere(const QList<Booking> &wanted)
    {
        ASSERT_TRUE(must(workspace->ledger().apply(Batch::of(Change::Action::Book, wanted))).isWritten);
        bookings();
    }

    CalendarView *view() { return find<CalendarView>(); }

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
    press(place("gpu1", 1, 5h));
    moveTo(place("gpu1", 0, 9h));
    const std::optional<Proposal> proposal = view()->proposal();
    ASSERT_TRUE(proposal && proposal->refusal);
    EXPECT_EQ(proposal->refusal->code, "overlap");
    EXPECT_THAT(proposal->refusal->advice, Says("The nearest allowed is"));

    moveTo(place("gpu1", 1, 9h));
    EXPECT_FALSE(view()->proposal()->refusal);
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
    constexpr qint64 strangersPid = 4'194'303;
    putFile(servers.path("gpu2/report.xml"), TestLab::nvidiaSmiReport(2, strangersPid));
    must(workspace->hosts().refresh("gpu2"));
    click("hostsTab");
    selectHost("gpu2");
    click("bookHost");
    click("save");
    EXPECT_EQ(bookings(), "gpu2, GPU 1, Mon 11 Jan 09:00 – 11:00\n" + first) << "Somebody computes on GPU 0.";
    EXPECT_THAT(textOf("ownBooking"), Says("ends in 2 h"));
    click("giveUpOwn");
    click("confirm");
    EXPECT_EQ(bookings(), first);
}

TEST_F(CalendarWindow, UndoesAndRedoesStepByStep)
{
    drag(place("gpu1", 0, 8h), place("gpu2", 1, 32h));
    const QString moved = bookings();
    EXPECT_EQ(type("Ctrl+Z"), first);
    EXPECT_EQ(type("Ctrl+Z"), "");
    EXPECT_EQ(type("Ctrl+Y"), first);
    click("nextStep"); // Undo
    EXPECT_EQ(bookings(), "");
    type("Ctrl+Y, Ctrl+Shift+Z");
    EXPECT_EQ(bookings(), moved);
}

TEST_F(CalendarWindow, CopiesWhenCtrlIsDownAtTheDrop)
{
    press(place("gpu1", 0, 8h));
    moveTo(place("gpu2", 0, 32h));
    QTest::keyPress(view(), Qt::Key_Control);
    letGo(place("gpu2", 0, 32h));
    EXPECT_EQ(bookings(), first + "\ngpu2, GPU 0, Tue 12 Jan 12:00 – 22:00");
}

TEST_F(CalendarWindow, ShadesForbiddenTimeAndOffersTheNearestAllowedChoice)
{
    press(place("gpu2", 0, 15h));
    moveTo(place("gpu2", 0, 111h));
    ASSERT_TRUE(eventually([&] { return !view()->forbiddenTime().isBusy(); }));
    EXPECT_EQ(view()->forbiddenTime().on("gpu2", 0).value(1).start, testNow + 15h + 72h);
    const QImage frame = view()->viewport()->grab().toImage();
    EXPECT_LT(frame.pixelColor(place("gpu2", 0, -20h)).lightness(),
              frame.pixelColor(place("gpu3", 0, -20h)).lightness());

    letGo(place("gpu2", 0, 111h));
    EXPECT_THAT(textOf("calendarMessage"), AllOf(Says("up to 3 days"), Says("The latest end is Fri 15 Jan 00:00")));
    EXPECT_EQ(bookings(), first);
    type("A");
    EXPECT_TRUE(comesToSay("calendarMessage", "Booked"));
    EXPECT_EQ(bookings(), first + "\ngpu2, GPU 0, Tue 12 Jan 00:00 – Fri 15 Jan 00:00");
}

TEST_F(CalendarWindow, CreatesMovesResizesAndCopiesByKeyboard)
{
    EXPECT_EQ(type("Ctrl+Down, Shift+Right, Shift+Right, Shift+Down, Return"),
              first + "\ngpu2, GPUs 0–1, Mon 11 Jan 12:00 – 14:00");
    EXPECT_EQ(type("Space, Down, Ctrl+Right, Left, Space"), first + "\ngpu3, GPUs 0–1, Tue 12 Jan 11:00 – 13:00");
    type("E, Right, Return");
    const QString resized = "gpu3, GPUs 0–1, Tue 12 Jan 09:00 – 14:00";
    EXPECT_EQ(type("S, Left, Left, Return"), first + '\n' + resized);
    EXPECT_EQ(type("Space, Up, Esc, Left"), first + '\n' + resized);
    EXPECT_EQ(type("P, C, Ctrl+Right, Ctrl+Right, Return"),
              first + '\n' + resized + "\ngpu1, GPU 0, Wed 13 Jan 12:00 – 22:00");
    EXPECT_THAT(view()->accessibleDescription(), Says("Wed 13 Jan 12:00"));

    type("F");
    EXPECT_TRUE(view()->grid().gpuRowsOf("gpu1").isEmpty());
    type("+");
    EXPECT_EQ(view()->grid().scale.period.length(), 84h);
    type("?");
    EXPECT_THAT(textOf("keyHelp"), Says("Pick up a copy"));
}

TEST_F(CalendarWindow, ZoomsAroundThePointer)
{
    const QPoint pointer = place("gpu1", 0, 8h);
    QWheelEvent turn(pointer, pointer, {}, {0, 360}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(view()->viewport(), &turn);
    EXPECT_LT(view()->grid().scale.period.length(), 48h);
    EXPECT_NEAR(place("gpu1", 0, 8h).x(), pointer.x(), 2);
    EXPECT_FALSE(find<QAbstractButton>("span7")->isChecked());
}

TEST_F(CalendarWindow, ScrollsWhileADragIsBeyondAnEdge)
{
    view()->setFixedHeight(150);
    const Instant end = view()->grid().scale.period.end;
    const QPoint corner = view()->viewport()->rect().bottomRight() + QPoint(5, 20);
    press(place("gpu1", 0, 8h));
    moveTo(corner);
    ASSERT_TRUE(eventually([&] {
        const Booking &carried = view()->proposal()->booking;
        return carried.interval.start > end && carried.host == "gpu3";
    }));
    letGo(corner);
    EXPECT_THAT(bookings(), AllOf(Says("gpu3"), Not(Says("gpu1"))));
}

TEST_F(CalendarWindow, BooksWhatIsDraggedFromALabelOrAList)
{
    drag({60, place("gpu2", 1, 0h).y()}, place("gpu1", 1, 24h));
    const QString fromLabel = first + "\ngpu2, GPU 1, Tue 12 Jan 09:00 – 13:00";
    EXPECT_EQ(bookings(), fromLabel);

    click("hostsTab");
    const QAbstractItemModel *hosts = find<QAbstractItemView>("hostList")->model();
    const std::unique_ptr<QMimeData> dragged(hosts->mimeData({hosts->index(2, 0)}));
    const auto enter = [&](QWidget *widget) {
        QDragEnterEvent event({1, 1}, Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
        QApplication::sendEvent(widget, &event);
    };
    enter(find("calendarTab"));
    enter(view()->viewport());
    QDropEvent drop(place("gpu1", 1, 48h), Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
    QApplication::sendEvent(view()->viewport(), &drop);
    EXPECT_EQ(bookings(), fromLabel + "\ngpu3, GPUs 0–1, Wed 13 Jan 09:00 – 13:00");
}

TEST_F(CalendarWindow, AsksWhichOfASeriesIsMeantAndUndoesThemAsOne)
{
    Booking date{{}, 0, {}, "gpu2", {0}, {testNow + 24h, testNow + 30h}, {}};
    date.series = Booking::newSeries();
    Booking next = date;
    next.interval = {testNow + 48h, testNow + 54h};
    bookElsewhere({date, next});
    const QString before = bookings();

    drag(place("gpu2", 0, 27h), place("gpu2", 0, 51h)); // Onto the next date, which moves on as well.
    click("scopeSeries");
    EXPECT_EQ(bookings(), first + "\ngpu2, GPU 0, Wed 13 Jan 09:00 – 15:00\ngpu2, GPU 0, Thu 14 Jan 09:00 – 15:00");
    window().activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
    EXPECT_EQ(type("Ctrl+Z"), before);

    drag(place("gpu2", 0, 27h), place("gpu2", 1, 27h));
    click("scopeBooking");
    EXPECT_EQ(bookings(), first + "\ngpu2, GPU 1, Tue 12 Jan 09:00 – 15:00\ngpu2, GPU 0, Wed 13 Jan 09:00 – 15:00");
}

TEST_F(CalendarWindow, CopiesALessonOnAllItsHostsAsANewClass)
{
    const Booking here{{},      0, {}, "gpu2", {0}, {testNow + 24h, testNow + 26h}, "CUDA", false, Booking::Kind::Class,
                       "lesson"};
    Booking there = here;
    there.host = "gpu3";
    bookElsewhere({here, there});
    const QString before = bookings();

    type("N, C, Ctrl+Right, Return");
    click("scopeOccurrence");
    EXPECT_EQ(bookings(),
              before + "\ngpu2, GPU 0, Wed 13 Jan 09:00 – 11:00 CUDA\ngpu3, GPU 0, Wed 13 Jan 09:00 – 11:00 CUDA");
    const Booking copy = view()->selected().value();
    EXPECT_EQ(copy.kind, Booking::Kind::Class);
    EXPECT_EQ(view()->calendar().calendar().within(Scope::Series, copy, testNow).size(), 2);
}

TEST_F(CalendarWindow, FiltersAndShowsEachCardsState)
{
    bookElsewhere({{{}, 0, "ola", "gpu2", {1}, {testNow, testNow + 9h}, {}}});
    EXPECT_EQ(view()->states().of("gpu2", 1).state, GpuState::BookedIdle);
    EXPECT_EQ(view()->states().remarkOn(view()->bookingAt(place("gpu2", 1, 4h)).value()), "idle");

    click("mineOnly");
    EXPECT_EQ(view()->grid().visibleHosts(), QStringList{"gpu1"});
    click("mineOnly");
    QTest::keyClicks(find("calendarSearch"), "ola");
    EXPECT_EQ(view()->grid().visibleHosts(), QStringList{"gpu2"});
}

TEST_F(CalendarWindow, AShorterSpanKeepsTheSelectedBookingInView)
{
    drag(place("gpu1", 0, 8h), place("gpu1", 0, 56h));
    ASSERT_EQ(bookings(), "gpu1, GPU 0, Wed 13 Jan 12:00 – 22:00");
    click("span1");
    EXPECT_THAT(textOf("period"), Says("13 Jan"));
}

TEST_F(Window, ACalendarsFilterStartsAtItsFirstMatch)
{
    openDemo();
    click("calendarTab");
    QScrollBar *bar = find<CalendarView>()->verticalScrollBar();
    bar->setValue(bar->maximum());
    ASSERT_GT(bar->value(), 0);
    QTest::keyClicks(find("calendarSearch"), "rtx");
    EXPECT_GT(bar->maximum(), 0);
    EXPECT_EQ(bar->value(), 0);
}

TEST_F(Window, ADragOverAFaultyCardSaysSo)
{
    openDemo();
    click("calendarTab");
    auto *view = find<CalendarView>();
    view->moveCursor({view->grid().gpuRowsOf("vinnana.kask").at(2), testNow + 96h});
    QTest::keyClick(view, Qt::Key_Space);
    EXPECT_THAT(view->accessibleDescription(), Not(Says("Faulty")));
    QTest::keyClick(view, Qt::Key_Down);
    EXPECT_THAT(view->accessibleDescription(), Says("Faulty now: GPU 3."));
}

} // namespace
} // namespace gpudesk
