#include "tests/ui/window/WindowFixture.h"

#include "ui/widgets/CheckList.h"
#include <QComboBox>
#include <QProgressBar>
#include <QTest>

namespace gpudesk {
namespace {

TEST_F(Window, OffersTheChosenHostsGpusAndExplainsABadSize)
{
    open();
    click("resultsTab");
    click("firstBenchmark");
    find<QComboBox>("benchHost")->setCurrentText("gpu2");
    auto *gpus = find<CheckList>("gpus");
    const QStringList second{workspace->hosts().snapshot("gpu2").gpus.at(1).uuid};
    gpus->setChecked(second);
    servers.setNvidiaSmi("gpu2", "exit 9");
    must(workspace->hosts().refresh("gpu2"));
    servers.setGpus("gpu2", 3);
    must(workspace->hosts().refresh("gpu2"));
    EXPECT_EQ(gpus->findChildren<QCheckBox *>().size(), 3);
    EXPECT_EQ(gpus->checked(), second);

    QTest::keyClicks(find("sizes"), "1,000");
    click("startBenchmark");
    EXPECT_THAT(textOf("benchMessage"), Says("not a list of sizes"));
}

TEST_F(Window, ShowsProgressAndKeepsTheResultsOfACancelledRun)
{
    open();
    click("benchmarksTab");
    click("quick");
    click("startBenchmark");
    ASSERT_TRUE(eventually([&] { return cellsOf("liveResults").contains("GB/s"); }));
    EXPECT_GT(find<QProgressBar>("benchProgress")->maximum(), 10);
    EXPECT_FALSE(find("startBenchmark")->isEnabled());

    click("cancelBenchmark");
    EXPECT_TRUE(comesToSay("benchActivity", "Stopped"));
    click("resultsTab");
    EXPECT_TRUE(comesToSay("resultsCaveats", "incomplete"));
}

} // namespace
} // namespace gpudesk
