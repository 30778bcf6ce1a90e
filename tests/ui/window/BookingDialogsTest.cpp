#include "tests/ui/window/WindowFixture.h"
#include "ui/booking/BookingDialog.h"
#include "ui/booking/RoomDialog.h"
#include "ui/calendar/CalendarScreen.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTest>

namespace gpudesk {
namespace {

/// A ledger as somebody sees it who has no administrator's powers.
class StudentsLedger final : public Ledger
{
public:
    explicit StudentsLedger(Ledger &real) : m_real(real) {}

    QString caveat() const override { return {}; }
    Reply<Calendar> read(const Interval &period) override
    {
        return m_real.read(period).andThen(this, [](Calendar calendar) -> Result<Calendar> {
            calendar.caller.admin = calendar.caller.classes = false;
            return calendar;
        });
    }
    Reply<Booking> find(const QString &id) override { return m_real.find(id); }
    Reply<Person> person(const QString &name) override { return m_real.person(name); }
    Reply<QList<LogEntry>> log(const LogQuery &query) override { return m_real.log(query); }
    Reply<BatchOutcome> apply(const Batch &batch) override { return m_real.apply(batch); }
    Reply<> noteCards(const QString &host, const QList<Gpu> &cards) override { return m_real.noteCards(host, cards); }

private:
    Ledger &m_real;
};

struct BookingDialogs : Window
{
    void SetUp() override
    {
        open(QString(R"(timezone = "UTC"
                offline = true
                roles.student = {default = true, max_days = 3}
                roles.staff = {groups = ["%1"]}
                hosts = [{name = "des[1-3]", group = "Room 1", gpus = ["T4"]}, {name = "big", gpus = ["2x A100"]}])")
                 .arg(localGroupsOf("nobody").value(0)));
        click("calendarTab");
    }

    Booking bookFor(const QString &user, const QString &host, Seconds from, Seconds until)
    {
        const Booking booking =
            must(workspace->ledger().book({{}, 0, user, host, {0}, {testNow + from, testNow + until}, {}}));
        bookings();
        return booking;
    }

    void choose(const QString &action) { window().findChild<QAction *>(action)->trigger(); }
    void edit(const QString &id) { find<CalendarScreen>()->edit(must(workspace->ledger().find(id))); }

    /// And waits until the dialog has gone.
    void save()
    {
        const QPointer<QWidget> dialog = find("save")->window();
        click("save");
        ASSERT_TRUE(eventually([&] { return !dialog || !dialog->isVisible(); }, 20s)) << qPrintable(textOf("verdict"));
    }

