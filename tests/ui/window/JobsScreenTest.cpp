#include "tests/testlab/JobKeepers.h"
#include "tests/testlab/TestCluster.h"
#include "tests/ui/window/WindowFixture.h"
#include "ui/widgets/FixedText.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>

namespace gpudesk {
namespace {

struct JobsWindow : Window
{
    JobsWindow() { servers.setGpus("gpu1", 2); }
    ~JobsWindow() override { endJobsIn(servers.homeOf("gpu1")); }

    Booking bookSecondGpu(Seconds fromNow)
    {
        const Interval interval{testNow + fromNow, testNow + fromNow + 1h};
        const Booking booking = must(workspace->ledger().book({{}, 0, localUserName(), "gpu1", {1}, interval, {}}));
        bookings();
        return booking;
    }

    void compose(const QString &command)
    {
        click("jobsTab");
        click("newJob");
        find<QPlainTextEdit>("jobCommand")->setPlainText(command);
    }

    QString plainTextOf(const QString &name) { return window().findChild<QPlainTextEdit *>(name)->toPlainText(); }
    [[nodiscard]] bool logComesToSay(const QString &text)
    {
        return eventually([&] { return plainTextOf("jobLog").contains(text); });
    }
};

TEST_F(JobsWindow, StartsAnEditedScriptFollowsItsLogAndStopsIt)
{
    open();
    bookSecondGpu(0s);
    compose("echo \"<b>written $CUDA_VISIBLE_DEVICES\"; until [ -e go ]; do sleep 0.2; done; echo more; sleep 600");
    EXPECT_THAT(find<QComboBox>("jobBooking")->currentText(), Says("GPU 1"));
    find<QPlainTextEdit>("jobScript")->setPlainText(plainTextOf("jobScript").replace("written", "edited"));
    EXPECT_FALSE(find("jobCommand")->isEnabled());
    click("sendJob");

    ASSERT_TRUE(logComesToSay("<b>edited GPU-00000001"));
    putFile(servers.homeOf("gpu1") + "/go", "");
    ASSERT_TRUE(logComesToSay("more\n"));
    EXPECT_THAT(cellsOf("jobList"), Says("1|echo|Running|gpu1"));
    click("stopJob");
    click("confirm");
    EXPECT_TRUE(comesToSay("jobPanel", "Stopped"));

    click("repeatJob");
    EXPECT_THAT(find<QPlainTextEdit>("jobScript")->toPlainText(), Says("edited"));
    click("revertScript");
    EXPECT_THAT(find<QPlainTextEdit>("jobScript")->toPlainText(), Says("written"));
    click("cancelJob");
    click("removeJob");
    EXPECT_TRUE(eventually([&] { return cellsOf("jobList").isEmpty(); }));
}

TEST_F(JobsWindow, KeepsWhatWasTypedWhenTheHostRefuses)
{
    open();
    compose("true");
    QTest::keyClicks(find("jobFolder"), "nowhere");
    click("sendJob");
    EXPECT_TRUE(comesToSay("jobVerdict", "There is no folder"));
    EXPECT_EQ(find<QLineEdit>("jobFolder")->text(), "nowhere");
    EXPECT_EQ(cellsOf("jobList"), "");
}

TEST_F(JobsWindow, AWaitingJobFollowsItsBookingFromAnyScreen)
{
    open();
    const Booking booking = bookSecondGpu(3h);
    compose("true");
    click("sendJob");
    ASSERT_TRUE(comesToSay("jobPanel", "Starts with its booking, Mon 11 Jan 12:00"));

    click("calendarTab");
    Booking later = booking;
    later.interval = {testNow + 5h, testNow + 6h};
    later = must(workspace->ledger().change(later));
    EXPECT_TRUE(comesToSay("jobNews", "Starts with its booking, Mon 11 Jan 14:00"));
    must(workspace->ledger().cancel(later));
    EXPECT_TRUE(comesToSay("jobNews", "is withdrawn"));
    EXPECT_TRUE(eventually([&] { return cellsOf("jobList").contains("Stopped"); }));
}

TEST_F(JobsWindow, ReservesNodesOpensATerminalThereAndReleasesThem)
{
    const RecordedCluster slurm(servers, Scheduler::Slurm);
    slurm.answer("srun", {}, "true");
    const QString terminal = data.filePath("terminal");
    putFile(terminal, "#!/bin/sh\nshift\n\"$@\" </dev/null >/dev/null 2>&1\n");
    open(loginNodeLab(Scheduler::Slurm));
    click("jobsTab");
    find<QTabWidget>("jobTabs")->setCurrentIndex(1);
    EXPECT_TRUE(comesToSay("queueSummary", "2 running · 2 waiting"));
    EXPECT_THAT(cellsOf("queue"), AllOf(Says("|sweep|"), Says("|node1, node2\n")));

    click("reserveNodes");
    find<QSpinBox>("jobCpus")->setValue(4);
    auto *model = find<QComboBox>("jobModel");
    model->setCurrentIndex(model->findText("gtx480"));
    EXPECT_THAT(plainTextOf("jobScript"),
                AllOf(Says("--cpus-per-task=4"), Says("--gres=gpu:gtx480:1"), Says("--time=60")));
    click("sendJob");
    ASSERT_TRUE(comesToSay("jobPanel", "On node1"));

    qputenv("TERMINAL", terminal.toUtf8());
    click("jobTerminal");
    qunsetenv("TERMINAL");
    EXPECT_TRUE(eventually([&] { return slurm.calls().contains("srun --jobid=5"); }));
    click("stopJob");
    click("confirm");
    EXPECT_TRUE(comesToSay("jobPanel", "Stopped"));
    EXPECT_THAT(slurm.calls(), Says("scancel 5"));
}

TEST_F(JobsWindow, SaysAtOnceThatNoQueueCanServeARequest)
{
    const RecordedCluster gridEngine(servers, Scheduler::GridEngine);
    gridEngine.answer("qsub", {}, "cat $data/qsub-refused.txt >&2; exit 1");
    open(loginNodeLab(Scheduler::GridEngine));
    compose("./solve");
    find<QComboBox>("jobModel")->setCurrentText("A100");
    EXPECT_THAT(plainTextOf("jobScript"), Says("#$ -l gpu=A100"));
    click("sendJob");
    EXPECT_TRUE(comesToSay("jobVerdict", "no suitable queues"));
    EXPECT_EQ(cellsOf("jobList"), "");
}

TEST_F(JobsWindow, TheDemoPretendsAndSaysSo)
{
    openDemo();
    compose("touch ran");
    click("sendJob");
    EXPECT_TRUE(comesToSay("jobPanel", "touch"));
    EXPECT_TRUE(logComesToSay("simulated"));
    EXPECT_THAT(cellsOf("jobList"), AllOf(Says("4|touch|Running|sanna.kask"), Says("Failed (exit status 1)")));
    EXPECT_FALSE(QFile::exists(data.filePath("jobs.sqlite")));
}

TEST(JobLogView, ShowsTheLastStateOfAProgressBarAndCutsEndlessLines)
{
    FixedText view("log", {});
    for (const QString &piece : QStringList{"a\r\n10%\r", "20%\r30", "%\r", "\n", QString(9000, 'x'), "y\nb"})
        view.appendOutput(piece);
    EXPECT_EQ(view.toPlainText(), "a\n30%\n" + QString(2000, 'x') + "…\nb");
}

} // namespace
} // namespace gpudesk
