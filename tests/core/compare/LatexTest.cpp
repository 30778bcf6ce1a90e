#include "core/compare/Latex.h"

#include "core/bench/RunFile.h"
#include "tests/testlab/SampleRuns.h"
#include "tests/testlab/Testing.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace gpudesk {
namespace {

TEST(Latex, KeepsTextAsText)
{
    EXPECT_EQ(latexText("a&b 5% x_1 #{$}"), R"(a\&b 5\% x\_1 \#\{\$\})");
    EXPECT_EQ(latexText("\\input [1]\n\n--x"), R"(\textbackslash{}input {[}1{]} -{}-x)");
    EXPECT_EQ(latexText("Łódź 2× 中"), R"(Łódź 2$\times$ {[}U+4E2D{]})");
}

class CompiledLatex : public testing::Test
{
protected:
    void SetUp() override
    {
        if (QStandardPaths::findExecutable("pdflatex").isEmpty())
            GTEST_SKIP() << "pdflatex is not installed";
    }

    /// Its log. Throws unless it compiles.
    QString compile(const QString &name) const
    {
        return runTool("env", {"-C", m_folder.path(), "pdflatex", "-interaction=nonstopmode", "-halt-on-error",
                               "-draftmode", name});
    }

    QTemporaryDir m_folder;
};

TEST_F(CompiledLatex, TakesAnyNameInsideADocument)
{
    QString latin;
    for (char16_t code = 1; code < 0x250; ++code)
        latin += code % 12 == 0 ? QString(QChar(code)) + ' ' : QString(QChar(code));
    const QString name = R"([a]&b%c_d#e$f{g}h~i^j\k<l>m|n Zażółć gęślą jaźń 2× –—‘’‚“”„…€™ 中😀.cu)";
    BenchRun run = sampleRun({sampleResult("fft", "cpu", "tuned", 1), with(sampleResult("fft", "cuda", "own", 1e-5),
                                                                           {{"kernel_file", name}, {"device", name}})});
    run.hosts[0].warnings << latin.left(300) << latin.mid(300);
    putFile(m_folder.filePath("table.tex"), tablesToLatex(tablesOfHosts(run)));
    putFile(m_folder.filePath("thesis.tex"),
            R"(\documentclass{article}\begin{document}\input{table}\typeout{After the table}\end{document})");

    EXPECT_THAT(compile("thesis.tex"), AllOf(Says("After the table"), Not(Says("Overfull"))));
}

TEST_F(CompiledLatex, FitsAWholeRunAndAComparisonOnItsPages)
{
    const BenchRun run = recordedRun();
    const Matchup matchup = Matchup::of(must(Side::of(run, {}, "cuda:0")), must(Side::of(run, {}, "cpu")));
    putFile(m_folder.filePath("table.tex"),
            tablesToLatex(tablesOfHosts(run, QLocale::c()) << tableOf(matchup, QLocale::c())));

    EXPECT_THAT(compile("table.tex"), AllOf(Not(Says("Overfull")), Not(Says("too large"))));
}

} // namespace
} // namespace gpudesk
