#include "tests/app/CommandsFixture.h"

#include <QRegularExpression>

#include <csignal>

namespace gpudesk {
namespace {

struct CheckCommand : Commands
{
    /// The result and the summary of one cell.
    static QString cell(const Outcome &outcome, int host, const char *check)
    {
        const QJsonValue mark = outcome["hosts"][host]["checks"][check];
        return mark["result"].toString() + ": " + mark["summary"].toString();
    }

    static QString cause(const Outcome &outcome, int host, const char *check)
    {
        return outcome["hosts"][host]["checks"][check]["detail"].toString();
    }

    /// Makes a script that reports `count` idle cards, and returns its path.
    QString idleCards(int count) const
    {
        QString report = TestLab::nvidiaSmiReport(count);
        report.remove(QRegularExpression("(?s)<process_info>.*?</process_info>"));
        report.replace(QRegularExpression("<gpu_util>.*?<"), "<gpu_util>0 %<");
        putFile(servers.path("idle/nvidia-smi"), "#!/bin/sh\ncat <<'END'\n" + report.toUtf8() + "\nEND\n");
        return servers.path("idle/nvidia-smi");
    }

    /// No card is at hand, so this is gpudesk beside a runner that claims two, and does `measuring` for a kernel.
    std::unique_ptr<QProcess> startWithTwoCards(const QString &commandLine, const QByteArray &measuring) const
    {
        setLab(QString(R"(hosts = [{name = "local", group = "Room", booking = "required", gpu_tool = "%1"}])")
                   .arg(idleCards(2)));
        QFile::copy(programPath("gpudesk"), data.filePath("gpudesk"));
        putFile(data.filePath("gpudesk-runner"), R"sh(#!/bin/sh
            device() { printf '{"id":"%s:%s","backend":"%s","kind":"gpu","pci_bus_id":"0%s:06.0"}' $1 $2 $1 $2; }
            result() { echo '{"protocol":1,"type":"result","verified":true,"rate":'$1'}'; }
            all="$(device cuda 0),$(device cuda 1),$(device opencl 0),$(device opencl 1)"
            echo '{"protocol":1,"type":"devices","devices":['$all']}'
            [ "$1" = devices ] && exit
            )sh" + measuring + '\n');
        std::unique_ptr<QProcess> process = prepare(commandLine);
        process->setProgram(data.filePath("gpudesk"));
        process->start();
        return process;
    }

    int runningBookings() const
    {
        const Outcome listed = json("bookings");
        EXPECT_EQ(listed.status, 0);
        return static_cast<int>(listed["bookings"].toArray().size());
    }
};

TEST_F(CheckCommand, TellsEachHostsTroubleAndLeavesOthersCardsAlone)
{
    servers.setGpus("gpu2", 1);
    setLab(QString(R"(hosts = [
        {name = "gpu1", group = "Room 5", gpu_tool = "%1", gpus = ["H100"], software = {driver = "390"}},
        {name = "gpu2", group = "Room 5", gpus = ["H100"]},
        {name = "gpu3", group = "Room 5", gpu_tool = "%1"},
        {name = "down", group = "Room 5", ssh = "127.0.0.1:%2"}])")
               .arg(idleCards(1))
               .arg(unusedPort()));
    ASSERT_EQ(json("book gpu3 --gpus 0 --from now --for 2h --user anna").status, 0);

    const Outcome checked = json("check room 5");
    EXPECT_EQ(checked.failure(), "1 check-failed");
    EXPECT_EQ(checked.errors.count('\n'), 1) << checked.errors.toStdString();
    EXPECT_EQ(cell(checked, 0, "free"), "passed: Free");
    EXPECT_EQ(cell(checked, 0, "cuda"), "failed: No CUDA");
    EXPECT_EQ(cell(checked, 0, "opencl"), "failed: Not on the GPU");
    EXPECT_THAT(cause(checked, 0, "opencl"), Says("gave the right answer"));
    EXPECT_THAT(cause(checked, 0, "declared"), Says("declares driver 390"));
    EXPECT_EQ(cell(checked, 1, "free"), "failed: In use");
    EXPECT_EQ(cell(checked, 1, "declared"), "passed: As declared");
    EXPECT_THAT(cause(checked, 2, "cuda"), AllOf(Says("anna has booked"), Says("no kernel was run")));
    EXPECT_EQ(cell(checked, 3, "reachable"), "failed: Unreachable");
    EXPECT_EQ(cell(checked, 3, "cuda"), "not-run: Not run");

    EXPECT_FALSE(QFile::exists(servers.homeOf("gpu2") + "/.cache"));
    EXPECT_FALSE(QFile::exists(servers.homeOf("gpu3") + "/.cache"));
    EXPECT_EQ(json("results").failure(), "1 not-found");
}

TEST_F(CheckCommand, BooksOnlyWhenToldToAndIsSilentWhenAllIsWell)
{
    const Outcome unbooked = finish(*startWithTwoCards("check room --json", "result 1000"));
    EXPECT_EQ(unbooked.failure(), "1 check-incomplete");
    EXPECT_EQ(cell(unbooked, 0, "cuda"), "not-run: Needs a booking");

    const Outcome well = finish(*startWithTwoCards("check room --book --quiet", "result 1000"));
    EXPECT_EQ(well.status, 0);
    EXPECT_EQ(well.output + well.errors, "");
    EXPECT_EQ(runningBookings(), 0);
}

TEST_F(CheckCommand, FindsTheSlowTwin)
{
    const Outcome slow = finish(*startWithTwoCards("check room --book --quiet",
                                                   R"(case "$*" in *cuda:1*) result 500;; *) result 1000;; esac)"));
    EXPECT_EQ(slow.status, 1);
    EXPECT_THAT(slow.output, AllOf(Says("Slow: 50 % (1 of 2)"), Says("fastest twin, GPU 0 of local")));
}

TEST_F(CheckCommand, ReleasesItsBookingWhenInterrupted)
{
    const std::unique_ptr<QProcess> process = startWithTwoCards("check room --book --json", "touch hung; exec cat");
    ASSERT_TRUE(eventually([&] { return QFile::exists(data.filePath("hung")); }));
    EXPECT_EQ(runningBookings(), 1);
    kill(static_cast<pid_t>(process->processId()), SIGINT);
    const Outcome stopped = finish(*process);
    EXPECT_EQ(stopped["error"]["code"], "cancelled");
    EXPECT_EQ(cause(stopped, 0, "cuda"), "The check was cancelled.");
    EXPECT_EQ(runningBookings(), 0);
}

TEST_F(CheckCommand, SaysWhatTheDemoMakesUp)
{
    const Outcome demo = json("--demo check \"room 527\"");
    EXPECT_EQ(demo.status, 1);
    EXPECT_EQ(demo["simulated"], true);
    EXPECT_EQ(demo["hosts"].toArray().size(), 21);
    EXPECT_THAT(demo.output, Not(Says("Right answer")));
    EXPECT_EQ(json("--demo check room 572").failure(), "2 bad-arguments");
}

} // namespace
} // namespace gpudesk
