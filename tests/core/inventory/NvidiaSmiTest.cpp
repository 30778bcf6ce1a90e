#include "core/inventory/NvidiaSmi.h"
#include "core/inventory/Health.h"
#include "tests/testlab/TestLab.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace gpudesk {
namespace {

/// A snapshot in the corpus's form, which counts processes and MIG devices.
QByteArray asInCorpus(const HostSnapshot &snapshot)
{
    const QStringList keys = QString("name uuid memory_total_mib memory_used_mib utilization_percent temperature_c "
                                     "power_w processes mig_devices")
                                 .split(' ');
    const QJsonObject host = snapshot.toJson();
    QJsonArray gpus;
    for (const auto &entry : host["gpus"].toArray()) {
        QJsonObject gpu = entry.toObject();
        for (const QString &key : gpu.keys()) {
            if (!keys.contains(key))
                gpu.remove(key);
        }
        for (const char *list : {"processes", "mig_devices"})
            gpu[list] = gpu[list].toArray().size();
        gpus << gpu;
    }
    return QJsonDocument(QJsonObject{{"driver", host["driver"]}, {"gpus", gpus}}).toJson();
}

Gpu cardWith(const QByteArray &elements)
{
    return must(parseNvidiaSmi("<nvidia_smi_log><gpu>" + elements + "</gpu></nvidia_smi_log>")).gpus.at(0);
}

/// "fault lost, note throttled"
QString healthCodes(const Gpu &gpu)
{
    QStringList codes;
    for (const HealthIssue &issue : healthOf(gpu))
        codes << issue.toJson()["severity"].toString() + ' ' + issue.code;
    return codes.join(", ");
}

TEST(NvidiaSmi, FindsTheIllCardsOfTheCorpusAndNoOthers)
{
    if (!qEnvironmentVariableIsSet("GPUDESK_CORPUS"))
        GTEST_SKIP() << "GPUDESK_CORPUS does not name a folder of captures.";
    QStringList ill;
    for (const QFileInfo &file :
         QDir(qEnvironmentVariable("GPUDESK_CORPUS") + "/nvidia-smi").entryInfoList({"*.xml"})) {
        for (const Gpu &gpu : must(parseNvidiaSmi(contentsOf(file.filePath()))).gpus) {
            EXPECT_EQ(Gpu::fromJson(gpu.toJson()).toJson(), gpu.toJson());
            if (healthOf(gpu).value(0).severity != HealthIssue::Severity::Note)
                ill << QString("%1 %2: %3").arg(file.baseName(), QString::number(gpu.index), healthCodes(gpu));
        }
    }
    EXPECT_THAT(ill, testing::ElementsAre("2x-gtx1070-384 0: warning pcie-narrowed",
                                          "2x-gtx1070-384 1: warning pcie-narrowed",
                                          "simulated-2x-gb200-one-lost-580 0: fault ecc-uncorrected, fault needs-reset",
                                          "simulated-2x-gb200-one-lost-580 1: fault lost"));
}

TEST(NvidiaSmi, JudgesHealth)
{
    const QByteArray narrow = "<pci><pci_gpu_link_info><link_widths><max_link_width>16x</max_link_width>"
                              "<current_link_width>4x</current_link_width></link_widths></pci_gpu_link_info></pci>";
    const QList<std::pair<QByteArray, QString>> cases{
        {"<gpu_recovery_action>None</gpu_recovery_action>", ""},
        {"<gpu_recovery_action>Reset</gpu_recovery_action>", "fault needs-reset"},
        {"<fan_speed>GPU is lost</fan_speed>", "fault lost"},
        {narrow, "note pcie-narrowed"},
        {narrow + "<utilization><gpu_util>80 %</gpu_util></utilization>", "warning pcie-narrowed"},
        {"<ecc_errors><volatile><double_bit><total>1</total></double_bit></volatile></ecc_errors>",
         "fault ecc-uncorrected"},
        {"<ecc_errors><volatile><dram_correctable>9</dram_correctable>"
         "<sram_uncorrectable_parity>1</sram_uncorrectable_parity></volatile></ecc_errors>",
         "fault ecc-uncorrected, note ecc-corrected"},
        {"<ecc_errors><aggregate><dram_uncorrectable>3</dram_uncorrectable></aggregate></ecc_errors>",
         "note ecc-history"},
        {"<clocks_event_reasons><clocks_event_reason_gpu_idle>Active</clocks_event_reason_gpu_idle>"
         "<clocks_event_reason_hw_slowdown>Not Active</clocks_event_reason_hw_slowdown></clocks_event_reasons>",
         ""},
        {"<clocks_event_reasons><clocks_event_reason_sw_thermal_slowdown>Active"
         "</clocks_event_reason_sw_thermal_slowdown></clocks_event_reasons>",
         "warning throttled"},
        {"<clocks_throttle_reasons><clocks_throttle_reason_sw_power_cap>Active"
         "</clocks_throttle_reason_sw_power_cap></clocks_throttle_reasons>",
         "note throttled"},
    };
    for (const auto &[elements, expected] : cases)
        EXPECT_EQ(healthCodes(cardWith(elements)), expected) << elements.constData();
}

TEST(NvidiaSmi, FindsPowerUnderEachNameThatDriversHaveGivenIt)
{
    const QByteArray module = "<module_power_readings><power_draw>900 W</power_draw></module_power_readings>";
    EXPECT_EQ(cardWith(module).powerW, std::nullopt);
    EXPECT_EQ(cardWith("<power_readings><power_draw>1.5 W</power_draw></power_readings>").powerW, 1.5);
    EXPECT_EQ(cardWith(module + "<gpu_power_readings><power_draw>2 W</power_draw></gpu_power_readings>").powerW, 2);
    EXPECT_EQ(cardWith("<gpu_power_readings><average_power_draw>N/A</average_power_draw>"
                       "<instant_power_draw>3 W</instant_power_draw></gpu_power_readings>")
                  .powerW,
              3);
    EXPECT_EQ(
        cardWith("<compute_processes><process_info><pid>7</pid></process_info></compute_processes>").processes.size(),
        1);
}

TEST(NvidiaSmi, NeverTakesAMigSlicesMemoryForTheHiddenParents)
{
    const QByteArray instance = "<gpu_instance_id>5</gpu_instance_id><compute_instance_id>0</compute_instance_id>";
    const Gpu gpu =
        cardWith("<mig_devices><mig_device><gpu_instance_id>3</gpu_instance_id></mig_device><mig_device>" + instance
                 + "<fb_memory_usage><total>9728 MiB</total></fb_memory_usage></mig_device>"
                   "</mig_devices><fb_memory_usage><total>Insufficient Permissions</total></fb_memory_usage>"
                   "<processes><process_info>"
                 + instance + "<pid>7</pid></process_info></processes>");
    EXPECT_EQ(gpu.memoryTotalMib, std::nullopt);
    EXPECT_EQ(gpu.migDevices.at(1).memoryTotalMib, 9728);
    EXPECT_EQ(gpu.processes.at(0).migDevice, 1);
}

TEST(NvidiaSmi, TakesUsedMemoryAsReportedWithoutTheReserved)
{
    EXPECT_EQ(cardWith("<fb_memory_usage><total>24564 MiB</total><reserved>308 MiB</reserved><used>0 MiB</used>"
                       "<free>24256 MiB</free></fb_memory_usage>")
                  .memoryUsedMib,
              0);
}

TEST(NvidiaSmi, PlacesALostCardByItsBusInEachWordingOfTheComplaint)
{
    for (const QByteArray card : {"GPU 0000:00:0B.0", "gpu 0000:00:0b.0", "GPU0000:00:0B.0", "GPU1: 0000:00:0B.0"}) {
        const QByteArray complaint = "Unable to determine the device handle for " + card + ": Unknown Error\n";
        const QList<Gpu> gpus = must(parseNvidiaSmi(complaint + TestLab::nvidiaSmiReport(2) + complaint)).gpus;
        ASSERT_EQ(gpus.size(), 3) << card.constData();
        EXPECT_TRUE(gpus[1].lost);
        EXPECT_EQ(gpus[1].busId, "00000000:00:0B.0");
        EXPECT_EQ(gpus[2].index, 2);
    }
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
    EXPECT_EQ(gpu.powerLimitW, 700);
    EXPECT_EQ(gpu.clockMhz, 1980);
    EXPECT_EQ(gpu.pcieGeneration, 5);
    EXPECT_EQ(gpu.pcieWidth, 16);
    EXPECT_EQ(gpu.eccUncorrected, 0);
    EXPECT_EQ(healthCodes(gpu), "");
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
    EXPECT_EQ(cardWith("<fan_speed>[N/A]</fan_speed>").fanPercent, std::nullopt);
    EXPECT_EQ(cardWith("<processes><process_info><pid>-</pid></process_info></processes>").processes.size(), 0);
}

TEST(NvidiaSmi, SurvivesWarningsAndInvalidBytesInNames)
{
    const QByteArray report =
        TestLab::nvidiaSmiReport(2).replace("HBM3", "\xf8").replace("./benchmark", "a\xff\x01<b>&c&amp;d");
    const HostSnapshot snapshot = must(parseNvidiaSmi("WARNING: infoROM is corrupted\n" + report + "Bye\n"));
    ASSERT_EQ(snapshot.gpus.size(), 2);
    EXPECT_EQ(snapshot.gpus[1].name, "NVIDIA H100 80GB \uFFFD");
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
