#include "tests/app/CommandsFixture.h"

#include <QDir>
#include <QImage>

#include <csignal>

namespace gpudesk {
namespace {

QJsonObject firstWith(const QJsonValue &objects, const char *key, const QJsonValue &value)
{
    for (const auto &object : objects.toArray()) {
        if (object.toObject().value(key) == value)
            return object.toObject();
    }
    return {};
}

TEST_F(Commands, BenchMeasuresOverSshAndExportsWithNoDisplay)
{
    const Outcome bench = json("bench --export a.png --export a.csv scale --host gpu1 --quick --size 4099");
    ASSERT_EQ(bench.status, 0) << bench.errors.constData();
    const QJsonArray results = bench["results"].toArray();
    const QJsonObject last = results.last().toObject();
    EXPECT_THAT(last.keys(),
                testing::IsSupersetOf({"workload", "backend", "variant", "precision", "host", "device", "size",
                                       "verified", "samples", "median_s", "median_with_transfers_s", "rate", "unit",
                                       "speedup", "speedup_with_transfers"}));
    EXPECT_EQ(last["host"], "gpu1");
    EXPECT_EQ(last["verified"], true);
    EXPECT_DOUBLE_EQ(last["speedup"].toDouble(), results[0]["median_s"].toDouble() / last["median_s"].toDouble());
    EXPECT_FALSE(QImage(data.filePath("a.png")).isNull());
    EXPECT_EQ(contentsOf(data.filePath("a.csv")).count('\n'), results.size() + 1);

    EXPECT_EQ(json("results " + bench["run"].toString())["results"], results);
    const bool hasGpu = last["device_kind"] == "gpu";
    EXPECT_EQ(run("results --export a.pdf").output.contains("This is no GPU"), !hasGpu);
    EXPECT_THAT(runTool("pdftotext", {data.filePath("a.pdf"), "-"}), Says("Speedup over the CPU"));
    EXPECT_EQ(json("devices gpu1")["devices"][0]["id"], "cpu");
}

TEST_F(Commands, AnInterruptedBenchReportsWhatItHas)
{
    servers.setNvidiaSmi("gpu1", "sleep 30; true"); // Which is no reason not to run.
    setLab("timeout = \"3s\"\nhosts = [{name = \"gpu1\"}]");
    const std::unique_ptr<QProcess> process =
        prepare("bench scale --sweep --host gpu1 --backend cpu --json --export a.csv");
    process->start();
    ASSERT_TRUE(eventually([&] { return !QDir(data.filePath("state/runs")).entryList({"*.json"}).isEmpty(); }));
    kill(static_cast<pid_t>(process->processId()), SIGINT);
    const Outcome bench = finish(*process);
    EXPECT_EQ(bench.failure(), "1 cancelled");
    EXPECT_EQ(bench["results"][0]["verified"], true);
    EXPECT_THAT(contentsOf(data.filePath("a.csv")), Says("scale,cpu"));
}

TEST_F(Commands, BenchFailsOnAWrongAnswerAndGivesItNoFigure)
{
    // gpudesk takes the runner that lies beside it, and no real kernel is wrong on demand.
    putFile(data.filePath("bin/gpudesk-runner"), R"(#!/bin/sh
echo '{"protocol": 1, "type": "result", "workload": "scale", "backend": "cpu", "verified": false}')");
    ASSERT_TRUE(QFile::copy(programPath("gpudesk"), data.filePath("bin/gpudesk")));
    const std::unique_ptr<QProcess> process = prepare("bench --json");
    process->setProgram(data.filePath("bin/gpudesk"));
    process->start();
    const Outcome bench = finish(*process);
    EXPECT_EQ(bench.failure(), "1 wrong-answer");
    EXPECT_TRUE(bench["results"][0]["speedup"].isNull());
}

TEST_F(Commands, SeveralHostsMakeOneRunInWhichEachMeetsItsOwnCpu)
{
    setLab(QString(R"(hosts = [{name = "gpu[1-2]"}, {name = "down", ssh = "127.0.0.1:%1"}])").arg(unusedPort()));
    const Outcome bench = json("bench scale --host gpu1,down --host gpu2 --host gpu1 --quick --size 4099");
    EXPECT_EQ(bench.failure(), "1 unreachable");
    EXPECT_THAT(bench["error"]["message"].toString(), Says("down: "));
    EXPECT_EQ(bench["hosts"].toArray().size(), 3);

    QHash<QString, double> cpuSeconds;
    for (const auto &each : bench["results"].toArray()) {
        const QJsonObject result = each.toObject();
        if (result["backend"] == "cpu")
            cpuSeconds.insert(result["host"].toString(), result["median_s"].toDouble());
        EXPECT_DOUBLE_EQ(result["speedup"].toDouble(),
                         cpuSeconds.value(result["host"].toString()) / result["median_s"].toDouble());
    }
    EXPECT_THAT(cpuSeconds.keys(), testing::UnorderedElementsAre("gpu1", "gpu2"));
    EXPECT_THAT(run("results").output, AllOf(Says(" on gpu1"), Says(" on gpu2"), Says("incomplete. down: ")));
}

TEST_F(Commands, TwoDevicesAtOnceShowTheirScaling)
{
    const auto withTwoDevices = [this](const QString &commandLine) {
        const std::unique_ptr<QProcess> process = prepare(commandLine + " --json");
        QProcessEnvironment environment = process->processEnvironment();
        environment.insert("POCL_DEVICES", "pthread pthread");
        process->setProcessEnvironment(environment);
        process->start();
        return finish(*process);
    };
    const QJsonArray devices = withTwoDevices("devices")["devices"].toArray();
    QStringList ids;
    for (const auto &device : devices) {
        if (device.toObject().value("driver").toString().startsWith("Portable Computing Language"))
            ids << device.toObject().value("id").toString();
    }
    ASSERT_EQ(ids.size(), 2);

    const Outcome bench =
        withTwoDevices("bench matmul --quick --size 96 --precision fp32 --variant tuned --device " + ids.join(','));
    ASSERT_EQ(bench.status, 0) << bench.errors.constData();
    const QJsonObject alone = firstWith(bench["results"], "device_id", ids[0]);
    const QJsonObject together = firstWith(bench["results"], "device_count", 2);
    EXPECT_TRUE(alone["scaling"].isNull());
    EXPECT_DOUBLE_EQ(together["scaling"].toDouble(), together["rate"].toDouble() / alone["rate"].toDouble());
    EXPECT_THAT(run("results").output, AllOf(Says("2 devices: "), Says("% efficiency")));
}

TEST_F(Commands, TheMatlabTrialIsReportedWithAndWithoutGather)
{
    const Outcome bench = json("bench --preset matlab --size 64 --quick");
    ASSERT_EQ(bench.status, 0) << bench.errors.constData();
    EXPECT_EQ(firstWith(bench["results"], "variant", "naive"), QJsonObject());
    EXPECT_EQ(firstWith(bench["results"], "precision", "fp32"), QJsonObject());
    EXPECT_GT(bench["results"].toArray().last().toObject().value("speedup_with_result").toDouble(), 0);
    EXPECT_THAT(run("results").output, AllOf(Says("64 × 64 double matrices"), Says("With gather(C)")));
}

TEST_F(Commands, ShapesAndOperationsReachTheRunnerAndTheCsv)
{
    EXPECT_EQ(run("bench transpose --size 3×50 --quick --backend cpu --variant tuned --export a.csv").status, 0);
    EXPECT_THAT(run("results").output, Says("3x50"));
    EXPECT_THAT(contentsOf(data.filePath("a.csv")), AllOf(Says(",problem,operation,columns,"), Says(",,50,1,")));

    const Outcome transfer = json("bench transfer --operation up-pinned --size 4096 --quick --export a.png");
    ASSERT_EQ(transfer.status, 0) << transfer.errors.constData();
    EXPECT_EQ(transfer["results"][0]["operation"], "up-pinned");
    EXPECT_TRUE(transfer["results"][0]["speedup"].isNull());
    EXPECT_FALSE(QImage(data.filePath("a.png")).isNull());
}

TEST_F(Commands, WorkloadsAreListedWithTheirLessons)
{
    const QString lesson = firstWith(json("workloads")["workloads"], "name", "scan")["lesson"].toString();
    ASSERT_NE(lesson, "");
    EXPECT_THAT(QString::fromUtf8(run("workloads scan").output).simplified(),
                AllOf(Says(lesson), Not(Says("matmul:"))));
}

} // namespace
} // namespace gpudesk
