#include "tests/ui/charts/ChartTesting.h"

namespace gpudesk {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

Bars barsOf(const BenchRun &run, const QString &kind = "speedup")
{
    return std::get<Bars>(chartNamed(kind, {run}).plot);
}

Lines curvesOf(const QString &kind, const ChartSource &source)
{
    return std::get<Lines>(chartNamed(kind, source).plot);
}

QStringList titlesOf(const Lines &lines)
{
    QStringList titles;
    for (const Lines::Series &series : lines.series)
        titles << series.title;
    return titles;
}

QString notesOf(const Chart &chart)
{
    QString notes;
    for (const Chart::Caption &note : chart.notes)
        notes += note.text + '\n';
    return notes;
}

/// A line for each group: its labels, and the text of each bar.
QStringList linesOf(const Bars &bars)
{
    QStringList lines;
    for (const Bars::Group &group : bars.groups) {
        lines << group.title + ", " + group.subtitle;
        for (const Bars::Bar &bar : group.bars)
            lines.last() += " | " + bar.text.simplified();
    }
    return lines;
}

TEST(Bars, OfALargeRunKeepEachProblemsLargestSizeAndBestDeviceWithTheGreatestFirst)
{
    QJsonArray results;
    for (int workload = 1; workload <= 20; ++workload) {
        for (const int size : {100, 10}) {
            const QString name = QString("w%1").arg(workload);
            results << with(sampleResult(name, "cpu", "tuned", workload), {{"size", size}})
                    << with(sampleResult(name, "cuda", "tuned", 2), {{"size", size}})
                    << with(sampleResult(name, "opencl", "clblast", 1, 3), {{"size", size}});
        }
    }
    const Bars bars = barsOf(sampleRun(results));
    EXPECT_EQ(bars.series().size(), 2);
    ASSERT_EQ(bars.groups.size(), 20);
    EXPECT_EQ(linesOf(bars).first(), "w20 FP32, n = 100 | 20.0× OpenCL, CLBlast | 5.00×");
}

TEST(Bars, OfManyWorkloadsOnOneDeviceAreRanked)
{
    QJsonArray results;
    for (int workload = 1; workload <= 6; ++workload) {
        const QString name = QString("w%1").arg(workload);
        results << sampleResult(name, "cpu", "tuned", workload) << sampleResult(name, "cuda", "tuned", 1);
    }
    EXPECT_EQ(barsOf(sampleRun(results)).groups.at(0).title, "w6 FP32");
    results << sampleResult("w1", "opencl", "tuned", 2); // The ranking would hide it.
    EXPECT_THAT(linesOf(barsOf(sampleRun(results))).at(0), AllOf(Says("w1 FP32"), Says("OpenCL")));
}

TEST(Bars, GiveTheUsersKernelASeriesOfItsOwnAndSayWhereItIsWrong)
{
    const auto barsWith = [](std::optional<double> seconds) {
        return barsOf(sampleRun({sampleResult("scale", "cpu", "tuned", 8), sampleResult("scale", "cuda", "tuned", 2),
                                 with(sampleResult("scale", "cuda", "own", seconds), {{"kernel_file", "my.cu"}})}));
    };
    EXPECT_THAT(linesOf(barsWith(1)).at(0), Says("| 4.00× CUDA | 4.00× with transfers | 8.00× CUDA, my.cu"));
    EXPECT_EQ(barsWith(1).series().at(2).title, "Your kernel");
    EXPECT_THAT(linesOf(barsWith(std::nullopt)).at(0), Says("| WRONG ANSWER my.cu"));
}

TEST(Bars, ShowRatesWhereThereIsNoSpeedup)
{
    const Bars bars = barsOf(sampleRun({with(sampleResult("transfer", "cuda", "tuned", 0.5), {{"operation", "up"}}),
                                        with(sampleResult("transfer", "cuda", "tuned", 2), {{"operation", "down"}})}));
    EXPECT_EQ(linesOf(bars).at(1), "transfer down FP32, n = 1,024 | 0.500 GB/s CUDA");
    EXPECT_EQ(bars.groups[1].bars.at(0).value, 25);
}

TEST(Bars, SpreadOverTheQuartilesOfBothSidesAndAreDisturbedByEither)
{
    const Bars::Bar bar =
        barsOf(sampleRun(
                   {with(sampleResult("scan", "cpu", "tuned", 8), {{"q1_s", 6}, {"q3_s", 10}, {"disturbed", "Busy."}}),
                    with(sampleResult("scan", "cuda", "tuned", 2), {{"q1_s", 1}, {"q3_s", 3}})}))
            .groups.at(0)
            .bars.at(0);
    EXPECT_EQ(bar.spread->low, 2);
    EXPECT_EQ(bar.spread->high, 10);
    EXPECT_TRUE(bar.isDisturbed);
    EXPECT_THAT(bar.toolTip, AllOf(Says("1.00 s to 3.00 s"), Says("Against CPU, tuned: 8.00 s"), Says("Busy.")));
}

TEST(RunCharts, SpreadWithTransfersAndInEnergyWhereTheRunHasTheirQuartiles)
{
    const auto runWith = [](const QJsonObject &quartiles) {
        const QJsonObject cpu = with(sampleResult("scan", "cpu", "tuned", 8), {{"q1_s", 6}, {"q3_s", 10}});
        const QJsonObject gpu = with(with(sampleResult("scan", "cuda", "tuned", 1, 3), {{"energy_j", 4}}), quartiles);
        return sampleRun({cpu, gpu, with(gpu, {{"size", 64}})});
    };
    const BenchRun run =
        runWith({{"q1_with_transfers_s", 2}, {"q3_with_transfers_s", 6}, {"q1_energy_j", 2}, {"q3_energy_j", 5}});
    const auto spans = [](double low, double high) { return testing::Optional(testing::FieldsAre(low, high)); };
    EXPECT_THAT(barsOf(run).groups.at(0).bars.at(1).spread, spans(1, 5));
    EXPECT_THAT(barsOf(run).groups.at(0).bars.at(1).toolTip, Says("2.00 s to 6.00 s"));
    EXPECT_THAT(curvesOf("time", {run}).series.at(1).points.at(0).spread, spans(2, 6));
    EXPECT_THAT(barsOf(run, "energy").groups.at(0).bars.at(0).spread, spans(0.2, 0.5));

    const BenchRun older = runWith({});
    EXPECT_FALSE(barsOf(older).groups.at(0).bars.at(1).spread);
    EXPECT_FALSE(barsOf(older, "energy").groups.at(0).bars.at(0).spread);
}

TEST(Bars, SayInWordsWhatFailedOrWasSkipped)
{
    BenchRun run = sampleRun({sampleResult("scan", "cpu", "tuned", 8), sampleResult("scan", "cuda", "tuned", 2),
                              sampleResult("sort", "cpu", "tuned", 8), sampleResult("sort", "cuda", "tuned", {})});
    run.skipped = {missing("scan", "opencl", "tuned", {{"failed", true}, {"reason", "It crashed."}}),
                   missing("scan", "opencl", "clblast", {{"reason", "No CLBlast."}}),
                   missing("fft", "cuda", "tuned", {{"reason", "Too large."}})};
    EXPECT_THAT(linesOf(barsOf(run)),
                ElementsAre("scan FP32, n = 1,024 | 4.00× CUDA | 4.00× with transfers | FAILED OpenCL, tuned",
                            "sort FP32, n = 1,024 | WRONG ANSWER CUDA, tuned",
                            "fft FP32, n = 1,024 | SKIPPED CUDA, tuned"));
    EXPECT_THAT(notesOf(chartNamed("speedup", {run})),
                AllOf(Says("FAILED: scan FP32 1,024 · OpenCL, tuned. It crashed."), Says("No CLBlast."),
                      Says("Other versions with no figure: 1.")));
}

TEST(RunCharts, MarkTheBreakEvenWhereTheLinesCross)
{
    QJsonArray results;
    for (const auto &[size, cpu, whole] : {std::tuple(10000, 16.0, 4.0), {100, 1.0, 4.0}}) {
        results << with(sampleResult("scan", "cpu", "tuned", cpu), {{"size", size}})
                << with(sampleResult("scan", "cuda", "tuned", 1, whole - 1), {{"size", size}});
    }
    BenchRun run = sampleRun(results);
    run.skipped = {missing("scan", "cuda", "tuned", {{"size", 1000000}})};

    const Lines times = curvesOf("time", {run});
    EXPECT_THAT(titlesOf(times), ElementsAre("CPU", "CUDA", "CUDA with transfers"));
    EXPECT_EQ(times.series[0].points.at(0).x, 100);
    ASSERT_EQ(times.marks.size(), 2);
    EXPECT_EQ(times.marks[0].text, "break-even, n ≈ 1,000");
    EXPECT_NEAR(*times.marks[0].y, 4, 1e-9);
    EXPECT_EQ(times.marks[1].text, "SKIPPED");

    const Lines rates = curvesOf("rate", {run});
    EXPECT_EQ(rates.series[2].points.at(0).y, 0.25);
    EXPECT_NEAR(*rates.marks[0].y, 0.25, 1e-9);
}

TEST(RunCharts, SplitTheTimeIntoUpKernelAndBack)
{
    const auto sharesWith = [](double secondsWithResult) {
        const QJsonObject result =
            with(sampleResult("scan", "cuda", "tuned", 2, 8), {{"median_with_result_s", secondsWithResult}});
        const Bars bars = barsOf(sampleRun({result}), "breakdown");
        QList<double> shares;
        for (const Bars::Bar &bar : bars.groups.at(0).bars)
            shares << *bar.value;
        return shares;
    };
    EXPECT_THAT(sharesWith(5), ElementsAre(50, 20, 30));
    EXPECT_THAT(sharesWith(10.5), ElementsAre(0, 20, 80)); // Noise must not give a negative time.
}

TEST(RunCharts, ClimbFromNaiveToLibraryInRateAndInWorkPerJoule)
{
    BenchRun run = sampleRun({sampleResult("scan", "cuda", "tuned", 1), sampleResult("matmul", "cpu", "tuned", 10),
                              with(sampleResult("matmul", "cuda", "tuned", 2), {{"energy_j", 4}}),
                              with(sampleResult("matmul", "cuda", "cublas", 1), {{"energy_j", 2}}),
                              sampleResult("matmul", "cuda", "naive", 8)});
    run.skipped = {missing("matmul", "cpu", "naive", {})};
    EXPECT_THAT(
        linesOf(barsOf(run, "ladder")),
        ElementsAre(
            "CPU, Test CPU | SKIPPED naive | 0.100 GB/s tuned",
            "CUDA, Test GPU | 0.125 GB/s naive | 0.500 GB/s tuned, 4.00× naive | 1.00 GB/s cuBLAS, 8.00× naive"));
    EXPECT_THAT(linesOf(barsOf(run, "energy")),
                ElementsAre("CUDA, Test GPU | 0.250 GB/J tuned, 4.00 J a run | 0.500 GB/J cuBLAS, 2.00 J a run"));
}

TEST(RunCharts, PutEachWorkloadUnderTheMeasuredRoof)
{
    BenchRun run =
        sampleRun({with(sampleResult("scan", "cuda", "tuned", 2), {{"work_operations", 100e9}, {"work_bytes", 50e9}}),
                   with(sampleResult("copy", "cuda", "tuned", 2), {{"work_bytes", 50e9}})});
    run.hosts[0].peaks = {
        QJsonObject{{"backend", "cuda"}, {"device", "Test GPU"}, {"copy_gb_s", 100}, {"fp32_gflop_s", 1000}}};
    const Lines lines = curvesOf("roofline", {run});
    ASSERT_THAT(titlesOf(lines), ElementsAre("Test GPU", "FP32 roof: 100 GB/s, 1,000 GFLOP/s"));
    ASSERT_EQ(lines.series[0].points.size(), 1);
    EXPECT_THAT(lines.series[0].points[0].toolTip, Says("50.0 GFLOP/s at 2.00 operations a byte: 25 % of the roof"));
    EXPECT_EQ(lines.series[1].points.at(1).x, 10);
    EXPECT_EQ(lines.series[1].points.at(1).y, 1000);
}

TEST(RunCharts, ScaleAgainstOneDevice)
{
    const Lines lines = curvesOf("scaling", {sampleRun({sampleResult("scale", "cuda", "tuned", 3),
                                                        with(sampleResult("scale", "cuda", "tuned", 2),
                                                             {{"device_id", "cuda:0+cuda:1"}, {"device_count", 2}})})});
    ASSERT_THAT(titlesOf(lines), ElementsAre(Says("scale FP32"), "Perfect scaling"));
    EXPECT_THAT(lines.series[0].points.at(1).y, DoubleNear(1.5, 1e-9));
    EXPECT_THAT(lines.series[0].points.at(1).toolTip, Says("75 % efficiency"));
}

TEST(RunCharts, FollowOneProblemOnOneHostOverTime)
{
    const auto runOn = [](int day, std::optional<double> seconds, const QJsonObject &changes) {
        BenchRun run = sampleRun({with(sampleResult("scan", "cuda", "tuned", seconds), changes)});
        run.id = QString::number(day);
        run.startedAt += std::chrono::days(day);
        return run;
    };
    const BenchRun latest = runOn(9, 2, {{"driver", "580"}});
    const Lines lines = curvesOf("history", {.run = latest,
                                             .otherRuns = {latest, runOn(1, 1, {{"driver", "535"}}), runOn(2, {}, {}),
                                                           runOn(3, 5, {{"size", 8}}), runOn(4, 5, {{"host", "b"}})}});
    ASSERT_THAT(titlesOf(lines), ElementsAre("Test GPU (cuda:0)"));
    const QList<Lines::Point> &points = lines.series[0].points;
    ASSERT_EQ(points.size(), 2);
    EXPECT_EQ(points[1].x - points[0].x, 8 * 86400);
    EXPECT_EQ(points[1].y, 0.5);
    EXPECT_EQ(points[1].label, "driver 580");
    EXPECT_EQ(lines.marks.at(0).text, "WRONG ANSWER");
}

TEST(RunCharts, SayWhatToRunWhereTheyHaveNoData)
{
    const ChartSource source{sampleRun({sampleResult("scan", "cpu", "tuned", 1)})};
    for (const auto &[kind, advice] : {std::pair("rate", "bench scan --sweep"),
                                       {"time", "--sweep"},
                                       {"breakdown", "bench matmul"},
                                       {"ladder", "bench matmul"},
                                       {"roofline", "peaks"},
                                       {"energy", "without --quick"},
                                       {"scaling", "--gpus 0,1"},
                                       {"history", "Run it again"}}) {
        EXPECT_TRUE(chartNamed(kind, source).isEmpty()) << kind;
        EXPECT_THAT(chartNamed(kind, source).whyEmpty, Says(advice));
    }
}

TEST(RunCharts, NameTheFailureThatLeftThemEmpty)
{
    BenchRun run = sampleRun({sampleResult("scale", "cuda", "tuned", 3)});
    run.skipped = {missing("scale", "cuda", "tuned", {{"device_count", 2}, {"failed", true}, {"reason", "It hung."}})};
    EXPECT_THAT(chartNamed("scaling", {run}).whyEmpty, Says("FAILED: scale FP32 1,024 · CUDA, tuned. It hung."));
}

TEST(RunCharts, FindAKindAndAWorkloadByName)
{
    EXPECT_THAT(outcomeOf(ChartKind::named("pie")),
                Says("speedup, rate, time, breakdown, ladder, roofline, energy, scaling, history"));
    const QJsonObject result = sampleResult("matmul", "cpu", "tuned", 1);
    const BenchRun run = sampleRun({result, with(result, {{"precision", "fp64"}}), with(result, {{"size", 2048}})});
    EXPECT_EQ(must(problemNamed(run, "matmul")).size, 2048);
    EXPECT_EQ(must(problemNamed(run, "matmul FP64")).precision, "fp64");
    EXPECT_THAT(outcomeOf(problemNamed(run, "fft")), Says("It has: matmul FP32, matmul FP64."));
}

} // namespace
} // namespace gpudesk
