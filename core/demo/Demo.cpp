#include "core/demo/Demo.h"

#include "core/base/Files.h"
#include "core/lab/LabFile.h"

#include <QRandomGenerator>
#include <QUuid>

#include <cmath>

namespace gpudesk {
namespace {

constexpr Seconds demoTick = 2s;
/// Readings from before the start, so that the graphs are not empty.
constexpr int demoHistoryTicks = 40;

const QString idleTitle = "data preparation";

Booking sample(const QString &user, const QString &host, const QList<int> &gpus, int fromHour, int untilHour,
               const QString &title, Instant now)
{
    const Instant hour = std::chrono::floor<std::chrono::hours>(now);
    return {{}, 0, user, host, gpus, {hour + 1h * fromHour, hour + 1h * untilHour}, title};
}

/// Work on hosts that need no booking.
QList<Booking> unbookedWork(Instant now)
{
    return {sample("student7", "des02.kask", {0}, -1, 48, {}, now),
            sample("student8", "des07.kask", {0}, -1, 48, {}, now),
            sample("student9", "des11.kask", {0}, -1, 48, {}, now)};
}

Gpu simulateGpu(const QString &host, int index, const DeclaredGpu &declared, const Booking *work, Instant instant)
{
    const QString place = host + QString::number(index);
    const auto seed = static_cast<quint32>(qHash(place, 0));
    const auto seconds = instant.time_since_epoch().count();
    QRandomGenerator steady(seed);
    QRandomGenerator jitter(seed ^ static_cast<quint32>(seconds));

    Gpu gpu;
    gpu.index = index;
    gpu.name = declared.model;
    gpu.uuid = "GPU-" + QUuid::createUuidV5(QUuid(), place).toString(QUuid::WithoutBraces);
    gpu.memoryTotalMib = declared.memoryMib;
    const double load = work ? steady.bounded(55, 92) + jitter.bounded(9) : 0;
    gpu.utilizationPercent = load;
    gpu.memoryUsedMib = work ? std::round(declared.memoryMib.value_or(0) * steady.bounded(35, 88) / 100) : 4;
    gpu.temperatureC = std::round(33 + load * 0.45);
    gpu.powerW = std::round(18 + load * 2.3);
    if (work)
        gpu.processes.append({steady.bounded(2000, 60000), work->user, "python train.py", gpu.memoryUsedMib, false});
    return gpu;
}

} // namespace

QString demoNotice()
{
    return Tr::tr(
        "Demo: readings and bookings are simulated, and no host is contacted. Benchmarks are real, and run on "
        "this computer.");
}

Result<Lab> demoLab()
{
    Result<LabFile> file = LabFile::parse(resource("labs/kask.toml"), "kask.toml");
    if (!file)
        return file.error();
    file->lab.offline = true;
    return file->lab;
}

QList<Booking> demoBookings(const QString &user, Instant now)
{
    return {sample(user, "sanna.kask", {0, 1}, -20, 6, "segmentation", now),
            sample("student1", "sanna.kask", {2}, -14, 32, "simulation", now),
            sample("student2", "sanna.kask", {3}, -9, 56, idleTitle, now),
            sample("student3", "sanna.kask", {5}, 22, 84, "parameter sweep", now),
            sample("student4", "apl11.maas", {0}, 18, 70, "thesis", now),
            sample("student5", "apl11.maas", {1}, -26, 44, "fine-tuning", now),
            sample("student6", "apl12.maas", {0}, -30, -6, "lab 4", now),
            sample("student10", "apl13.maas", {0}, -5, 40, "speech model", now),
            sample("student11", "apl13.maas", {2}, 50, 110, "rendering", now),
            sample("student12", "apl16.maas", {1}, 70, 118, "project", now),
            sample("student13", "vinnana.kask", {0, 1}, -28, 30, "fluid dynamics", now),
            sample("student14", "des19.kask", {0}, 20, 44, "OpenCL exercise", now)};
}

DemoHosts::DemoHosts(const Lab &lab, const Clock &clock, QString user)
    : m_lab(lab), m_clock(clock), m_user(std::move(user)),
      m_work(demoBookings(m_user, clock.now()) + unbookedWork(clock.now()))
{
    m_work.removeIf([](const Booking &booking) { return booking.title == idleTitle; });
    connect(&m_ticker, &QTimer::timeout, this, [this] { publishAll(m_clock.now()); });
}

Reply<HostSnapshot> DemoHosts::refresh(const QString &host)
{
    const Result<LabHost> labHost = m_lab.requireHost(host);
    if (!labHost)
        return labHost.error();
    publish(simulate(*labHost, m_clock.now()));
    return snapshot(host);
}

void DemoHosts::startWatching()
{
    for (int tick = demoHistoryTicks; tick >= 0; --tick)
        publishAll(m_clock.now() - tick * demoTick);
    m_ticker.start(demoTick);
}

void DemoHosts::publishAll(Instant instant)
{
    for (const LabHost &host : m_lab.hosts)
        publish(simulate(host, instant));
}

HostSnapshot DemoHosts::simulate(const LabHost &host, Instant instant) const
{
    HostSnapshot simulated;
    if (host.name == "apl15.maas") {
        simulated = HostSnapshot::failed({"driver-fault", Tr::tr("Simulated: the driver and its library differ.")});
    } else if (host.name == "des03.kask") {
        simulated = HostSnapshot::failed({"timeout", Tr::tr("Simulated: the host does not answer.")});
    } else {
        simulated.state = HostState::Ok;
        simulated.driver = "520.61.05";
        simulated.cudaVersion = host.software.value("cuda");
        for (int index = 0; index < host.gpus.size(); ++index) {
            const auto work = std::ranges::find_if(m_work, [&](const Booking &booking) {
                return booking.holds(host.name, index) && booking.interval.contains(instant);
            });
            simulated.gpus << simulateGpu(host.name, index, host.gpus[index], work == m_work.end() ? nullptr : &*work,
                                          instant);
        }
    }
    simulated.host = host.name;
    simulated.login = m_user;
    simulated.takenAt = instant;
    return simulated;
}

} // namespace gpudesk