    void repeat(int count)
    {
        click("repeats");
        find<QSpinBox>("repeatCount")->setValue(count);
    }
};

TEST_F(BookingDialogs, PreviewsASeriesAndChangesAllOfIt)
{
    bookFor("anna", "big", 7 * 24h, 8 * 24h);
    find<CalendarScreen>()->edit({{}, 0, localUserName(), "big", {0}, {testNow + 1h, testNow + 2h}, {}});
    repeat(3);
    EXPECT_THAT(cellsOf("dates"), AllOf(Says("Mon 11 Jan 10:00 – 11:00|Free"), Says("11:00|anna has booked")));
    EXPECT_FALSE(find("save")->isEnabled());
    click("skipClashes");
    EXPECT_THAT(textOf("verdict"), Says("Allowed: 2 dates"));
    save();

    edit("2");
    find<QComboBox>("scope")->setCurrentText("The whole series: 2 dates");
    find<QDateTimeEdit>("start")->setTime({14, 0});
    QTest::keyClicks(find("coHolders"), "ewa, piotr");
    save();
    EXPECT_THAT(bookings(), AllOf(Says("Mon 11 Jan 14:00 – 15:00"), Says("Mon 25 Jan 14:00 – 15:00")));
    EXPECT_EQ(must(workspace->ledger().find("3")).coHolders, (QStringList{"ewa", "piotr"}));

    edit("2");
    click("copy");
    find<QComboBox>("scope")->setCurrentText("The whole series: 2 dates");
    find<QComboBox>("host")->setCurrentText("des1");
    save();
    EXPECT_THAT(bookings(), AllOf(Says("big, GPU 0, Mon 25 Jan 14:00"), Says("des1, GPU 0, Mon 25 Jan 14:00")));
}

TEST_F(BookingDialogs, CopiesToTheNearestAllowedPlace)
{
    edit(bookFor(localUserName(), "big", 1h, 3h).id);
    click("copy");
    EXPECT_THAT(textOf("verdict"), Says("The nearest allowed is GPU 1"));
    click("takeNearest");
    save();
    EXPECT_EQ(bookings(), "big, GPU 0, Mon 11 Jan 10:00 – 12:00\nbig, GPU 1, Mon 11 Jan 10:00 – 12:00");
}

TEST_F(BookingDialogs, ANewBookingStartsOnAHostWhereItIsAllowed)
{
    must(workspace->ledger().book({{}, 0, "anna", "big", {0, 1}, {testNow, testNow + 1h}, {}}));
    bookFor("anna", "des1", 0h, 1h);
    choose("newBooking");
    EXPECT_EQ(find<QComboBox>("host")->currentText(), "des2");
    EXPECT_THAT(textOf("verdict"), Says("Allowed"));
}

TEST_F(BookingDialogs, AnAdministratorBooksForSomebodyElseUnderTheirLimits)
{
    find<CalendarScreen>()->edit({{}, 0, localUserName(), "big", {0}, {testNow + 1h, testNow + 97h}, {}});
    EXPECT_THAT(textOf("verdict"), Says("up to 3 days"));
    QTest::keyClicks(find("holder"), "nobody");
    ASSERT_TRUE(comesToSay("verdict", "Allowed: 4 days, for nobody ("));
    find<CalendarView>()->setAllFolded(true);
    save();
    EXPECT_EQ(must(workspace->ledger().find("1")).user, "nobody");
    EXPECT_THAT(textOf("calendarMessage"), Says("Booked for nobody: big, GPU 0"));
    EXPECT_THAT(find<CalendarView>()->grid().visibleHosts(), Contains("big"));
}

TEST_F(BookingDialogs, BooksAClassAndLogsItAsOneStep)
{
    choose("newClass");
    find<QPlainTextEdit>("students")->setPlainText("Jan Kowalski");
    EXPECT_THAT(textOf("verdict"), Says("looks like a name"));
    find<QPlainTextEdit>("students")->setPlainText("anna\newa@uni.example");
    repeat(2);
    save();
    EXPECT_THAT(textOf("calendarMessage"), Says("2 dates on 3 hosts"));
    EXPECT_EQ(must(workspace->ledger().find("6")).students, (QStringList{"anna", "ewa"}));

    choose("changeLog");
    ASSERT_TRUE(eventually([&] { return !cellsOf("log").isEmpty(); }));
    EXPECT_EQ(cellsOf("log"),
              QString("2027-01-11 09:00|%1|%1|Booked a class: 2 dates on 3 hosts, from Tue 12 Jan 09:00 – 11:00\n")
                  .arg(localUserName()));
    QTest::keyClicks(find("logUser"), "anna");
    EXPECT_TRUE(eventually([&] { return cellsOf("log").isEmpty(); }));
}

TEST_F(BookingDialogs, MaintenanceNamesWhomItHitsBeforeAndAfter)
{
    const Booking hit = bookFor("anna", "big", 1h, 48h);
    choose("newMaintenance");
    EXPECT_FALSE(find("save")->isEnabled());
    find<PlacePicker>()
        ->findItems("GPU 0", Qt::MatchStartsWith | Qt::MatchRecursive)
        .at(0)
        ->setCheckState(0, Qt::Checked);
    EXPECT_TRUE(comesToSay("verdict", "Allowed: 2 h"));
    EXPECT_THAT(cellsOf("hit"), Says("anna|big, GPU 0"));
    save();
    EXPECT_THAT(textOf("calendarMessage"), Says("It hits anna on big"));

    edit(hit.id);
    EXPECT_THAT(textOf("notice"), Says("Maintenance hits this booking: big, GPU 0, Tue 12 Jan 09:00 – 11:00"));
    click("history");
    EXPECT_TRUE(eventually([&] { return cellsOf("log").contains("|anna|Booked: big"); }));
    EXPECT_EQ(cellsOf("log").count('\n'), 1);
}

TEST_F(BookingDialogs, WhatTheCallerMayNotDoIsDisabledWithTheReason)
{
    const Booking theirs = bookFor("anna", "big", 1h, 3h);
    StudentsLedger ledger(workspace->ledger());
    LiveCalendar calendar(workspace->lab(), workspace->clock(), ledger, workspace->hosts());
    must(calendar.reload());
    EXPECT_THAT(RoomDialog::obstacleTo(Booking::Kind::Class, calendar), Says("may not book classes"));
    EXPECT_THAT(RoomDialog::obstacleTo(Booking::Kind::Maintenance, calendar), Says("Only an administrator"));

    BookingDialog dialog(calendar, theirs, &window());
    dialog.open();
    EXPECT_THAT(textOf("verdict"), Says("Read-only. Only an administrator may act for anna"));
    for (const char *field : {"title", "host", "gpus", "start", "end", "coHolders", "save"})
        EXPECT_FALSE(dialog.findChild<QWidget *>(field)->isEnabled()) << field;
    click("copy");
    EXPECT_TRUE(find("title")->isEnabled());
    EXPECT_TRUE(dialog.findChild<QWidget *>("holder")->isHidden());
}

TEST_F(Window, TheDialogForAHostOfSixteenCardsStaysCompact)
{
    open(R"(timezone = "UTC"
            offline = true
            hosts = [{name = "small", gpus = ["4x T4"]}, {name = "big", gpus = ["15x Tesla V100-SXM3", "A100"]}])");
    click("bookHost");
    auto *dialog = find<BookingDialog>();
    const int heightForFour = dialog->sizeHint().height();
    find<QComboBox>("host")->setCurrentText("big");
    EXPECT_TRUE(comesToSay("gpus", "0–14 Tesla V100-SXM3 · 15 A100"));
    find<QCheckBox>("15")->click();
    const int captionHeight = 2 * dialog->fontMetrics().height();
    EXPECT_LE(dialog->sizeHint().height(), heightForFour + captionHeight);
    EXPECT_EQ(find("15")->accessibleName(), "15  A100");
    click("save");
    EXPECT_THAT(bookings(), Says("big, GPUs 0, 15,"));
}

} // namespace
} // namespace gpudesk
