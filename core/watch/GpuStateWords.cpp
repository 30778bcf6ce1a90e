#include "core/watch/GpuStatus.h"

#include "core/base/Tr.h"
#include "core/inventory/Health.h"

#include <QLocale>

#include <array>

namespace gpudesk {
namespace {

/// "anna and piotr until Mon 11 Jan 12:00"
QString describeHold(const Booking &booking, const QTimeZone &zone)
{
    const QString holders = booking.kind == Booking::Kind::Class
                                ? Tr::tr("the class of %1").arg(booking.user)
                                : QLocale().createSeparatedList(QStringList(booking.user) + booking.coHolders);
    return Tr::tr("%1 until %2").arg(holders, formatInstant(booking.interval.end, zone));
}

QString describeWorkers(const GpuStatus &status)
{
    QStringList owners;
    for (const GpuProcess &process : workOn(status.shown()))
        owners << process.user;
    owners.removeAll(QString());
    owners.removeDuplicates();
    return owners.isEmpty() ? Tr::tr("somebody whom the host does not name") : QLocale().createSeparatedList(owners);
}

QString explainUnknown(const GpuStatus &status, const QString &hold)
{
    if (status.record.missing)
        return Tr::tr("The host no longer reports this card.");
    if (status.reading && status.reading->utilizationPercent)
        return Tr::tr("It is idle, but the bookings could not be read.");
    const QString cause =
        status.reading ? Tr::tr("The card reports no load") : Tr::tr("There is no reading from the host");
    return hold.isEmpty() ? Tr::tr("%1, so it may be in use.").arg(cause)
                          : Tr::tr("%1, and it is booked for %2.").arg(cause, hold);
}

QString explainOverrun(const GpuStatus &status, const QString &hold, const QTimeZone &zone)
{
    const QString users = QLocale().createSeparatedList(status.unbookedUsers);
    const QString end = formatInstant(status.overrun.value_or(Booking()).interval.end, zone);
    return hold.isEmpty()
               ? Tr::tr("Still used by %1, whose booking ended %2.").arg(users, end)
               : Tr::tr("Still used by %1, whose booking ended %2, though it is booked for %3.").arg(users, end, hold);
}

} // namespace

QString stateCode(GpuState state)
{
    constexpr std::array codes{"free",    "yours",       "in-use", "booked-idle", "unbooked", "intruded",
                               "overrun", "maintenance", "closed", "faulty",      "unknown"};
    return codes.at(static_cast<size_t>(state));
}

QString stateTitle(GpuState state)
{
    switch (state) {
    case GpuState::Free:
        return Tr::tr("Free");
    case GpuState::Yours:
        return Tr::tr("Yours");
    case GpuState::InUse:
        return Tr::tr("In use");
    case GpuState::BookedIdle:
        return Tr::tr("Booked but idle");
    case GpuState::Unbooked:
        return Tr::tr("Used without a booking");
    case GpuState::Intruded:
        return Tr::tr("Used by a non-holder");
    case GpuState::Overrun:
        return Tr::tr("Overrun");
    case GpuState::Maintenance:
        return Tr::tr("Maintenance");
    case GpuState::Closed:
        return Tr::tr("Closed");
    case GpuState::Faulty:
        return Tr::tr("Faulty");
    case GpuState::Unknown:
        break;
    }
    return Tr::tr("Unknown");
}

QString GpuStatus::coarseCode() const
{
    switch (state) {
    case GpuState::Unbooked:
    case GpuState::Intruded:
    case GpuState::Overrun:
        return stateCode(hasOnlyOwnWork && !booking ? GpuState::Yours : GpuState::InUse);
    case GpuState::Maintenance:
        if (reading && isFaulty(*reading))
            return stateCode(GpuState::Faulty);
        return isBusy() ? stateCode(GpuState::InUse) : "booked";
    case GpuState::BookedIdle:
    case GpuState::Unknown:
        return booking && !record.missing ? "booked" : stateCode(state);
    default:
        return stateCode(state);
    }
}

QString GpuStatus::explain(const QTimeZone &zone) const
{
    if (!schedulersWord.isEmpty())
        return schedulersWord;
    const QString hold = booking ? describeHold(*booking, zone) : QString();
    switch (state) {
    case GpuState::Free:
        return nextBooking ? Tr::tr("Idle, and not booked before %1.").arg(formatInstant(*nextBooking, zone))
                           : Tr::tr("Idle, and not booked.");
    case GpuState::Yours:
        return booking ? Tr::tr("Yours to use: it is booked for %1.").arg(hold) : Tr::tr("Only your work runs on it.");
    case GpuState::InUse:
        return booking ? Tr::tr("Used by %1, and booked for %2.").arg(describeWorkers(*this), hold)
                       : Tr::tr("Used by %1.").arg(describeWorkers(*this));
    case GpuState::BookedIdle:
        return Tr::tr("Booked for %1, but nothing computes on it.").arg(hold);
    case GpuState::Unbooked:
        return Tr::tr("Used by %1, though nobody has booked it.").arg(describeWorkers(*this));
    case GpuState::Intruded:
        return Tr::tr("Used by %1, though it is booked for %2.")
            .arg(QLocale().createSeparatedList(unbookedUsers), hold);
    case GpuState::Overrun:
        return explainOverrun(*this, hold, zone);
    case GpuState::Maintenance:
        return Tr::tr("Under maintenance by %1.").arg(hold);
    case GpuState::Closed:
        return Tr::tr("The host is closed to you.");
    case GpuState::Faulty:
        return healthOf(shown()).value(0).message;
    case GpuState::Unknown:
        break;
    }
    return explainUnknown(*this, hold);
}

} // namespace gpudesk
