#include "tests/ui/window/WindowFixture.h"

#include <QApplication>
#include <QHelpEvent>
#include <QToolTip>

namespace gpudesk {
namespace {

struct Folds : Window
{
    void openCalendar(const QString &otherHosts = R"({name = "big", gpus = ["2x A100"]},)")
    {
        open(QString(R"(timezone = "UTC"
                        offline = true
                        hosts = [%1 {name = "des[01-12]", group = "Room", gpus = ["T4"]}])")
                 .arg(otherHosts));
        click("calendarTab");
    }

    CalendarView &view() { return *find<CalendarView>(); }
    bool showsTheRoom() { return !view().grid().gpuRowsOf("des01").isEmpty(); }
};

TEST_F(Folds, ARoomStartsFoldedAndStaysAsItIsLeft)
{
    openCalendar();
    EXPECT_EQ(view().grid().visibleHosts(), QStringList{"big"});
    view().toggleFold(view().grid().lastRow());
    openCalendar();
    EXPECT_TRUE(showsTheRoom());

    view().setAllFolded(true);
    openCalendar();
    EXPECT_EQ(view().grid().visibleHosts(), QStringList());
}

TEST_F(Folds, ALabThatIsOneRoomStartsUnfolded)
{
    openCalendar("");
    EXPECT_TRUE(showsTheRoom());
}

TEST_F(Folds, AFoldedRowNamesWhoHasBookedUnderThePointer)
{
    openCalendar();
    must(workspace->ledger().book({{}, 0, "anna", "des03", {0}, {testNow, testNow + 9h}, {}}));
    bookings();
    const auto toolTipAt = [this](Seconds fromNow) {
        const CalendarGrid &grid = view().grid();
        const QPoint point = QPointF(grid.scale.xOf(testNow + fromNow), grid.topOf(grid.lastRow()) + 9).toPoint();
        QHelpEvent event(QEvent::ToolTip, point, view().mapToGlobal(point));
        QApplication::sendEvent(view().viewport(), &event);
        return QToolTip::text();
    };
    EXPECT_THAT(toolTipAt(4h), AllOf(Says("anna"), Says("des03, GPU 0")));
    EXPECT_THAT(toolTipAt(20h), Says("Nothing is booked"));
}

} // namespace
} // namespace gpudesk
