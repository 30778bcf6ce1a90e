#include "core/demo/SimulatedHost.h"

#include <QRandomGenerator>
#include <QUuid>

#include <cmath>

namespace gpudesk {
namespace {

quint32 seedOf(const QString &place)
{
    return static_cast<quint32>(qHash(place, 0));
}

GpuProcess simulateProcess(const QString &place, const Booking &work, const Reading &memoryMib, Instant instant)
{
    QRandomGenerator steady(seedOf(place));
    const QString script = work.title.isEmpty() ? "train" : work.title.toLower().replace(' ', '_').replace('-', '_');
    GpuProcess process{steady.bounded(2000, 60000), work.user, "python3", memoryMib};
    process.identity = place;
    process.commandLine = QString("python3 %1.py --batch-size %2").arg(script).arg(16 << steady.bounded(4));
    process.container = work.title == "simulation" ? "sim" : "";
    process.age = instant - work.interval.start - Seconds(steady.bounded(600));
    process.cpuPercent = steady.bounded(96, 380);
    process.hostMemoryMib = steady.bounded(2500, 14000);
    return process;
}

Gpu simulateGpu(const QString &host, int index, const DeclaredGpu &declared, const Booking *work, Instant instant)
{
    const QString place = host + QString::number(index);
    const double load = work ? simulateLoad(host, index, instant) : 0;

    Gpu gpu;
    gpu.index = index;
    gpu.vendor = "nvidia";
    gpu.name = declared.model;
    gpu.uuid = "GPU-" + QUuid::createUuidV5(QUuid(), place).toString(QUuid::WithoutBraces);
    gpu.busId = QString("00000000:%1:00.0").arg(0x1A + 0x11 * index, 2, 16, QChar('0')).toUpper();
    gpu.computeMode = "Default";
    gpu.performanceState = work ? "P2" : "P8";
    gpu.memoryTotalMib = declared.memoryMib;
    const double share = QRandomGenerator(seedOf(place)).bounded(35, 88) / 100.0;
    gpu.memoryUsedMib = work ? std::round(declared.memoryMib.value_or(0) * share) : 4;
    gpu.utilizationPercent = load;
    gpu.memoryActivityPercent = std::round(load * 0.6);
    gpu.temperatureC = std::round(work ? 62 + load * 0.15 : 33);
    gpu.fanPercent = work ? 64 : 30;
    gpu.powerW = std::round(18 + load * 2.3);
    gpu.powerLimitW = 260;
    gpu.clockMhz = work ? 1860 : 300;
    gpu.maxClockMhz = 2100;
    gpu.memoryClockMhz = work ? 6500 : 405;
    gpu.pcieGeneration = work ? 3 : 1;
    gpu.pcieMaxGeneration = 3;
    gpu.pcieWidth = gpu.pcieMaxWidth = 16;
    if (work)
        gpu.processes << simulateProcess(place, *work, gpu.memoryUsedMib, instant);
    return gpu;
}

SystemReadings simulateSystem(const QList<Gpu> &gpus, Instant instant)
{
    const double processors = 8.0 * static_cast<double>(gpus.size()) + 8;
    double busyCores = 0.05;
    double memoryMib = 2100;
    for (const Gpu &gpu : gpus) {
        for (const GpuProcess &process : gpu.processes) {
            busyCores += *process.cpuPercent / 100;
            memoryMib += *process.hostMemoryMib;
        }
    }
    SystemReadings system;
    system.processors = processors;
    system.cpuPercent = std::round(100 * busyCores / processors);
    system.load1 = busyCores * 1.04;
    system.load5 = system.load15 = busyCores;
    system.memoryTotalMib = processors * 4096;
    system.memoryUsedMib = memoryMib;
    system.uptimeSeconds = (instant.time_since_epoch() % (40 * 24h) + 72h).count();
    return system;
}

HostFacts simulateFacts(const Lab &lab, const LabHost &host, Instant instant)
{
    const QString python = host.software.value("python");
    const QString packages = QString("/usr/local/lib/python%1/dist-packages").arg(python);
    QRandomGenerator steady(seedOf(host.name));

    HostFacts facts;
    facts.takenAt = instant;
    facts.os = python == "3.8" ? "Ubuntu 20.04.6 LTS" : "Ubuntu 22.04.3 LTS";
    facts.kernel = "5.15.0-91-generic";
    facts.architecture = "x86_64";
    facts.processor = host.gpus.size() > 1 ? "Intel Xeon Silver 4210" : "Intel Core i7-7700";
    facts.software = {
        {"cuda", host.software.value("cuda"), "/usr/local/cuda-" + host.software.value("cuda")},
        {"opencl", host.software.value("opencl"), "NVIDIA CUDA"},
        {"python", python + ".12", "/usr/bin/python3"},
        {"virtualenv", "20.13.0", packages},
        {"tensorflow", host.name == "apl12.maas" ? "2.15.0" : host.software.value("tensorflow"), packages},
        {"docker", "24.0.7", "/usr/bin/docker"}};
    facts.checked = QString("cuda rocm opencl python virtualenv tensorflow pytorch matlab docker").split(' ');
    facts.docker = host.name == "sanna.kask" ? DockerAccess::Allowed : DockerAccess::Denied;
    if (host.gpus.size() > 1) {
        facts.software << Software{"pytorch", "2.1.2+cu118", packages};
        facts.modules = QString("cuda/11.8 cuda/12.2 cudnn/8.9 gcc/11 gcc/12 opencl/intel openmpi/4.1").split(' ');
    }
    facts.folders.append({"/home/demo", false, Folder::State::Measured, 8e6, 1.9e6});
    for (const QString &path : lab.scratch) {
        const double totalMib = host.storage.value(path).section(' ', 0, 0).toDouble() * 1e12 * 0x1p-20;
        if (totalMib > 0)
            facts.folders.append(
                {path, true, Folder::State::Measured, totalMib, totalMib * steady.bounded(20, 70) / 100});
    }
    return facts;
}

void addPeculiarities(HostSnapshot &snapshot)
{
    QList<Gpu> &gpus = snapshot.gpus;
    if (!tellsItsLoad(snapshot.host, 1)) {
        gpus[1].utilizationPercent = gpus[1].memoryActivityPercent = std::nullopt;
        gpus[1].migDevices = {{0, 40192, 37, 42}, {1, 19968, 12, 28}, {2, 19968, 12, 28}};
        for (GpuProcess &process : gpus[1].processes) {
            process.migDevice = 0;
            process.memoryMib = gpus[1].memoryUsedMib = gpus[1].migDevices[0].memoryUsedMib = 31480;
        }
    } else if (snapshot.host == "apl13.maas") {
        gpus[0].pcieWidth = 4;
    } else if (snapshot.host == "apl16.maas") {
        snapshot.assignment = {gpus[0].uuid, QList<int>{0}};
    } else if (snapshot.host == "sanna.kask" && !gpus[2].processes.isEmpty()) {
        gpus[2].throttles << Throttle::Heat;
        gpus[2].temperatureC = 89;
        gpus[2].clockMhz = 1230;
    } else if (snapshot.host == "vinnana.kask") {
        gpus[3].eccCorrected = 41;
        gpus[3].eccUncorrected = 2;
    }
}

} // namespace

/// Training: a steady load, and every few minutes a pause for a checkpoint.
int simulateLoad(const QString &host, int index, Instant instant)
{
    const quint32 seed = seedOf(host + QString::number(index));
    const auto seconds = instant.time_since_epoch().count();
    QRandomGenerator steady(seed);
    QRandomGenerator jitter(seed ^ static_cast<quint32>(seconds));
    const int epochSeconds = steady.bounded(500, 1100);
    const bool isSaving = seconds % epochSeconds < 45;
    return (isSaving ? 12 : steady.bounded(60, 94)) + jitter.bounded(7);
}

bool tellsItsLoad(const QString &host, int index)
{
    return host != "apl11.maas" || index != 1;
}

HostSnapshot simulateHost(const Lab &lab, const LabHost &host, const QList<Booking> &work, Instant instant)
{
    HostSnapshot snapshot;
    snapshot.host = host.name;
    snapshot.state = HostState::Ok;
    snapshot.takenAt = instant;
    snapshot.driver = "520.61.05";
    snapshot.cudaVersion = host.software.value("cuda");
    for (int index = 0; index < host.gpus.size(); ++index) {
        const auto running = std::ranges::find_if(work, [&](const Booking &booking) {
            return booking.holds(host.name, index) && booking.interval.contains(instant);
        });
        snapshot.gpus << simulateGpu(host.name, index, host.gpus[index], running == work.end() ? nullptr : &*running,
                                     instant);
    }
    addPeculiarities(snapshot);
    snapshot.system = simulateSystem(snapshot.gpus, instant);
    snapshot.facts = simulateFacts(lab, host, instant);
    return snapshot;
}

} // namespace gpudesk
