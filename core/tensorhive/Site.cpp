#include "core/tensorhive/Site.h"

#include "core/base/Json.h"
#include "core/tensorhive/Readings.h"
#include "core/tensorhive/Restrictions.h"

#include <algorithm>

namespace gpudesk::hive {
namespace {

/// Whether it is the same name, or the same with more of its domain.
bool extendsName(const QString &longer, const QString &shorter)
{
    return QString(longer + '.').startsWith(shorter + '.', Qt::CaseInsensitive);
}

/// The server tells no index of a card that the caller may not book, and none while the host is down.
void numberTheRest(QList<GpuRecord> &records)
{
    for (const bool isMissing : {false, true}) {
        for (GpuRecord &record : records) {
            if (record.index >= 0 || record.missing != isMissing)
                continue;
            int index = 0;
            while (std::ranges::count(records, index, &GpuRecord::index) > 0)
                ++index;
            record.index = index;
        }
    }
}

/// Completes a host's resources from `cards`. One that `cards` would hold if it were there, and does not, is missing.
QList<GpuRecord> completed(QList<GpuRecord> records, const QList<GpuRecord> &cards,
                           const std::function<bool(const GpuRecord &)> &isExpected)
{
    for (GpuRecord &record : records) {
        const auto card = std::ranges::find(cards, record.uuid, &GpuRecord::uuid);
        const int slot = record.slot;
        if (card == cards.end())
            record.missing = !cards.isEmpty() && isExpected(record);
        else
            record = *card;
        record.slot = slot;
    }
    numberTheRest(records);
    return records;
}

/// A snapshot has each card at its index, so those that the caller is not shown are there without readings.
QList<Gpu> withHiddenCards(const QList<Gpu> &shown, const QList<GpuRecord> &records)
{
    QList<Gpu> gpus;
    const auto placeAt = [&gpus](int index) -> Gpu & {
        while (gpus.size() <= index)
            gpus.emplaceBack();
        return gpus[index];
    };
    for (const GpuRecord &record : records) {
        if (record.missing)
            continue;
        placeAt(record.index).name = record.name;
        placeAt(record.index).uuid = record.uuid;
    }
    for (const Gpu &gpu : shown)
        placeAt(gpu.index) = gpu;
    for (int index = 0; index < gpus.size(); ++index)
        gpus[index].index = index;
    return gpus;
}

QHash<QString, Site::User> usersIn(const QJsonArray &entries)
{
    QHash<QString, Site::User> users;
    for (const QJsonValue entry : entries) {
        users.insert(entry["username"].toString(),
                     {entry["id"].toInt(), entry["roles"].toArray().contains("admin"),
                      json::list(entry["groups"], [](const QJsonObject &group) { return group["name"].toString(); })});
    }
    return users;
}

/// Seats the resources, and returns what they tell of each host's cards.
QHash<QString, QList<GpuRecord>> seatResources(Site &site, const Lab &lab, const Survey &survey)
{
    QHash<QString, QList<GpuRecord>> records;
    for (const QJsonValue resource : survey.resources) {
        const QString hostname = resource["hostname"].toString();
        const std::optional<QString> host = labNameOf(lab, hostname);
        if (!host && !hostname.isEmpty() && !site.strangers.contains(hostname))
            site.strangers << hostname;
        if (!host)
            continue;
        const QString uuid = resource["id"].toString();
        const auto slot = static_cast<int>(records[*host].size());
        records[*host].append({slot, -1, resource["name"].toString(), uuid, {}, {}, true, false});
        site.seats.insert(uuid, {*host, slot});
        site.permits.grant(*host, slot, permitsFor(uuid, survey.restrictions));
    }
    return records;
}

QHash<QString, HostSnapshot> readingsIn(const Lab &lab, const Survey &survey)
{
    QHash<QString, HostSnapshot> readings;
    for (auto entry = survey.metrics.begin(); entry != survey.metrics.end(); ++entry) {
        HostSnapshot snapshot = readMetrics(entry->toObject());
        snapshot.takenAt = survey.takenAt;
        if (const std::optional<QString> host = labNameOf(lab, entry.key()); host && !snapshot.gpus.isEmpty())
            readings.insert(*host, snapshot);
    }
    return readings;
}

} // namespace

std::optional<QString> labNameOf(const Lab &lab, const QString &hostname)
{
    QStringList alike;
    for (const LabHost &host : lab.hosts) {
        for (const QString &name : {host.name, host.sshTarget().host}) {
            if (name.compare(hostname, Qt::CaseInsensitive) == 0)
                return host.name;
            if ((extendsName(name, hostname) || extendsName(hostname, name)) && !alike.contains(host.name))
                alike << host.name;
        }
    }
    return alike.size() == 1 ? std::optional(alike.first()) : std::nullopt;
}

Site Site::of(const Lab &lab, const Survey &survey, const ReportedCards &reported)
{
    Site site;
    site.caller = survey.caller;
    site.permitsAnything = !survey.restrictions.isEmpty();
    site.users = usersIn(survey.users);
    site.readings = readingsIn(lab, survey);
    const QHash<QString, QList<GpuRecord>> resources = seatResources(site, lab, survey);

    for (const LabHost &host : lab.hosts) {
        const bool isReached = reported.contains(host.name);
        if (!resources.contains(host.name)) {
            site.gpus.set(host.name, matchCards({}, isReached ? reported[host.name] : cardsOf(host.gpus)));
            continue;
        }
        const QList<Gpu> shown = site.readings.value(host.name).gpus;
        const auto isExpected = [&](const GpuRecord &card) {
            return isReached || survey.caller.isAdmin || !permitsFor(card.uuid, survey.restrictions).isEmpty();
        };
        site.gpus.set(host.name,
                      completed(resources[host.name], isReached ? reported[host.name] : cardsOf(shown), isExpected));
        if (!shown.isEmpty())
            site.readings[host.name].gpus = withHiddenCards(shown, site.gpus.of(host.name));
    }
    return site;
}

QString Site::describe(const QString &card) const
{
    const Seat seat = seats.value(card);
    return Tr::tr("%1 of %2").arg(gpus.describe(seat.host, {seat.slot}), seat.host);
}

} // namespace gpudesk::hive
