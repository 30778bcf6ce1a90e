#include "tests/benchmarks/CrowdedLab.h"

#include "core/lab/LabFile.h"

#include <QRandomGenerator>

#include <algorithm>

namespace gpudesk {
namespace {

constexpr int peopleCount = 600;
constexpr Seconds bookedAhead = 28 * 24h;

/// One or two neighbouring GPUs, which are always booked together.
struct Lane
{
    QString host;
    QList<int> gpuSlots;
    Instant bookedFrom;
};

QList<Lane> lanesOf(const Lab &lab, Instant end)
{
    QList<Lane> lanes;
    for (const LabHost &host : lab.hosts) {
        for (int slot = 0; slot < host.gpus.size(); ++slot) {
            if (slot % 4 == 1)
                lanes.last().gpuSlots << slot;
            else
                lanes.append({host.name, {slot}, end});
        }
    }
    return lanes;
}

} // namespace

Result<Lab> crowdedLab()
{
    const Result<LabFile> file = LabFile::parse(R"(
        name = "Crowded"
        offline = true
        timezone = "Europe/Warsaw"
        roles.student = {default = true, max_days = 3, max_hosts = 1, max_host_share = 0.5}
        hosts = [
            {name = "big[01-40]", group = "Servers", gpus = ["8x A100 80GB"], software = {cuda = "12.2"}},
            {name = "mid[01-20]", group = "Workstations", gpus = ["4x RTX 6000 24GB"], software = {cuda = "11.8"}},
            {name = "des[01-60]", group = "Desktops", gpus = ["RTX 4070 12GB"], software = {cuda = "11.8"}},
        ])",
                                                "crowded.toml");
    if (!file)
        return file.error();
    return file->lab;
}

QList<Booking> crowdedBookings(const Lab &lab, const QString &caller, Instant now, qsizetype count)
{
    const QStringList titles{"fine-tuning", "thesis", "parameter sweep", "fluid dynamics", "rendering", "lab 4", {}};
    QRandomGenerator random(1);
    QList<Lane> lanes = lanesOf(lab, now + bookedAhead);
    QList<Booking> bookings;
    while (bookings.size() < count) {
        Lane &lane = *std::ranges::max_element(lanes, {}, &Lane::bookedFrom);
        const Instant end = lane.bookedFrom - 1h * random.bounded(16);
        lane.bookedFrom = end - 1h * random.bounded(2, 44);
        const int person = random.bounded(peopleCount);
        bookings.append({.id = {},
                         .user = person == 0 ? caller : QString("student%1").arg(person),
                         .host = lane.host,
                         .gpuSlots = lane.gpuSlots,
                         .interval = {lane.bookedFrom, end},
                         .title = titles[random.bounded(titles.size())]});
    }
    return bookings;
}

} // namespace gpudesk
