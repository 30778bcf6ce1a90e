#include "core/lab/Person.h"
#include "tests/ui/window/WindowFixture.h"
#include "ui/widgets/CheckList.h"

#include <QAction>
#include <QComboBox>
#include <QDir>

namespace gpudesk {
namespace {

TEST_F(Window, DoesTheMainJobOverSsh)
{
    servers.setGpus("gpu2", 4);
    servers.setNvidiaSmi("gpu3", "echo 'No devices were found'; exit 6");
    open();

    // See the hosts.
    EXPECT_TRUE(comesToSay("hostsSummary", "of 6 GPUs free now"));
    selectHost("gpu2");
    EXPECT_TRUE(comesToSay("hosts", "3  H100 80GB HBM3"));
    EXPECT_THAT(textOf("hosts"), Says(localUserName() + " · benchmark"));

    // Drag a booking, and be refused another.
    click("calendarTab");
    drag(place("gpu2", 1, 3h), place("gpu2", 2, 27h));
    EXPECT_EQ(bookings(), "gpu2, GPUs 1–2, Mon 11 Jan 12:00 – Tue 12 Jan 12:00");
    drag(place("gpu1", 0, 3h), place("gpu1", 0, 99h));
    EXPECT_TRUE(
        comesToSay("calendarMessage", "may book for up to 3 days, not 4 days. The latest end is Thu 14 Jan 12:00."));
    EXPECT_THAT(bookings(), Not(Says("gpu1")));

    // Run a benchmark on the host that has no GPU, so that OpenCL takes its processor.
    click("hostsTab");
    selectHost("gpu3");
    click("benchmarkHost");
    EXPECT_EQ(find<CheckList>("benchHosts")->checked(), QStringList{"gpu3"});
    chooseWorkload("scale", "4096");
    click("startBenchmark");
    EXPECT_TRUE(comesToSay("verification", "Passed"));
    EXPECT_THAT(textOf("results"), Says("gpu3 · "));
    EXPECT_THAT(cellsOf("resultTable"), AllOf(Says("CPU, tuned"), Says("OpenCL, tuned"), Says("GB/s")));
    EXPECT_TRUE(QFile::exists(servers.homeOf("gpu3") + "/.cache/gpudesk"));

    // Export the chart.
    window().findChild<QAction *>("exportImage")->trigger();
    find<QComboBox>("imageFormat")->setCurrentIndex(1);
    click("saveImage");
    chooseFile(data.filePath("chart.svg"));
    EXPECT_TRUE(comesToSay("resultsMessage", "Exported"));
    EXPECT_THAT(contentsOf(data.filePath("chart.svg")), AllOf(Says("OpenCL with transfers"), Says("gpu3")));
}

TEST_F(Window, TheDemoSaysSoOnEveryScreenAndKeepsNothing)
{
    openDemo();
    for (const char *tab : {"calendarTab", "benchmarksTab", "resultsTab", "hostsTab"}) {
        click(tab);
        EXPECT_THAT(textOf("demoBanner"), Says("simulated"));
    }
    EXPECT_TRUE(comesToSay("hostsSummary", "of 46 GPUs free now"));
    EXPECT_THAT(textOf("ownBooking"), Says("sanna.kask"));
    EXPECT_EQ(window().findChild<CheckList *>("benchHosts")->findChildren<QCheckBox *>().size(), 1);
    EXPECT_EQ(QDir(data.path()).entryList({"*.sqlite"}), QStringList());
}

TEST_F(Window, FitsASmallScreenAndRemembersTheThemeAndTheHouseRules)
{
    const QString lab = "notice = \"<b>Be kind.</b>\"\n" + usualLab;
    open(lab);
    EXPECT_LE(window().minimumSizeHint().width(), 1280);
    EXPECT_LE(window().minimumSizeHint().height(), 700);
    EXPECT_EQ(textOf("labNotice"), "<b>Be kind.</b>");
    click("dismissNotice");
    click("toggleTheme");
    Theme::light().apply();

    open(lab);
    EXPECT_TRUE(window().findChild<QWidget *>("labNotice")->isHidden());
    EXPECT_LT(window().grab().toImage().pixelColor(5, 400).lightness(), 60);
}

} // namespace
} // namespace gpudesk
