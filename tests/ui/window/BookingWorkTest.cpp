#include "tests/ui/window/WindowFixture.h"
#include "ui/calendar/CalendarScreen.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gpudesk {
namespace {

struct OwnWork : Window
{
    static Booking onSecondGpu(const QString &host, const QString &user = {})
    {
        return {{}, 0, user, host, {1}, {testNow - 1min, testNow + 2h}, {}};
    }

    QString secondUuid() const { return workspace->hosts().snapshot("gpu2").gpus.at(1).uuid; }
    bool isOffered(const QString &name) { return window().findChild<QWidget *>(name)->isVisible(); }
};

TEST_F(OwnWork, TheCardOpensATerminalOnTheBookedGpus)
{
    const QString terminal = data.filePath("terminal");
    putFile(terminal, "#!/bin/sh\nshift\necho 'printenv CUDA_VISIBLE_DEVICES >~/new; mv ~/new ~/seen' | \"$@\" "
                      ">/dev/null 2>&1\n");
    qputenv("TERMINAL", terminal.toUtf8());
    open();
    must(workspace->ledger().book(onSecondGpu("gpu2")));
    click("terminalOnOwn");
    const QString seen = servers.homeOf("gpu2") + "/seen";
    EXPECT_TRUE(eventually([&] { return QFile::exists(seen); }));
    qunsetenv("TERMINAL");
    EXPECT_EQ(contentsOf(seen).trimmed(), secondUuid().toUtf8());
}

TEST_F(OwnWork, ACoHolderCopiesALineForTheHostsLoginShell)
{
    servers.setLoginShell("/bin/tcsh");
    open();
    Booking shared = onSecondGpu("gpu2", "anna");
    shared.coHolders << localUserName();
    must(workspace->ledger().book(shared));
    click("copyOwn");
    EXPECT_TRUE(comesToSay("workNotice", "Copied"));
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "setenv CUDA_VISIBLE_DEVICES " + secondUuid());
    EXPECT_THAT(textOf("ownBooking"), Says("Shared with you\ngpu2\nGPU 1\nends in 2 h"));
    EXPECT_TRUE(isOffered("extendOwn"));
}

TEST_F(OwnWork, AStudentWhomOnlyTheHostsKnowByGroupChoosesAHostOfTheClass)
{
    open(R"(timezone = "UTC"
            roles.staff = {default = true, classes = true}
            hosts = [{name = "gpu[1-2]", group = "Room 1"}])");
    QList<Booking> lesson{onSecondGpu("gpu1", "lecturer"), onSecondGpu("gpu2", "lecturer")};
    for (Booking &booking : lesson) {
        booking.kind = Booking::Kind::Class;
        booking.series = "s";
        booking.studentGroup = servers.runOn("gpu1", "id -gn").trimmed();
    }
    ASSERT_TRUE(must(workspace->ledger().apply(Batch::of(Change::Action::Book, lesson))).isWritten);
    EXPECT_TRUE(comesToSay("ownBooking", "Your class\nRoom 1"));
    EXPECT_FALSE(isOffered("giveUpOwn") || isOffered("editOwn") || isOffered("extendOwn"));
    click("copyOwn");
    find<QMenu>()->actions().at(1)->trigger();
    EXPECT_TRUE(comesToSay("workNotice", "for a shell on gpu2"));
}

TEST_F(OwnWork, TheContextMenuCopiesTheLineAndExtends)
{
    open();
    must(workspace->ledger().book(onSecondGpu("gpu2")));
    click("calendarTab");
    bookings();
    const auto choose = [this](const QString &entry) {
        const QPoint point = place("gpu2", 1, 1h);
        press(point);
        letGo(point);
        emit find<CalendarView>()->customContextMenuRequested(point);
        auto *menu = find<QMenu>("calendarMenu");
        const QList<QAction *> actions = menu->actions();
        const auto found = std::ranges::find(actions, entry, &QAction::text);
        ASSERT_NE(found, actions.end()) << qPrintable(entry);
        menu->close();
        (*found)->trigger();
    };
    choose("Copy the line that selects its GPUs");
    EXPECT_TRUE(comesToSay("workNotice", secondUuid()));
    choose("Extend…");
    EXPECT_THAT(textOf("verdict"), Says("would end Mon 11 Jan 13:00"));
}

TEST_F(OwnWork, UndoingABookingThatHasStartedBringsNoChecklist)
{
    open();
    window().attend();
    click("calendarTab");
    must(workspace->hosts().refresh("gpu2"));
    bookings();
    find<CalendarScreen>()->edit(onSecondGpu("gpu2", localUserName()));
    click("save");
    click("nextStep");
    ASSERT_TRUE(comesToSay("calendarMessage", "Undone. Released"));
    bookings();
    EXPECT_EQ(window().findChild<QWidget *>("leaving"), nullptr);
}

TEST_F(OwnWork, AReleaseInAnOfflineLabBringsNoChecklist)
{
    open(R"(offline = true
            hosts = [{name = "gpu2", gpus = ["2x T4"]}])");
    must(workspace->ledger().book(onSecondGpu("gpu2")));
    click("giveUpOwn");
    click("confirm");
    ASSERT_TRUE(comesToSay("calendarMessage", "Released"));
    bookings();
    EXPECT_EQ(window().findChild<QWidget *>("leaving"), nullptr);
}

TEST_F(OwnWork, AReleaseBringsTheChecklistWhichClosesOnlyWhatIsChosen)
{
    servers.startSessions("gpu2", "train");
    open();
    must(workspace->ledger().book(onSecondGpu("gpu2")));
    click("giveUpOwn");
    click("confirm");
    ASSERT_TRUE(comesToSay("leavingSummary", "terminal sessions on gpu2"));
    EXPECT_THAT(cellsOf("sessions"), AllOf(Says("tmux:train|detached"), Says(".train|detached")));
    EXPECT_FALSE(find("closeSessions")->isEnabled());

    find<QAbstractItemView>("sessions")->setCurrentIndex(find<QAbstractItemView>("sessions")->model()->index(0, 0));
    click("closeSessions");
    EXPECT_THAT(textOf("confirmation"), AllOf(Says("tmux:train"), Not(Says("screen:"))));
    click("confirm");
    EXPECT_TRUE(eventually([&] { return !cellsOf("sessions").contains("tmux"); }));
    EXPECT_THAT(cellsOf("sessions"), Says("screen:"));
}

} // namespace
} // namespace gpudesk
