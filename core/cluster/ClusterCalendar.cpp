#include "core/cluster/ClusterCalendar.h"

#include "core/base/Tr.h"
#include "core/booking/Scheduled.h"
#include "core/cluster/NodeSnapshots.h"

namespace gpudesk {
namespace {

/// A job with no time limit, or past it, is shown to last at least this much longer.
constexpr Seconds openEnd = 24h;
constexpr Seconds overdueEnd = 1min;

Instant endOf(const QueuedJob &job, Instant now)
{
    return job.end ? std::max(*job.end, now + overdueEnd) : std::chrono::ceil<std::chrono::hours>(now + openEnd);
}

QList<Booking> jobBookings(const KnownCluster &cluster, Instant now)
{
    QHash<QString, const QueuedJob *> jobs;
    for (const QueuedJob &job : cluster.state.jobs)
        jobs.insert(job.id, &job);
    QList<Booking> bookings;
    for (const Allotment &allotment : cluster.state.allotments) {
        const QueuedJob &job = *jobs.value(allotment.job);
        const QString host = cluster.hostOfNode.value(allotment.node);
        const QString title = job.end ? Tr::tr("Job %1: %2") : Tr::tr("Job %1, with no time limit: %2");
        // The cluster's clock may be ahead of ours.
        bookings.append({scheduledId(host, job.id),
                         1,
                         job.user,
                         host,
                         allotment.gpus,
                         {std::min(job.start.value_or(now), now), endOf(job, now)},
                         title.arg(job.id, job.name)});
    }
    return bookings;
}

QList<Booking> reservationBookings(const KnownCluster &cluster)
{
    QList<Booking> bookings;
    for (const NodeReservation &reservation : cluster.state.reservations) {
        const QSet<QString> reserved(reservation.nodes.begin(), reservation.nodes.end());
        for (const ClusterNode &node : cluster.state.nodes) {
            if (!reserved.contains(node.name))
                continue;
            const QString host = cluster.hostOfNode.value(node.name);
            bookings.append({.id = scheduledId(host, "reservation-" + QString(reservation.name).replace(' ', '-')),
                             .revision = 1,
                             .user = reservation.users.value(0, schedulerTitle(*cluster.loginNode.scheduler)),
                             .host = host,
                             .gpuSlots = firstIndexes(node.gpuModels.size()),
                             .interval = reservation.interval,
                             .title = Tr::tr("Reservation %1").arg(reservation.name),
                             .kind = reservation.isMaintenance ? Booking::Kind::Maintenance : Booking::Kind::Personal,
                             .coHolders = reservation.users.mid(1)});
        }
    }
    return bookings;
}

} // namespace

QList<Booking> bookingsOf(const KnownCluster &cluster, const QString &caller, Instant now)
{
    QList<Booking> bookings = reservationBookings(cluster) + jobBookings(cluster, now);
    bookings.removeIf([](const Booking &booking) { return booking.host.isEmpty() || booking.gpuSlots.isEmpty(); });
    for (Booking &booking : bookings) {
        std::ranges::sort(booking.gpuSlots);
        std::ranges::replace(booking.coHolders, cluster.login, caller);
        booking.user = booking.user == cluster.login ? caller : booking.user;
        booking.title.truncate(Booking::longestTitle);
    }
    return bookings;
}

void addNodeCards(GpuTable &gpus, const KnownCluster &cluster)
{
    gpus.set(cluster.loginNode.name, {});
    for (const ClusterNode &node : cluster.state.nodes) {
        if (const QString host = cluster.hostOfNode.value(node.name); !host.isEmpty())
            gpus.set(host, matchCards({}, cardsOf(gpusOfNode(node))));
    }
}

} // namespace gpudesk
