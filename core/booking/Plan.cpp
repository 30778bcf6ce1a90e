#include "core/booking/Plan.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/lab/Notation.h"

#include <algorithm>

namespace gpudesk {
namespace {

Result<QStringList> hostsMeantBy(const Lab &lab, const QString &name)
{
    const QStringList known = lab.hostNames();
    const Result<QStringList> hosts = expandHostNames(name);
    if (hosts && std::ranges::all_of(*hosts, [&known](const QString &host) { return known.contains(host); }))
        return hosts;
    const Result<QList<LabHost>> group = lab.requireGroup(name);
    if (!group) {
        return Error::badArguments(Tr::tr("\"%1\" is neither a group nor hosts of the lab. The nearest name is \"%2\".")
                                       .arg(name, nearestWord(name, lab.groups() + known)));
    }
    QStringList members;
    for (const LabHost &host : *group)
        members << host.name;
    return members;
}

} // namespace

Result<QStringList> hostsNamed(const Lab &lab, const QStringList &names)
{
    QStringList all;
    for (const QString &name : names) {
        const Result<QStringList> hosts = hostsMeantBy(lab, name);
        if (!hosts)
            return hosts;
        all << *hosts;
    }
    all.removeDuplicates();
    return all;
}

Result<Batch> planBookings(Booking terms, const QList<Place> &places, const Weekly &weekly, const QTimeZone &zone)
{
    const Result<QList<Interval>> dates = weekly.datesFrom(terms.interval, zone);
    if (!dates)
        return dates.error();
    const qsizetype count = dates->size() * places.size();
    if (count == 0)
        return Error::badArguments(Tr::tr("Choose at least one GPU."));
    if (count > Batch::mostChanges) {
        return Error::badArguments(
            Tr::tr("That would be %L1 bookings, and at most %L2 can be made at a time. Choose fewer hosts or dates.")
                .arg(count)
                .arg(Batch::mostChanges));
    }

    terms.series = count > 1 ? Booking::newSeries() : QString();
    Batch batch;
    for (const Interval &date : *dates) {
        for (const Place &place : places) {
            terms.interval = date;
            terms.host = place.host;
            terms.gpuSlots = place.gpuSlots;
            batch.changes.append({Change::Action::Book, terms});
        }
    }
    return batch;
}

} // namespace gpudesk
