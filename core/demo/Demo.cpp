#include "core/demo/Demo.h"

#include "core/base/Files.h"
#include "core/booking/Plan.h"
#include "core/demo/SimulatedHost.h"
#include "core/lab/LabFile.h"

#include <algorithm>

namespace gpudesk {
namespace {

constexpr Seconds demoTick = 2s;
/// Readings from before the start, so that the graphs are not empty.
constexpr Seconds demoHistory = 1h;
constexpr Seconds demoHistoryStep = 30s;

const QString idleTitle = "data preparation";

Booking sample(const QString &user, const QString &host, const QList<int> &gpus, int fromHour, int untilHour,
               const QString &title, Instant now)
{
    const Instant hour = std::chrono::floor<std::chrono::hours>(now);
    return {{}, 0, user, host, gpus, {hour + 1h * fromHour, hour + 1h * untilHour}, title};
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
    Booking shared = sample("student13", "vinnana.kask", {0, 1}, -28, 30, "fluid dynamics", now);
    shared.coHolders = {"student15"};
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
            shared,
            sample("student14", "des19.kask", {0}, 20, 44, "OpenCL exercise", now)};
}

QList<Booking> demoUnbookedWork(Instant now)
{
    return {sample("student7", "des02.kask", {0}, -1, 48, {}, now),
            sample("student8", "des07.kask", {0}, -1, 48, {}, now),
            sample("student9", "des11.kask", {0}, -1, 48, {}, now)};
}

bool isIdleInDemo(const Booking &booking)
{
    return booking.title == idleTitle;
}

QList<Booking> demoPlans(const Lab &lab, Instant now)
{
    Booking upkeep = sample("admin1", "apl11.maas", {0, 1}, 60, 66, "driver upgrade", now);
    upkeep.kind = Booking::Kind::Maintenance;

    // Three days ahead, the room's other bookings have ended.
    const QDate day = toDateTime(now, lab.timeZone).date().addDays(3);
    const Instant start = fromWallClock({day, QTime(10, 15), Qt::UTC}, lab.timeZone);
    Booking lesson{{}, 0, "lecturer1", {}, {}, {start, start + 3h}, "CUDA laboratory"};
    lesson.kind = Booking::Kind::Class;
    lesson.students = {"student7", "student8", "student9", "student14"};
    QList<Place> room;
    for (const LabHost &host : lab.hosts) {
        if (host.group == "Room 527")
            room.append({host.name, {0}});
    }

    QList<Booking> plans{upkeep};
    if (const Result<Batch> lessons = planBookings(lesson, room, {.count = 4}, lab.timeZone))
        std::ranges::transform(lessons->changes, std::back_inserter(plans), &Change::booking);
    return plans;
}

DemoHosts::DemoHosts(const Lab &lab, const Clock &clock, QString user)
    : m_lab(lab), m_clock(clock), m_user(std::move(user)),
      m_work(demoBookings(m_user, clock.now()) + demoUnbookedWork(clock.now()))
{
    m_work.removeIf(isIdleInDemo);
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

Reply<> DemoHosts::endProcess(const QString &host, const GpuProcess &process, Ending /*ending*/)
{
    const HostSnapshot current = snapshot(host);
    if (const Result<> allowed = mayEnd(current, process); !allowed)
        return allowed;
    for (const Gpu &gpu : current.gpus) {
        if (gpu.processes.value(0).pid != process.pid)
            continue;
        for (Booking &work : m_work) {
            if (work.holds(host, gpu.index))
                work.gpuSlots.removeAll(gpu.index);
        }
    }
    refresh(host);
    return Done();
}

void DemoHosts::startWatching()
{
    for (Seconds age = demoHistory; age >= 0s; age -= demoHistoryStep)
        publishAll(m_clock.now() - age);
    m_ticker.start(demoTick);
}

void DemoHosts::publishAll(Instant instant)
{
    for (const LabHost &host : m_lab.hosts)
        publish(simulate(host, instant));
}

HostSnapshot DemoHosts::simulate(const LabHost &host, Instant instant) const
{
    const bool isBroken = host.name == "apl15.maas";
    const Instant downSince = m_startedAt - (isBroken ? 190min : 12min);
    const bool isDown = (isBroken || host.name == "des03.kask") && instant > downSince;
    HostSnapshot answer = simulateHost(m_lab, host, m_work, isDown ? downSince : instant);
    answer.login = m_user;
    if (!isDown)
        return answer;

    HostSnapshot failure =
        HostSnapshot::failed(isBroken ? Error{"driver-fault", Tr::tr("Simulated: the driver and its library differ.")}
                                      : Error{"timeout", Tr::tr("Simulated: the host does not answer.")});
    failure.host = host.name;
    failure.takenAt = instant;
    failure.facts = answer.facts;
    failure.lastKnown = std::make_shared<const HostSnapshot>(answer);
    return failure;
}

} // namespace gpudesk
