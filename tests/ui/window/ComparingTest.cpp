#include "tests/testlab/SampleRuns.h"
#include "tests/ui/window/WindowFixture.h"
#include "ui/charts/ChartView.h"

#include <QAction>
#include <QComboBox>
#include <QJsonDocument>
#include <QTabWidget>
#include <QTest>

namespace gpudesk {
namespace {

/// On the host "a", whose CPU takes 8 s.
void storeRunOfGpu(const QTemporaryDir &data, const QString &id, double seconds)
{
    const BenchRun run =
        sampleRun({sampleResult("fft", "cpu", "tuned", 8), sampleResult("fft", "cuda", "tuned", seconds)});
    putFile(data.filePath("runs/" + id + ".json"), QJsonDocument(with(run.toJson(), {{"run", id}})).toJson());
}

TEST_F(Window, ComparesARunWithTheOneBeforeAndExportsThat)
{
    storeRunOfGpu(data, "20270101-090000-0000", 2);
    storeRunOfGpu(data, "20270102-090000-0000", 1);
    open();
    click("resultsTab");
    ASSERT_TRUE(comesToSay("kernelSpeedup", "8.00×"));
    click("compareWith");

    ASSERT_TRUE(comesToSay("comparisonFindings", "1 faster, 1 within noise"));
    EXPECT_EQ(std::get<Bars>(find<ChartView>("comparisonChart")->chart().plot).groups.at(0).bars.at(1).value, 2);
    find<QTabWidget>("comparisonViews")->setCurrentIndex(1);
    EXPECT_THAT(cellsOf("comparisonTable"), Says("fft FP32|1,024|cuda:0 tuned|1.00|0.500|GB/s|2.00×|4 %|faster"));
    find("export")->findChild<QAction *>("csv")->trigger();
    chooseFile(data.filePath("both"));
    ASSERT_TRUE(comesToSay("resultsMessage", "Exported"));
    EXPECT_THAT(contentsOf(data.filePath("both.csv")), Says("fft,,fp32,faster,2,"));

    QTest::keyClick(find("secondRun"), Qt::Key_Up);
    EXPECT_THAT(cellsOf("comparisonTable"), Says("cuda:0 tuned / cpu tuned|1.00|0.125|GB/s|8.00×"));
    QTest::keyClick(find("secondDevice"), Qt::Key_Down);
    EXPECT_THAT(cellsOf("comparisonTable"), Says("within noise"));
}

TEST_F(Window, RanksTheLabsGpusOnceOneIsMeasured)
{
    open(R"(offline = true
            hosts = [{name = "a", gpus = ["Test GPU"]}, {name = "b", gpus = ["A100"]}])");
    click("resultsTab");
    auto *pages = find<QTabWidget>("resultPages");
    pages->setCurrentIndex(pages->count() - 1);
    ASSERT_TRUE(comesToSay("rankingMessage", "No GPU of the lab has a figure"));

    must(workspace->runs().save(sampleRun({sampleResult("fft", "cuda", "tuned", 0.5)})));
    ASSERT_TRUE(eventually([&] { return !cellsOf("rankingTable").isEmpty(); }));
    EXPECT_THAT(cellsOf("rankingTable"),
                AllOf(Says("1|a GPU 0|Test GPU|2.00 GB/s|100 %"), Says("b GPU 0|A100|–|–|Not measured.")));
}

TEST_F(Window, KeepsTheRunOnViewOffTheRanking)
{
    open("offline = true");
    click("resultsTab");
    ASSERT_TRUE(comesToSay("resultsOrigin", "You have no run yet"));
    auto *pages = find<QTabWidget>("resultPages");
    const auto shownOn = [&](int page) {
        pages->setCurrentIndex(page);
        QStringList shown;
        for (const char *name : {"resultsOrigin", "runs", "compareWith", "runAgain", "export"}) {
            if (pages->parentWidget()->findChild<QWidget *>(name)->isVisible())
                shown << name;
        }
        return shown.join(' ');
    };
    EXPECT_EQ(shownOn(pages->count() - 1), "export");

    ASSERT_TRUE(comesToSay("rankingMessage", "No GPU of the lab has a figure"));
    find<QAction>("exportImage")->trigger();
    EXPECT_TRUE(comesToSay("resultsMessage", "There is no chart to export. Nothing to rank yet."));
    EXPECT_EQ(shownOn(0), "resultsOrigin runs compareWith runAgain export");
}

} // namespace
} // namespace gpudesk
