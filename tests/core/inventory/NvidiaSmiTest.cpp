#include "core/inventory/NvidiaSmi.h"
#include "tests/testlab/TestLab.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace gpudesk {
namespace {

/// A snapshot in the corpus's form, which counts processes and MIG devices.
QByteArray asInCorpus(const HostSnapshot &snapshot)
{
    const QJsonObject host = snapshot.toJson();
    QJsonArray gpus;
    for (const auto &entry : host["gpus"].toArray()) {
        QJsonObject gpu = entry.toObject();
        gpu.remove("index");
        for (const char *list : {"processes", "mig_devices"})
            gpu[list] = gpu[list].toArray().size();
        gpus << gpu;
    }
    return QJsonDocument(QJsonObject{{"driver", host["driver"]}, {"gpus", gpus}}).toJson();
}

TEST(NvidiaSmi, ReadsEveryCaptureOfTheCorpus)
{
    if (!qEnvironmentVariableIsSet("GPUDESK_CORPUS"))
        GTEST_SKIP() << "GPUDESK_CORPUS does not name a folder of captures.";
    const QDir folder(qEnvironmentVariable("GPUDESK_CORPUS") + "/nvidia-smi");
    const QJsonObject expected = QJsonDocument::fromJson(contentsOf(folder.filePath("expected.json"))).object();
    const QStringList captures = folder.entryList({"*.xml"});
    ASSERT_FALSE(captures.isEmpty());
    for (const QString &name : captures) {
        EXPECT_EQ(asInCorpus(must(parseNvidiaSmi(contentsOf(folder.filePath(name))))),
                  QJsonDocument(expected[name].toObject()).toJson())
            << qPrintable(name);
    }
}

TEST(NvidiaSmi, ReadsABusyH100)
{
    const HostSnapshot snapshot = must(parseNvidiaSmi(contentsOf(sourcePath("tests/data/h100-busy.xml"))));
    EXPECT_EQ(snapshot.driver, "580.178.04");
    ASSERT_EQ(snapshot.gpus.size(), 1);
    const Gpu &gpu = snapshot.gpus[0];
    EXPECT_EQ(gpu.name, "NVIDIA H100 80GB HBM3");
    EXPECT_EQ(gpu.busId, "00000000:00:06.0");
    EXPECT_EQ(gpu.memoryTotalMib, 81559);
    ASSERT_EQ(gpu.processes.size(), 1);
    EXPECT_EQ(gpu.processes[0].pid, 632);
    EXPECT_EQ(gpu.processes[0].command, "./benchmark");
    EXPECT_EQ(gpu.processes[0].memoryMib, 5640);
}

TEST(NvidiaSmi, TakesWordsForUnknownAndNotForZero)
{
    const Gpu gpu = must(parseNvidiaSmi("<nvidia_smi_log><gpu><uuid>GPU is lost</uuid>"
                                        "<fb_memory_usage><total>Insufficient Permissions</total></fb_memory_usage>"
                                        "<utilization><gpu_util>N/A</gpu_util></utilization></gpu></nvidia_smi_log>"))
                        .gpus.at(0);
    EXPECT_EQ(gpu.uuid, "");
    EXPECT_EQ(gpu.memoryTotalMib, std::nullopt);
    EXPECT_EQ(gpu.utilizationPercent, std::nullopt);
}

TEST(NvidiaSmi, SurvivesWarningsAndWildProcessNames)
{
    const QByteArray report = TestLab::nvidiaSmiReport(2).replace("./benchmark", "a\xff\x01<b>&c&amp;d");
    const HostSnapshot snapshot = must(parseNvidiaSmi("WARNING: infoROM is corrupted\n" + report + "Bye\n"));
    ASSERT_EQ(snapshot.gpus.size(), 2);
    EXPECT_EQ(snapshot.gpus[0].processes.at(0).command, "a\uFFFD <b>&c&d");
}

TEST(NvidiaSmi, NeverTakesAComplaintOrAFragmentForAnInventory)
{
    EXPECT_THAT(outcomeOf(parseNvidiaSmi("Failed to initialize NVML: Driver/library version mismatch\n")),
                AllOf(Says("driver-fault:"), Says("version mismatch")));
    const QByteArray report = TestLab::nvidiaSmiReport(2);
    EXPECT_THAT(outcomeOf(parseNvidiaSmi(report.left(report.lastIndexOf("<gpu id")))), Says("cut off"));
    EXPECT_THAT(outcomeOf(parseNvidiaSmi("<nvidia_smi_log/>")), Says("no GPU"));
}

} // namespace
} // namespace gpudesk
