#include "tests/testlab/SampleRuns.h"
#include "tests/ui/window/WindowFixture.h"

#include <QJsonDocument>
#include <QTest>

namespace gpudesk {
namespace {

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
    QTest::keyClick(find("problemTable"), Qt::Key_Up);
    EXPECT_EQ(textOf("kernelSpeedup"), "10.0×");

    QTest::keyClick(find("resultWorkload"), Qt::Key_Up);
    EXPECT_EQ(textOf("kernelSpeedup"), "40.0 GB/s");
    EXPECT_THAT(cellsOf("resultTable"), Says("25.0 ms"));
}

} // namespace
} // namespace gpudesk
