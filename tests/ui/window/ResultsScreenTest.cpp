#include "tests/testlab/SampleRuns.h"
#include "tests/ui/window/WindowFixture.h"
#include "ui/charts/ChartPanel.h"

#include <QAction>
#include <QComboBox>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QInputDialog>
#include <QJsonDocument>
#include <QTabWidget>
#include <QTest>

namespace gpudesk {
namespace {

/// Its GPU is 8 times as fast as its CPU, and 4 times with transfers.
BenchRun runOfWorkload(const QString &workload, Seconds later = 0s)
{
    BenchRun run =
        sampleRun({sampleResult(workload, "cpu", "tuned", 8), sampleResult(workload, "cuda", "tuned", 1, 1)});
    run.startedAt += later;
    run.id = RunFolder::idOf(run.startedAt, "0000");
    return run;
}

TEST_F(Window, ShowsASweepItsScalingAndAWorkloadWithNoSpeedup)
{
    QJsonArray results{with(sampleResult("transfer", "cuda", "tuned", 0.025), {{"operation", "up-pinned"}})};
    for (const int size : {10, 100, 1000}) {
        const QJsonObject gpu = with(sampleResult("nbody", "cuda", "tuned", 1, 1), {{"size", size}});
        results << with(sampleResult("nbody", "cpu", "tuned", size / 10.0), {{"size", size}}) << gpu
                << with(gpu, {{"device_id", "cuda:0+cuda:1"}, {"device_count", 2}, {"rate", 1.9}});
    }
    const BenchRun run = sampleRun(results);
    putFile(data.filePath("runs/" + run.id + ".json"), QJsonDocument(with(run.toJson(), {{"format", 2}})).toJson());
    open();
    click("resultsTab");

    EXPECT_EQ(cellsOf("problemTable"), "FP32 · 10|1.00 GB/s|1.00×|0.500×\n"
                                       "FP32 · 100|1.00 GB/s|10.0×|5.00×\n"
                                       "FP32 · 1,000|1.00 GB/s|100×|50.0×\n");
    EXPECT_EQ(textOf("kernelSpeedup"), "100×");
    EXPECT_EQ(textOf("context"), "n = 100");
    EXPECT_THAT(textOf("findings"), Says("2 devices: 1.90×, 95 % efficiency"));
    find<QTabWidget>("figures")->setCurrentIndex(1);
    QTest::keyClick(find("problemTable"), Qt::Key_Up);
    EXPECT_EQ(textOf("kernelSpeedup"), "10.0×");

    QTest::keyClick(find("resultWorkload"), Qt::Key_Up);
    EXPECT_EQ(textOf("kernelSpeedup"), "40.0 GB/s");
    EXPECT_THAT(cellsOf("resultTable"), Says("25.0 ms"));
}

TEST_F(Window, ShowsTheRecordedRunToSomebodyWhoHasNone)
{
    open();
    click("resultsTab");
    EXPECT_THAT(find<QComboBox>("runs")->currentText(), Says("Recorded on an NVIDIA H100"));
    EXPECT_THAT(textOf("resultsOrigin"), Says("no run yet"));
    EXPECT_EQ(textOf("verification"), "Passed");
    EXPECT_EQ(find<QComboBox>("resultWorkload")->currentText(), "matmul");
    click("runAgain");
    EXPECT_THAT(textOf("confirmation"), AllOf(Says("another computer"), Says("same workloads on local?")));
    click("decline");
    EXPECT_EQ(textOf("benchActivity"), "Ready");
}

TEST_F(Window, KeepsTheTabsOfResultsInPlaceWhileBannersComeAndGo)
{
    open();
    click("resultsTab");
    auto *pages = find<QTabWidget>("resultPages");
    QCoreApplication::processEvents();
    const QPoint place = pages->pos();
    ASSERT_TRUE(find("resultsOrigin")->isVisible());
    pages->setCurrentIndex(2);
    QCoreApplication::processEvents();
    EXPECT_FALSE(window().findChild<QWidget *>("resultsOrigin")->isVisible());
    EXPECT_EQ(pages->pos(), place);
}

TEST_F(Window, DrawsTheRooflineInTheTallCardAndListsTheFastestVersionFirst)
{
    open();
    must(workspace->runs().save(runOfWorkload("fft")));
    must(window().whenFilled());
    click("resultsTab");
    EXPECT_TRUE(cellsOf("resultTable").startsWith("CUDA, tuned"));
    find<QComboBox>("overviewChartKind")->setCurrentText("Roofline");
    EXPECT_EQ(find<ChartPanel>("overviewChart")->chart().title, "Roofline");
}

TEST_F(Window, WritesTheReportInTheBackgroundAndTheTableOfOneWorkload)
{
    open();
    click("resultsTab");
    find("export")->findChild<QAction *>("html")->trigger();
    chooseFile(data.filePath("report"));
    EXPECT_THAT(textOf("resultsMessage"), Says("Writing"));
    ASSERT_TRUE(comesToSay("resultsMessage", "Exported"));
    EXPECT_THAT(contentsOf(data.filePath("report.html")),
                AllOf(Says("sort: rate by size"), Says("fft FP32: rate by size"), Says("nbody FP32: from naive")));

    find("export")->findChild<QAction *>("texOfWorkload")->trigger();
    chooseFile(data.filePath("table"));
    ASSERT_TRUE(comesToSay("resultsMessage", "Exported"));
    EXPECT_THAT(contentsOf(data.filePath("table.tex")), AllOf(Says("matmul"), Not(Says("nbody"))));
}

TEST_F(Window, ChoosesTheWorkloadThatIsClicked)
{
    BenchRun run = runOfWorkload("fft");
    run.results += runOfWorkload("sort").results;
    open();
    must(workspace->runs().save(run));
    must(window().whenFilled());
    click("resultsTab");
    EXPECT_EQ(find<QComboBox>("resultWorkload")->currentText(), "fft");

    const auto *canvas = find("overviewChart")->findChild<QGraphicsView *>();
    for (const QGraphicsItem *item : canvas->items()) {
        if (const auto *label = qgraphicsitem_cast<const QGraphicsSimpleTextItem *>(item);
            label && label->text() == "sort FP32")
            QTest::mouseClick(canvas->viewport(), Qt::LeftButton, {},
                              canvas->mapFromScene(label->sceneBoundingRect().center()));
    }
    EXPECT_EQ(find<QComboBox>("resultWorkload")->currentText(), "sort");
    EXPECT_THAT(textOf("detailChart"), Says("sort FP32"));
}

TEST_F(Window, FiltersNamesAndDeletesRuns)
{
    open();
    must(workspace->runs().save(runOfWorkload("fft")));
    must(workspace->runs().save(runOfWorkload("sort", 7s)));
    putFile(data.filePath("runs/20270110-090000-0000.json"), "{");
    click("resultsTab");
    find<QTabWidget>("resultPages")->setCurrentIndex(2);
    ASSERT_TRUE(comesToSay("runCount", "4 of 4"));
    EXPECT_THAT(cellsOf("runTable"),
                AllOf(Says("09:00:07||a|Test GPU|sort"), Says("09:00:00||a|Test GPU|fft"), Says("cannot be read")));
    EXPECT_FALSE(find("deleteRun")->isEnabled()); // The recorded run is on view, and so selected.

    find<QComboBox>("runHost")->setCurrentText("a");
    QTest::keyClicks(find("runSearch"), "FFT");
    EXPECT_THAT(textOf("runCount"), Says("1 of 4"));
    click("nameRun");
    find<QInputDialog>()->setTextValue("<b>Thesis</b>");
    find<QInputDialog>()->accept();
    EXPECT_TRUE(eventually([&] { return cellsOf("runTable").contains("|<b>Thesis</b>|"); }));
    click("showRun");
    EXPECT_EQ(textOf("kernelSpeedup"), "8.00×");
    EXPECT_EQ(find<QComboBox>("runs")->currentText(), "<b>Thesis</b> · 11 Jan 2027 09:00:00");

    find<QTabWidget>("resultPages")->setCurrentIndex(2);
    click("deleteRun");
    click("decline");
    EXPECT_EQ(must(workspace->runs().ids()).size(), 3);
    click("deleteRun");
    click("confirm");
    EXPECT_TRUE(eventually([&] { return window().findChild<QComboBox *>("runs")->currentText().endsWith("sort"); }));
    EXPECT_EQ(must(workspace->runs().ids()).size(), 2);
}

TEST_F(Window, OpensImportsAndExportsARunOfAnotherComputer)
{
    const QByteArray exported = QJsonDocument(runOfWorkload("fft").toJson()).toJson();
    putFile(data.filePath("theirs.json"), exported);
    putFile(data.filePath("cut.json"), exported.left(100));
    open();
    click("resultsTab");
    click("openRunFile");
    chooseFile(data.filePath("cut.json"));
    EXPECT_TRUE(comesToSay("resultsMessage", "cut short"));
    click("openRunFile");
    chooseFile(data.filePath("theirs.json"));
    EXPECT_TRUE(comesToSay("kernelSpeedup", "8.00×"));
    EXPECT_EQ(must(workspace->runs().ids()).size(), 0);
    click("importRun");
    EXPECT_TRUE(comesToSay("resultsMessage", "Imported"));
    EXPECT_EQ(must(workspace->runs().ids()).size(), 1);

    find("export")->findChild<QAction *>("json")->trigger();
    chooseFile(data.filePath("again"));
    EXPECT_TRUE(comesToSay("resultsMessage", "Exported"));
    EXPECT_EQ(contentsOf(data.filePath("again.json")), exported);

    find<QTabWidget>("resultPages")->setCurrentIndex(1);
    EXPECT_EQ(textOf("amdahlGain"), "2.50×");
    QTest::keyClick(find("amdahlShare"), Qt::Key_PageUp);
    QTest::keyClick(find("amdahlMeasure"), Qt::Key_Down);
    EXPECT_EQ(textOf("amdahlGain"), "4.71×");
    EXPECT_EQ(textOf("amdahlCeiling"), "10.0×");
}

TEST_F(Window, RunsARunAgainWhateverTheFormSays)
{
    putFile(data.filePath("runs/20260101-090000-0000.json"),
            QJsonDocument(with(sampleRun({with(sampleResult("scale", "cpu", "tuned", 1), {{"host", "gpu2"}})}).toJson(),
                               {{"hosts", QJsonArray{QJsonObject{{"host", "gpu2"}}}}}))
                .toJson());
    open();
    click("resultsTab");
    find<QTabWidget>("resultPages")->setCurrentIndex(1);
    click("runAgain");
    EXPECT_THAT(textOf("benchMessage"), Says("worked out from its results"));
    EXPECT_THAT(textOf("results"), Says("gpu2 · "));
    EXPECT_EQ(find<QTabWidget>("resultPages")->currentIndex(), 0); // A new run opens on its own page.
    const BenchRun again = must(workspace->runs().loadLatest());
    EXPECT_EQ(again.startedAt, testNow);
    ASSERT_EQ(again.results.size(), 1);
    EXPECT_EQ(again.results[0].title(), "scale 1,024 · CPU, tuned");
}

} // namespace
} // namespace gpudesk
