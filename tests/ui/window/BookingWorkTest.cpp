#include "tests/ui/window/WindowFixture.h"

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
    EXPECT_THAT(textOf("ownBooking"), Says("Shared with you\ngpu2, GPU 1\nends in 2 h"));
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

TEST_F(OwnWork, AReleaseBringsTheChecklistWhichClosesOnlyWhatIsChosen)
{
    servers.startSessions("gpu2", "train");
    open();
    window().attend();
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
