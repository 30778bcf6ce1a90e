#include "core/base/Csv.h"
#include "core/oversight/Oversight.h"
#include "core/oversight/Sighting.h"
#include "tests/testlab/TestServer.h"
#include "tests/ui/window/WindowFixture.h"
#include "ui/charts/ChartView.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace gpudesk {
namespace {

struct AdminScreenOfDemo : Window
{
    void SetUp() override
    {
        openDemo();
        for (const char *name : {"usageList", "incidentList", "banList"})
            new QAbstractItemModelTester(table(name)->model(), QAbstractItemModelTester::FailureReportingMode::Fatal,
                                         &window());
        click("adminTab");
        ASSERT_TRUE(comesToSay("ongoingIncidents", "1"));
    }

    QTableView *table(const QString &name) { return window().findChild<QTableView *>(name); }
    void turnTo(int page) { find<QTabWidget>("adminPages")->setCurrentIndex(page); }
    QStringList rowsOf(const QString &name) { return cellsOf(name).split('\n', Qt::SkipEmptyParts); }
    void choose(const QString &name, const QString &text)
    {
        table(name)->selectRow(static_cast<int>(rowsOf(name).indexOf(rowsOf(name).filter(text).at(0))));
    }
    QString chosenIn(const QString &name)
    {
        return rowsOf(name).value(table(name)->selectionModel()->selectedRows().value(0).row());
    }
    Booking runningOn(const QString &host, int slot)
    {
        const Calendar calendar = must(workspace->ledger().read({testNow, testNow + 1s}));
        return *Tenure::of(calendar.bookings, host, slot, testNow).booking;
    }
};

TEST_F(AdminScreenOfDemo, SumsUsageThreeWaysToOneTotalAndExportsWhatItShows)
{
    const QString total = rowsOf("usageList").last();
    EXPECT_THAT(cellsOf("usageList"), AllOf(Says("student13|"), Says("Owner unknown|0.0|0.0|0.0|0.0|–|14.0")));
    click("byMonth");
    EXPECT_THAT(rowsOf("usageList"),
                testing::ElementsAre(Says("November 2026"), Says("December 2026"), Says("January 2027"), total));
    click("byHost");
    EXPECT_EQ(rowsOf("usageList").last(), total);
    const Chart &chart = find<ChartView>()->chart();
    EXPECT_EQ(chart.title, "GPU-hours by host");
    EXPECT_EQ(std::get<Bars>(chart.plot).groups.first().title, "sanna.kask");

    click("exportAdminCsv");
    chooseFile(data.filePath("usage.csv"));
    ASSERT_TRUE(comesToSay("adminMessage", "Exported"));
    const QList<CsvRecord> lines = parseCsv(QString(contentsOf(data.filePath("usage.csv"))), ',', 100);
    EXPECT_EQ(lines.size(), rowsOf("usageList").size()); // A heading in place of the total.
    EXPECT_EQ(lines[1].cells.first(), "sanna.kask");
}

TEST_F(AdminScreenOfDemo, FiltersIncidentsAndLeadsToTheirBookingAndHost)
{
    turnTo(1);
    EXPECT_THAT(rowsOf("incidentList").first(), AllOf(Says("Ongoing|"), Says("Booked but idle|student2|sanna.kask|3")));
    EXPECT_FALSE(find("showIncidentBooking")->isEnabled());

    choose("incidentList", "Somebody else's GPU");
    QTest::keyClicks(find("watchUser"), "student16");
    ASSERT_TRUE(eventually([&] { return rowsOf("incidentList").size() == 3; }));
    EXPECT_THAT(chosenIn("incidentList"), Says("booked for student1")); // Although it has moved up.
    click("showIncidentBooking");
    EXPECT_EQ(find<CalendarView>()->selected(), runningOn("sanna.kask", 2));

    click("adminTab");
    find<QComboBox>("incidentKind")->setCurrentText("Work without a booking");
    EXPECT_EQ(rowsOf("incidentList").size(), 2);
    EXPECT_FALSE(find("banOffender")->isEnabled()); // What was chosen is gone, and no other takes its place.
    find<QLineEdit>("watchUser")->clear();
    ASSERT_TRUE(eventually([&] { return rowsOf("incidentList").size() == 3; }));
    choose("incidentList", "student11");
    click("showIncidentHost");
    EXPECT_TRUE(comesToSay("hostName", "apl13.maas"));
}

TEST_F(AdminScreenOfDemo, BansFromAnIncidentAndUnbans)
{
    turnTo(1);
    choose("incidentList", "Overrun");
    click("banOffender");
    EXPECT_THAT(find<QLineEdit>("banReason")->text(), Says("Overrun on apl12.maas"));
    find<QLineEdit>("banReason")->clear();
    EXPECT_FALSE(find("imposeBan")->isEnabled());
    find<QLineEdit>("banReason")->setText("<b>=1+1</b>");
    find<QLineEdit>("banUser")->setText("two words");
    click("imposeBan");
    ASSERT_TRUE(comesToSay("banVerdict", "is not a login name"));
    find<QLineEdit>("banUser")->setText("student6");
    click("imposeBan");
    ASSERT_TRUE(comesToSay("bansInForce", "2"));

    turnTo(2);
    EXPECT_THAT(rowsOf("banList").first(),
                AllOf(Says("In force|student6|"), Says("|2027-01-19 00:00|"), Says("<b>=1+1</b>")));
    EXPECT_THAT(table("banList")->model()->index(0, 5).data(Qt::ToolTipRole).toString(), Says("&lt;b&gt;"));
    choose("banList", "Expired");
    EXPECT_FALSE(find("unban")->isEnabled());
    choose("banList", "student6");
    click("unban");
    click("confirm");
    ASSERT_TRUE(comesToSay("bansInForce", "1"));
    EXPECT_THAT(chosenIn("banList"), AllOf(Says("Lifted by"), Says("student6")));
}

TEST_F(AdminScreenOfDemo, LogsItsBookingsAndRefusesThoseOfTheBanned)
{
    turnTo(3);
    EXPECT_TRUE(eventually([&] { return cellsOf("adminLog").contains("|lecturer1|Booked a class: 4 dates"); }));

    const auto bookFor = [&](const QString &user) {
        return outcomeOf(
            await(workspace->ledger().book({{}, 0, user, "des05.kask", {0}, {testNow, testNow + 1h}, {}})));
    };
    EXPECT_THAT(bookFor("student16"), Says("banned"));
    must(workspace->oversight()->ban({localUserName(), "Mining", {testNow, testNow + 1h}, "admin1"}));
    ASSERT_TRUE(comesToSay("banBanner", "Mining"));
    EXPECT_THAT(bookFor(localUserName()), Says("banned"));
}

TEST_F(AdminScreenOfDemo, BarsTellWorkIdleAndUnobservedTimeApart)
{
    click("calendarTab");
    CalendarView &view = *find<CalendarView>();
    find("useLegend");
    must(view.measuredUse().read());
    EXPECT_THAT(view.describe(runningOn("sanna.kask", 3)), Says("Measured: 0 % mean utilisation · 8 h 59 min idle"));
    EXPECT_THAT(view.describe(runningOn("vinnana.kask", 0)),
                AllOf(Says("at work · 5 h unobserved"), Not(Says("idle"))));

    // How many lines of pixels of a bar's foot differ from those of its part that lies ahead.
    const auto linesDrawn = [&](const QString &host, int gpu, Seconds fromNow) {
        view.reveal(host);
        const QImage image = view.viewport()->grab().toImage();
        const QPoint then = place(host, gpu, fromNow);
        const QRgb plain = image.pixel(place(host, gpu, 3h).x(), then.y() + 6);
        int lines = 0;
        for (int y = then.y() + 3; y < then.y() + 10; ++y) {
            const auto *first = reinterpret_cast<const QRgb *>(image.constScanLine(y)) + then.x();
            lines +=
                std::any_of(first, first + 5, [&](QRgb pixel) { return std::abs(qGray(pixel) - qGray(plain)) > 40; });
        }
        return lines;
    };
    EXPECT_EQ(linesDrawn("sanna.kask", 3, -5h), 1);
    EXPECT_GE(linesDrawn("sanna.kask", 1, -5h), 4);
    EXPECT_EQ(linesDrawn("vinnana.kask", 1, -14h), 7);

    view.setPeriod({testNow - 4h, testNow + 4h});
    EXPECT_TRUE(eventually([&] { return view.describe(runningOn("sanna.kask", 3)).contains("on screen: 0 % mean"); }));
}

using AdminScreenAlone = Window;

TEST_F(AdminScreenAlone, SaysWhyNothingIsMeasuredAndStillShowsTheLog)
{
    open(R"(timezone = "UTC"
            offline = true
            hosts = [{name = "big", gpus = ["A100"]}])");
    click("adminTab");
    EXPECT_THAT(textOf("watchProblem"), Says("name it in Set up the lab"));
    EXPECT_EQ(find<QTabWidget>("adminPages")->count(), 1);
    EXPECT_FALSE(window().findChild<QWidget *>("newBan")->isVisible());
    EXPECT_EQ(window().findChild<QWidget *>("useLegend"), nullptr);

    must(workspace->ledger().book({{}, 0, "anna", "big", {0}, {testNow, testNow + 9h}, "=SUM(A1)"}));
    ASSERT_TRUE(eventually([&] { return cellsOf("adminLog").contains("|anna|Booked: big"); }));
    click("exportAdminCsv");
    chooseFile(data.filePath("log.csv"));
    ASSERT_TRUE(comesToSay("adminMessage", "Exported"));
    EXPECT_THAT(contentsOf(data.filePath("log.csv")),
                Says(",book,1,anna,big,0,2027-01-11T09:00:00Z,2027-01-11T18:00:00Z,'=SUM(A1),"));
}

using AdminScreenOnServer = Window;

TEST_F(AdminScreenOnServer, FollowsBansAndShowsOthersOnlyTheirOwn)
{
    const QString lab = "timezone = 'UTC'\noffline = true\nhosts = [{name = 'big', gpus = ['A100']}]\n";
    TestServer server(lab + "roles.admin = {users = ['alice'], admin = true}");
    const auto ban = [link = server.link()](const QString &user, const QString &reason) {
        const Instant end = std::max(SystemClock().now(), testNow) + 48h; // In force by both clocks.
        must(link->call("watch.ban", {{"user", user}, {"reason", reason}, {"end", formatIso(end)}}));
    };
    openOnServer(server.address());
    click("adminTab");
    find<QComboBox>("watchPeriod")->setCurrentText("Any time"); // The server goes by the real clock.
    find("newBan");

    ban("bob", "Mining");
    ban("alice", "<i>Overran</i>");
    EXPECT_TRUE(eventually([&] { return cellsOf("banList").count('\n') == 2; }));
    EXPECT_TRUE(comesToSay("banBanner", "for this reason: “<i>Overran</i>”"));

    click("newBan");
    find<QLineEdit>("banUser")->setText("bbo");
    EXPECT_TRUE(comesToSay("banCaution", "knows no account bbo"));
    find<QLineEdit>("banUser")->setText("bob");
    EXPECT_TRUE(comesToSay("banCaution", "replaces the ban"));
    click("cancelBan");

    server.reload(lab);
    reopen();
    EXPECT_TRUE(eventually([&] { return find<QAbstractButton>("adminTab")->text() == " My use"; }));
    find<QComboBox>("watchPeriod")->setCurrentText("Any time");
    EXPECT_TRUE(eventually([&] { return cellsOf("banList").contains("|alice|"); }));
    EXPECT_THAT(cellsOf("banList"), Not(Says("bob")));
    for (const char *name : {"newBan", "watchUser", "byPerson"})
        EXPECT_FALSE(window().findChild<QWidget *>(name)->isVisible()) << name;
}

} // namespace
} // namespace gpudesk
