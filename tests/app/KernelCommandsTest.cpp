#include "tests/app/CommandsFixture.h"

#include <QStringEncoder>

namespace gpudesk {
namespace {

struct KernelCommands : Commands
{
    /// Runs scale's starter, with its one statement replaced, over SSH and as Windows' Notepad once saved it.
    Outcome benchWith(const QString &statement, const QString &options = "--size 1000")
    {
        EXPECT_EQ(run("kernel scale start.cl").status, 0);
        QString source = contentsOf(data.filePath("start.cl"));
        const QString original = "output[i] = 2 * input[i];";
        EXPECT_TRUE(source.contains(original));
        line = source.left(source.indexOf(original)).count('\n') + 1;
        source = source.replace(original, statement).replace("\n", "\r\n").trimmed();
        putFile(data.filePath("src/my kernel.CL"),
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(source));
        return json(R"(bench --kernel "src/my kernel.CL" --host gpu1 --quick --variant tuned,own )" + options);
    }

    qsizetype line = 0;
};

TEST_F(KernelCommands, AStarterNeverReplacesAFile)
{
    putFile(data.filePath("mine.cu"), "my work");
    EXPECT_EQ(json("kernel scale mine.cu").failure(), "2 bad-file");
    EXPECT_EQ(contentsOf(data.filePath("mine.cu")), "my work");
    EXPECT_EQ(json("kernel scale new.cu").status, 0);
    EXPECT_THAT(contentsOf(data.filePath("new.cu")), Says("__global__"));
}

TEST_F(KernelCommands, ARightKernelIsOneMoreVersion)
{
    const Outcome bench = benchWith("output[i] = input[i] + input[i];");
    ASSERT_EQ(bench.status, 0) << bench.errors.constData();
    const QJsonObject own = bench["results"].toArray().first().toObject();
    EXPECT_EQ(own["variant"], "own");
    EXPECT_EQ(own["kernel_file"], "my kernel.CL");
    EXPECT_GT(own["speedup"].toDouble(), 0);
}

TEST_F(KernelCommands, AWrongKernelFailsWithItsFirstDifferingElement)
{
    const Outcome bench = benchWith("output[i] = 2 * input[i] + (i >= 123);");
    EXPECT_EQ(bench.failure(), "1 wrong-answer");
    EXPECT_THAT(bench.errors, Says("Element 123 "));
}

TEST_F(KernelCommands, WhatIsWrongIsToldInPolishAndStoredInEnglish)
{
    const Outcome wrong = benchWith("output[i] = 2 * input[i] + (i >= 123);", "--size 1000 --language pl");
    EXPECT_THAT(QString(wrong.errors), Says("Element 123: jest "));
    EXPECT_THAT(wrong["results"][0]["problem"].toString(), Says("Element 123 is "));
    EXPECT_THAT(QString(run("bench scale --size 4x8 --backend cpu --host gpu1 --language pl").errors),
                Says("Test scale nie przyjmuje kształtu, tylko liczbę"));
}

TEST_F(KernelCommands, CompilerErrorsComeByLineAndEndTheRun)
{
    const Outcome bench = benchWith("output[i] = two * input[i];", "--size 10,20");
    EXPECT_EQ(bench.failure(), "1 compile-error");
    EXPECT_THAT(bench.errors, Says(QString("\nsrc/my kernel.CL:%1:21: error: ").arg(line)));
    EXPECT_EQ(bench["skipped"].toArray().size(), 1);
}

TEST_F(KernelCommands, AnEndlessKernelIsStopped)
{
    const Outcome bench = benchWith("for (;;) ((volatile global int *)output)[i] = 1;", "--size 1");
    EXPECT_EQ(bench.failure(), "1 version-failed");
    EXPECT_THAT(bench.errors, Says("did not finish"));
    EXPECT_EQ(bench["results"][0]["verified"], true);
}

} // namespace
} // namespace gpudesk
