#include "tests/ui/window/WindowFixture.h"
#include "ui/editor/CodeEdit.h"
#include "ui/widgets/Theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QFileDialog>
#include <QMessageBox>
#include <QTabWidget>
#include <QTest>
#include <QTextBlock>

namespace gpudesk {
namespace {

struct OwnKernel : Window
{
    void SetUp() override
    {
        open();
        click("benchmarksTab");
        find<QTabWidget>("benchTabs")->setCurrentIndex(1);
        startFrom("scale.cl");
        code = find<CodeEdit>("code");
    }

    void startFrom(const QString &starter) { window().findChild<QAction *>(starter)->trigger(); }
    void answer(QMessageBox::StandardButton button) { find<QMessageBox>()->button(button)->click(); }

    /// Returns the number of the line.
    int replace(const QString &text, const QString &by)
    {
        code->moveCursor(QTextCursor::Start);
        EXPECT_TRUE(code->find(text));
        code->insertPlainText(by);
        const int line = code->textCursor().blockNumber() + 1;
        code->moveCursor(QTextCursor::Start);
        return line;
    }

    CodeEdit *code = nullptr;
};

TEST_F(OwnKernel, GoesFromACompilerErrorThroughAWrongAnswerToTheChart)
{
    QTest::keyClicks(find("sizes"), "1000");
    const int line = replace("2 * input", "two * input");
    click("startBenchmark");
    EXPECT_TRUE(comesToSay("benchMessage", "scale.cl does not compile"));
    EXPECT_THAT(cellsOf("diagnostics"), AllOf(Says(QString("%1|error:").arg(line)), Says("two")));
    EXPECT_EQ(code->extraSelections().at(0).cursor.blockNumber() + 1, line);
    code->moveCursor(QTextCursor::Start);
    QTest::mouseClick(find<QAbstractItemView>("diagnostics")->viewport(), Qt::LeftButton, {}, {100, 10});
    EXPECT_EQ(code->textCursor().blockNumber() + 1, line);

    replace("two * input", "(i == 7 ? 3 : 2) * input");
    click("startBenchmark");
    EXPECT_TRUE(comesToSay("benchMessage", "gives a wrong answer"));
    EXPECT_THAT(textOf("benchMessage"), Says("Element 7 "));
    EXPECT_TRUE(code->extraSelections().isEmpty());

    replace("? 3", "? 2");
    click("startBenchmark");
    EXPECT_TRUE(comesToSay("benchMessage", "scale.cl is right"));
    click("showChart");
    EXPECT_TRUE(comesToSay("results", "Your kernel"));
    EXPECT_THAT(cellsOf("resultTable"), Says("OpenCL, scale.cl"));
}

TEST_F(OwnKernel, UnsavedWorkOutlastsNewOpenAndClosing)
{
    QTest::keyClicks(code, "// mine");
    const QString mine = code->toPlainText();
    startFrom("matmul.cu");
    answer(QMessageBox::Cancel);
    EXPECT_FALSE(window().close());
    answer(QMessageBox::Save);
    find<QFileDialog>()->reject();
    EXPECT_TRUE(window().isVisible());

    putFile(data.filePath("binary.cl"), QByteArray(8, 0));
    click("openKernel");
    chooseFile(data.filePath("binary.cl"));
    EXPECT_THAT(textOf("editorMessage"), Says("not a text file"));
    EXPECT_EQ(code->toPlainText(), mine);

    putFile(data.filePath("other.cu"), "// other\r\n");
    click("openKernel");
    chooseFile(data.filePath("other.cu"));
    answer(QMessageBox::Save);
    chooseFile(data.filePath("mine.cl"));
    EXPECT_EQ(contentsOf(data.filePath("mine.cl")), mine.toUtf8());
    EXPECT_EQ(code->toPlainText(), "// other\n");

    QTest::keyClicks(code, "x");
    EXPECT_FALSE(window().close());
    answer(QMessageBox::Discard);
    EXPECT_FALSE(window().isVisible());
    EXPECT_EQ(contentsOf(data.filePath("other.cu")), "// other\r\n");
}

TEST_F(OwnKernel, IsColouredInBothThemes)
{
    code->setPlainText("/* int\nint */ int");
    const auto colorsOfLastLine = [&] {
        QList<QColor> colors;
        for (const QTextLayout::FormatRange &range : code->document()->lastBlock().layout()->formats())
            colors << range.format.foreground().color();
        return colors;
    };
    for (const Theme *theme : {&Theme::dark(), &Theme::light()}) {
        theme->apply();
        EXPECT_EQ(colorsOfLastLine(), (QList{theme->muted, theme->accent}));
    }
    EXPECT_FALSE(code->document()->isModified());
}

} // namespace
} // namespace gpudesk
