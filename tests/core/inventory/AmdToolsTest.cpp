#include "core/inventory/AmdSmi.h"
#include "core/inventory/Health.h"
#include "core/inventory/RocmSmi.h"
#include "tests/core/inventory/Polling.h"

#include <QDir>

namespace gpudesk {
namespace {

const QByteArray rocmSample = R"sample({"card10": {"Card Series": "Second", "GPU use (%)": "97"},
 "card2": {"Card series": "First", "GPU use (%)": " 3", "VRAM Total Memory (B)": "17179869184", "Unique ID": "0x0"},
 "system": {"Driver version": "6.8.5", "PID99999999": "python3, 1, 2147483648, 0, 0", "PID12": "idle, 0, 0, 0, 0"}}
)sample";
const QByteArray rocmPids = "==== GPUs Indexed by PID ====\nPID 99999999 is using 1 DRM device(s):\n10 \n====\n";

const QByteArray amdList = R"([{"gpu": 0, "bdf": "0000:0c:00.0", "uuid": "aa-0"}, {"gpu": 1, "uuid": "aa-1"}])";
const QByteArray amdMetric = R"({"gpu_data": [{"gpu": 1, "usage": {"gfx_activity": {"value": 55, "unit": "%"}},
    "mem_usage": {"total_vram": {"value": 192, "unit": "GB"}, "used_vram": "283 MB"},
    "temperature": {"edge": "N/A", "hotspot": 61}, "ecc": {"total_uncorrectable_count": 2}}]})";
const QByteArray amdProcesses = R"([{"gpu": 0, "process_list": [{"process_info": "No running processes detected"}]},
    {"gpu": 1, "process_list": [{"process_info": {"name": "a]\"b", "pid": 99999999,
                                 "memory_usage": {"vram_mem": {"value": 3145728, "unit": "B"}}}}]}])";

/// The count of cards, the driver, and then of the first card its name, memory, load, temperature and power.
QString summaryOf(const HostSnapshot &snapshot)
{
    const Gpu &gpu = snapshot.gpus.at(0);
    QStringList parts{QString::number(snapshot.gpus.size()), snapshot.driver, gpu.name};
    for (const Reading &value :
         {gpu.memoryUsedMib, gpu.memoryTotalMib, gpu.utilizationPercent, gpu.temperatureC, gpu.powerW})
        parts << (value ? QString::number(*value) : "-");
    return parts.join('|');
}

TEST(AmdTools, ReadEveryCaptureOfTheCorpus)
{
    if (!qEnvironmentVariableIsSet("GPUDESK_CORPUS"))
        GTEST_SKIP() << "GPUDESK_CORPUS does not name a folder of captures.";
    const QDir corpus(qEnvironmentVariable("GPUDESK_CORPUS"));
    QStringList read;
    for (const QFileInfo &file : QDir(corpus.filePath("rocm-smi")).entryInfoList({"*.json"}))
        read << summaryOf(must(parseRocmSmi(contentsOf(file.filePath()))));
    QByteArray amd;
    for (const QFileInfo &file : QDir(corpus.filePath("amd-smi")).entryInfoList({"*.json"}))
        amd += contentsOf(file.filePath());
    read << summaryOf(must(parseAmdSmi(amd)));
    EXPECT_THAT(
        read,
        testing::ElementsAreArray<QString>(
            {"2|5.3.0-26-generic|Vega 20|310|16368|0|31|34", "6|6.2.4|Arcturus GL-XL [Instinct MI100]|6|32752|0|31|39",
             "1|6.3.6|AMD GPU 0x73df|1548|12272|0|45|6",
             "1|6.3.6|Navi 22 [Radeon RX 6700/6700 XT / 6800M]|1492|12272|0|45|6",
             "1|6.3.6|Navi 22 [Radeon RX 6700/6700 XT / 6800M]|1500|12272|0|45|6",
             "1|7.0.0-38-generic|AMD GPU gfx1151|60495|98304|4|41|-", "1|5.9.25|AMD GPU 0x6861|17|16368|0|39|15",
             "1|7.0.0-38-generic|AMD Radeon Graphics|64957|98304|-|31|-"}));
}

