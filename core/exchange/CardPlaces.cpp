#include "core/exchange/CardPlaces.h"

#include "core/base/Tr.h"
#include "core/exchange/Cells.h"
#include "core/exchange/HostMatching.h"
#include "core/lab/Notation.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpudesk {
namespace {

/// The declared records, of which those that `cards` match have their UUIDs.
QList<GpuRecord> identified(QList<GpuRecord> declared, const QList<GpuRecord> &cards)
{
    for (const GpuRecord &match : matchCards(declared, cards)) {
        const auto record = std::ranges::find(declared, match.slot, &GpuRecord::slot);
        record->uuid = match.uuid;
        record->seen = match.seen;
    }
    return declared;
}

} // namespace

Result<StandIn> StandIn::parse(const QString &text, const Lab &lab)
{
    static const QRegularExpression form(QRegularExpression::anchoredPattern(R"(([^=]+)=(.+):(\d{1,3}))"));
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return Error::badArguments(Tr::tr("Write a card as UUID=HOST:INDEX, not \"%1\".").arg(text));
    if (const Result<LabHost> host = lab.requireHost(match.captured(2)); !host)
        return host.error();
    return StandIn{match.captured(1), match.captured(2), match.captured(3).toInt()};
}

CardPlaces::CardPlaces(const Lab &lab, GpuTable gpus, const QList<ForeignHistory::Card> &cards)
    : m_lab(lab), m_gpus(std::move(gpus))
{
    for (const LabHost &host : lab.hosts)
        list(host.name);

    QMap<QString, QList<GpuRecord>> strangers;
    for (const ForeignHistory::Card &card : cards) {
        const LabHost *host = hostAt(lab, card.address);
        m_cards.insert(card.uuid, card);
        m_reputedHosts.insert(card.uuid, host ? host->name : card.address);
        if (host && !m_places.contains(card.uuid)) {
            QList<GpuRecord> &records = strangers[host->name];
            records.append({0, static_cast<int>(records.size()), card.model, card.uuid, {}, {}, true, false});
        }
    }
    for (auto each = strangers.cbegin(); each != strangers.cend(); ++each)
        introduce(each.key(), each.value());
}

Result<> CardPlaces::add(const StandIn &standIn)
{
    const Result<QList<int>> gpuSlots = m_gpus.slotsOf(standIn.host, {standIn.index});
    if (!gpuSlots)
        return gpuSlots.error();
    m_places.insert(standIn.uuid, {standIn.host, gpuSlots->first(), standIn.index});
    return Done();
}

Result<CardPlaces::Place> CardPlaces::find(const QString &uuid) const
{
    if (const auto known = m_places.constFind(uuid); known != m_places.cend())
        return *known;

    const QString host = reputedHostOf(uuid);
    const QString card = excerptOf(m_cards.value(uuid).model + ' ' + uuid).trimmed();
    const QString remedy = Tr::tr("To put it on another card: gpudesk import FILE --card %1=HOST:INDEX").arg(uuid);
    QString cause = Tr::tr("%1 no longer has its card, %2.").arg(host, card);
    if (host.isEmpty())
        cause = Tr::tr("No host has reported its card, %1.").arg(card);
    else if (!m_lab.host(host))
        cause = Tr::tr("The lab has no host %1. Import hosts_config.ini first.").arg(excerptOf(host));
    else if (std::ranges::none_of(m_gpus.of(host), &GpuRecord::seen))
        cause = Tr::tr("%1 has had more cards than it has now, and must answer once to tell them apart.").arg(host);
    return Error{"unknown-gpu", cause + ' ' + remedy, Error::Kind::Refused};
}

QString CardPlaces::reputedHostOf(const QString &uuid) const
{
    return m_reputedHosts.value(uuid);
}

/// Where there are more cards than the lab declares, some have left, and a slot for each would be missing for ever.
void CardPlaces::introduce(const QString &host, const QList<GpuRecord> &cards)
{
    const QList<GpuRecord> declared = m_gpus.of(host);
    const qsizetype room = declared.isEmpty() ? mostGpusInHost : declared.size();
    if (cards.size() > room || std::ranges::any_of(declared, &GpuRecord::seen))
        return;
    m_gpus.set(host, declared.isEmpty() ? matchCards({}, cards) : identified(declared, cards));
    m_introducedHosts << host;
    list(host);
}

/// A card that has moved is missing from its old host, and belongs to the new one.
void CardPlaces::list(const QString &host)
{
    for (const GpuRecord &record : m_gpus.of(host)) {
        if (!record.uuid.isEmpty() && !(record.missing && m_places.contains(record.uuid)))
            m_places.insert(record.uuid, {host, record.slot, record.index});
    }
}

} // namespace gpudesk
