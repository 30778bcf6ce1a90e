#include "core/booking/Scheduled.h"

#include "core/base/Tr.h"

namespace gpudesk {

QString scheduledId(const QString &host, const QString &name)
{
    return host + '/' + name;
}

bool isScheduledId(const QString &id)
{
    return id.contains('/');
}

Ruling checkUnscheduled(const Lab &lab, const Booking &booking)
{
    const LabHost *host = lab.host(isScheduledId(booking.id) ? booking.id.section('/', 0, 0) : booking.host);
    if (!host || !host->isInCluster())
        return {};
    const ClusterSeat seat = host->scheduler ? ClusterSeat{*host->scheduler, host->name, {}} : *host->seat;
    const QString scheduler = schedulerTitle(seat.scheduler);
    if (isScheduledId(booking.id)) {
        return Refusal{"closed", Tr::tr("The calendar only shows what %1 has given out.").arg(scheduler),
                       Tr::tr("A job of your own can be stopped under Jobs.")};
    }
    return Refusal{"closed", Tr::tr("%1 cannot be booked: %2 gives out its cluster's GPUs.").arg(host->name, scheduler),
                   Tr::tr("Reserve nodes of %1 under Jobs, or with \"gpudesk job reserve\".").arg(seat.loginNode)};
}

} // namespace gpudesk
