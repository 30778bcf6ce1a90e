#include "ui/charts/ChartPanel.h"
#include "tests/ui/charts/ChartTesting.h"
#include "ui/charts/ImageDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QGraphicsItem>
#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace gpudesk {
namespace {

struct Panel : testing::Test
{
    Panel()
    {
        panel.resize(900, 600);
        panel.setSource(richSource(1));
        panel.show();
        QCoreApplication::processEvents();
    }

    template <typename Widget>
    Widget *find(const QString &name = {})
    {
        auto *found = panel.findChild<Widget *>(name);
        if (!found)
            throw std::runtime_error("There is no widget named " + name.toStdString());
        return found;
    }

    /// The middle of that text on the canvas, if it is there.
    std::optional<QPoint> placeOf(const QString &text)
    {
        for (const QGraphicsItem *item : canvas->scene()->items()) {
            const auto *label = qgraphicsitem_cast<const QGraphicsSimpleTextItem *>(item);
            if (label && label->text() == text)
                return canvas->mapFromScene(label->sceneBoundingRect().center());
        }
        return std::nullopt;
    }

    ChartPanel panel{"panel"};
    ChartCanvas *canvas = find<ChartCanvas>();
};

TEST_F(Panel, ScrollsToAProblemThatWasMarkedWhileItWasHidden)
{
    panel.hide();
    panel.setSource(richSource(16));
    const Bars::Group last = std::get<Bars>(panel.chart().plot).groups.constLast();
    canvas->markProblem(last.problem.value());
    panel.show();
    EXPECT_TRUE(canvas->viewport()->rect().contains(placeOf(last.title).value()));
}

TEST_F(Panel, ShowsABarsFiguresAsAPlainToolTip)
{
    const QPoint place = placeOf("1,000×  CUDA").value();
    QHelpEvent help(QEvent::ToolTip, place, canvas->viewport()->mapToGlobal(place));
    QApplication::sendEvent(canvas->viewport(), &help);
    EXPECT_THAT(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(),
                AllOf(Says(wildName), Says("<i>first</i>"), Says("Median 1.00 ms")));
    QToolTip::hideText();
}

TEST_F(Panel, ZoomsAndMovesByKeyboard)
{
    ASSERT_TRUE(placeOf("0.01×"));
    QTest::keyClicks(canvas, "++");
    EXPECT_FALSE(placeOf("0.01×"));
    EXPECT_EQ(canvas->zoom().height(), 1); // Bars keep all their rows.
    for (int i = 0; i < 5; ++i)
        QTest::keyClick(canvas, Qt::Key_Left);
    EXPECT_TRUE(placeOf("0.01×"));
    EXPECT_FALSE(placeOf("1,000×"));
    QTest::keyClicks(canvas, "--");
    EXPECT_FALSE(canvas->isZoomed());
    QTest::keyClicks(canvas, "+0");
    EXPECT_FALSE(canvas->isZoomed());
}

TEST_F(Panel, ZoomsByMouseAndKeepsTheZoomWhileTheRunFillsIn)
{
    panel.selectKind("time");
    QTest::mousePress(canvas->viewport(), Qt::LeftButton, {}, {300, 150});
    QTest::mouseMove(canvas->viewport(), {500, 300});
    QTest::mouseRelease(canvas->viewport(), Qt::LeftButton, {}, {500, 300});
    const QRectF dragged = canvas->zoom();
    EXPECT_NEAR(dragged.width(), 0.24, 0.03);
    EXPECT_LT(dragged.height(), 0.5);

    panel.setSource(richSource(2));
    EXPECT_EQ(canvas->zoom(), dragged);
    QWheelEvent wheel({400, 200}, {}, {}, {0, 120}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(canvas->viewport(), &wheel);
    EXPECT_LT(canvas->zoom().width(), dragged.width());

    find<Button>("resetChartZoom")->click();
    EXPECT_FALSE(canvas->isZoomed());
    find<Button>("zoomChartIn")->click();
    EXPECT_TRUE(canvas->isZoomed());
    panel.selectKind("roofline");
    EXPECT_FALSE(canvas->isZoomed());
}

TEST_F(Panel, SaysWhyAChartIsEmpty)
{
    panel.setSource({sampleRun({sampleResult("scan", "cpu", "tuned", 1)})});
    panel.selectKind("rate");
    EXPECT_TRUE(find<Label>("whyNoChart")->isVisible());
    EXPECT_THAT(find<Label>("whyNoChart")->text(), Says("--sweep"));
    EXPECT_FALSE(find<Button>("chartImage")->isVisible());
}

TEST_F(Panel, CopiesTheChartAtASizeThatMakesSense)
{
    find<Button>("chartImage")->click();
    find<QComboBox>("imageSize")->setCurrentText("5x5");
    EXPECT_FALSE(find<Button>("copyImage")->isEnabled());
    find<QComboBox>("imageSize")->setCurrentText("1000 x 800");
    find<Button>("copyImage")->click();
    EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(1000, 800));
    EXPECT_TRUE(QApplication::clipboard()->mimeData()->data("image/svg+xml").contains("Speedup over the CPU"));
}

TEST_F(Panel, SavesItsChartInTheChosenFormat)
{
    const QTemporaryDir folder;
    panel.selectKind("roofline");
    find<Button>("chartImage")->click();
    const QSignalSpy exports(find<ImageDialog>(), &ImageDialog::exported);
    find<QComboBox>("imageFormat")->setCurrentIndex(1);
    find<Button>("saveImage")->click();
    auto *files = find<QFileDialog>();
    files->findChild<QLineEdit *>("fileNameEdit")->setText(folder.filePath("roof"));
    static_cast<QDialog *>(files)->accept();
    EXPECT_EQ(exports.size(), 1);
    EXPECT_TRUE(contentsOf(folder.filePath("roof.svg")).contains("<title>Roofline</title>"));
}

TEST_F(Panel, NamesTheFileAfterTheTitleInAnyAlphabet)
{
    Chart chart = panel.chart();
    chart.title = "matmul FP32: wydajność a rozmiar";
    find<ChartView>()->setChart(chart);
    find<Button>("chartImage")->click();
    find<Button>("saveImage")->click();
    EXPECT_EQ(find<QLineEdit>("fileNameEdit")->text(), "matmul-fp32-wydajność-a-rozmiar.png");
}

} // namespace
} // namespace gpudesk