TEST(AmdTools, RocmSmiCountsCardsByNumberAndFindsTheirProcesses)
{
    const HostSnapshot snapshot = must(parseRocmSmi(rocmSample, rocmPids));
    EXPECT_EQ(summaryOf(snapshot), "2|6.8.5|First|-|16384|3|-|-");
    EXPECT_EQ(snapshot.gpus[0].uuid, "");
    EXPECT_EQ(snapshot.gpus[0].processes.size(), 0);
    EXPECT_EQ(snapshot.gpus[1].index, 1);
    ASSERT_EQ(snapshot.gpus[1].processes.size(), 1);
    EXPECT_EQ(snapshot.gpus[1].processes[0].memoryMib, 2048);
}

TEST(AmdTools, AmdSmiJoinsItsSubjectsByCard)
{
    const Gpu gpu = must(parseAmdSmi(amdList + amdMetric + amdProcesses)).gpus.at(1);
    EXPECT_EQ(gpu.uuid, "aa-1");
    EXPECT_EQ(gpu.utilizationPercent, 55);
    EXPECT_EQ(gpu.memoryTotalMib, 196608);
    EXPECT_EQ(gpu.memoryUsedMib, 283);
    EXPECT_EQ(gpu.temperatureC, 61);
    EXPECT_TRUE(isFaulty(gpu));
    EXPECT_EQ(gpu.processes.at(0).command, "a]\"b");
    EXPECT_EQ(gpu.processes.at(0).memoryMib, 3);
}

TEST(AmdTools, MayPrintThingsThatAreNotOneJsonDocument)
{
    const QByteArray warning = "[WARNING] User is missing the following required groups: {render}\n";
    EXPECT_EQ(must(parseAmdSmi(warning + amdList + '\n' + warning + amdList + amdMetric)).gpus.size(), 2);
    EXPECT_EQ(must(parseRocmSmi(warning + rocmSample + rocmSample + warning)).gpus.size(), 2);
    EXPECT_THAT(outcomeOf(parseRocmSmi("WARNING: No JSON data to report\n")),
                AllOf(Says("driver-fault:"), Says("No JSON data to report")));
    EXPECT_THAT(outcomeOf(parseRocmSmi(rocmSample.left(100))), Says("cut off"));
    EXPECT_THAT(outcomeOf(parseAmdSmi(amdList + amdMetric.chopped(3))), Says("cut off"));
}

TEST_F(Polling, AsksAmdSmiThenRocmSmiAndListsTheirCardsAfterNvidias)
{
    const auto print = [](const QByteArray &text) { return "cat <<'END'\n" + text + "\nEND\n"; };
    putTool("gpu1", "amd-smi", "case $1 in list)\n" + print(amdList) + ";; metric)\n" + print(amdMetric) + "esac");
    putTool("gpu1", "rocm-smi", "exit 1");
    const QList<Gpu> mixed = ask("gpu1").gpus;
    ASSERT_EQ(mixed.size(), 4);
    EXPECT_EQ(mixed[3].index, 3);
    EXPECT_EQ(mixed[3].utilizationPercent, 55);

    putTool("gpu2", "amd-smi", "echo 'ModuleNotFoundError: amdsmi'; exit 1");
    putTool("gpu2", "rocm-smi",
            "case $1 in --showpidgpus)\n" + print(rocmPids) + ";; *)\n" + print(rocmSample) + "esac");
    EXPECT_EQ(ask("gpu2").gpus.at(3).processes.at(0).command, "python3");

    putTool("gpu3", "rocm-smi", "echo 'Driver not initialized (amdgpu not found in modules)'");
    EXPECT_EQ(ask("gpu3").gpus.size(), 2);
}

} // namespace
} // namespace gpudesk
