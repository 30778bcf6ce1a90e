#include "core/bench/Workload.h"
#include "tests/ui/window/WindowFixture.h"
#include "ui/charts/ChartPanel.h"
#include "ui/widgets/CheckList.h"

#include <QComboBox>
#include <QProgressBar>
#include <QTabBar>
#include <QTest>

namespace gpudesk {
namespace {

TEST_F(Window, OffersTheChosenHostsDevicesAndExplainsABadSize)
{
    open();
    click("resultsTab");
    click("firstBenchmark");
    find<CheckList>("benchHosts")->setChecked({"gpu2"});
    find("gpu2/opencl:0");
    auto *devices = find<CheckList>("devices");
    const QStringList second{"gpu2/" + workspace->hosts().snapshot("gpu2").gpus.at(1).uuid};
    devices->setChecked(second);
    const qsizetype count = devices->findChildren<QCheckBox *>().size();
    servers.setNvidiaSmi("gpu2", "exit 9");
    must(workspace->hosts().refresh("gpu2"));
    servers.setGpus("gpu2", 3);
    must(workspace->hosts().refresh("gpu2"));
    EXPECT_EQ(devices->findChildren<QCheckBox *>().size(), count + 1);
    EXPECT_EQ(devices->checked(), second);

    QTest::keyClicks(find("sizes"), "1,000");
    click("startBenchmark");
    EXPECT_THAT(textOf("benchMessage"), Says("not a list of sizes"));
}

TEST_F(Window, SaysOnceWhatHoldsForSeveralHosts)
{
    open(R"(hosts = [{name = "gpu[1-2]", booking = "closed"}])");
    click("benchmarksTab");
    find<CheckList>("benchHosts")->setChecked({"gpu1", "gpu2"});
    EXPECT_EQ(textOf("backendRemarks"), "gpu1, gpu2: This host is closed to you.");
}

TEST_F(Window, ShowsTheLessonOfTheWorkloadThatIsPointedAt)
{
    open();
    click("benchmarksTab");
    for (const Workload &workload : must(listWorkloads(workspace->runner(), &window()))) {
        find(workload.name)->setFocus();
        EXPECT_THAT(textOf("lesson"), AllOf(Says(workload.lesson), Says("Size: " + workload.sizeUnit)));
    }
    EXPECT_THAT(textOf("lesson"), Not(Says("scale:")));
}

TEST_F(Window, ShowsProgressAndKeepsTheResultsOfACancelledRun)
{
    open();
    click("benchmarksTab");
    chooseWorkload("scale", {});
    click("sweep");
    click("quick");
    click("startBenchmark");
    const auto *live = find<ChartPanel>("liveChart");
    ASSERT_TRUE(eventually([&] { return !live->chart().isEmpty(); }));
    find<QTabBar>("liveTabs")->setCurrentIndex(1);
    ASSERT_TRUE(eventually([&] { return cellsOf("liveResults").contains("GB/s"); }));
    EXPECT_GT(find<QProgressBar>("benchProgress")->maximum(), 10);
    EXPECT_FALSE(find("startBenchmark")->isEnabled());

    click("cancelBenchmark");
    EXPECT_TRUE(comesToSay("benchActivity", "Stopped"));
    click("showChart");
    EXPECT_TRUE(comesToSay("resultsCaveats", "incomplete"));
}

TEST_F(Window, OffersARequiredBookingAndRunsOnSeveralHosts)
{
    open(R"(hosts = [{name = "gpu1", booking = "required"}, {name = "gpu2"}])");
    click("benchmarksTab");
    find<CheckList>("benchHosts")->setChecked({"gpu1"});
    chooseWorkload("scale", "64");
    click("startBenchmark");
    EXPECT_THAT(textOf("confirmation"), Says("Book GPU 0 of gpu1 for 15 min?"));
    click("decline");
    EXPECT_TRUE(comesToSay("benchMessage", "gpu1 requires a booking"));
    EXPECT_EQ(bookings(), "");

    click("gpu2");
    click("startBenchmark");
    click("confirm");
    EXPECT_TRUE(comesToSay("verification", "Passed"));
    EXPECT_THAT(bookings(), Says("gpu1, GPU 0"));
    EXPECT_THAT(cellsOf("problemTable"), AllOf(Says("gpu1 · 64|"), Says("gpu2 · 64|")));
    EXPECT_THAT(textOf("resultsCaveats"), Says("GPU 0 of gpu2 is in use by"));
}

TEST_F(Window, RunsTheMatlabTrial)
{
    open();
    click("benchmarksTab");
    find<QComboBox>("preset")->setCurrentText("The MATLAB trial");
    QTest::keyClicks(find("sizes"), "48");
    click("startBenchmark");
    EXPECT_TRUE(comesToSay("findings", "With gather(C)"));
    EXPECT_THAT(cellsOf("resultTable"), Not(Says("naive")));
}

} // namespace
} // namespace gpudesk
