#include "core/watch/Slot.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/inventory/Health.h"

#include <algorithm>
#include <array>

namespace gpudesk {

Doubt doubtAbout(const GpuStatus &card, const HostSnapshot &snapshot)
{
    if (snapshot.state == HostState::DriverFault || (card.reading && isFaulty(*card.reading)))
        return Doubt::Faulty;
    if (snapshot.state == HostState::Unreachable || snapshot.state == HostState::Timeout)
        return Doubt::Unreachable;
    if (card.isBusy())
        return card.booking && card.unbookedUsers.isEmpty() ? Doubt::None : Doubt::InUse;
    return card.reading && card.reading->utilizationPercent ? Doubt::None : Doubt::Unknown;
}

Slot Slot::of(const Booking &booking, const HostOverview &host, Instant now)
{
    Slot slot{booking, {}, booking.interval.start < now + soon};
    for (const GpuStatus &card : host.gpus) {
        if (!booking.gpuSlots.contains(card.record.slot))
            continue;
        slot.cards << card.record;
        slot.doubt = std::max(slot.doubt, doubtAbout(card, host.snapshot));
    }
    if (slot.doubt == Doubt::Unknown && !slot.startsNow)
        slot.doubt = Doubt::None;
    return slot;
}

QString Slot::models() const
{
    QStringList names;
    for (const GpuRecord &card : cards)
        names << shortGpuName(card.name);
    return countedNames(names);
}

QString Slot::warning() const
{
    switch (doubt) {
    case Doubt::Unknown:
        return Tr::tr("State unknown: somebody may be using it.");
    case Doubt::InUse:
        return Tr::tr("In use without a booking now, and may still be then.");
    case Doubt::Unreachable:
        return Tr::tr("The host does not answer now.");
    case Doubt::Faulty:
        return Tr::tr("Faulty now, and may still be then.");
    case Doubt::None:
        break;
    }
    return {};
}

QString Slot::remarks() const
{
    QStringList sentences{finishesFirst ? Tr::tr("Finishes first.") : QString(), warning()};
    if (estimate == Estimate::Unmeasured)
        sentences.prepend(Tr::tr("Not measured: the work may take longer."));
    else if (estimate == Estimate::Borrowed)
        sentences << Tr::tr("Measured on the same model.");
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QJsonObject Slot::toJson() const
{
    constexpr std::array estimateCodes{"", "unmeasured", "same-model", "measured"};
    constexpr std::array doubtCodes{"", "unknown", "in-use", "unreachable", "faulty"};
    return {{"host", booking.host},
            {"gpus", json::array(cards, &GpuRecord::index)},
            {"models", json::array(cards, &GpuRecord::name)},
            {"start", formatIso(booking.interval.start)},
            {"end", formatIso(booking.interval.end)},
            {"starts_now", startsNow},
            {"doubt", json::orNull(QString(doubtCodes.at(static_cast<size_t>(doubt))))},
            {"warning", json::orNull(warning())},
            {"holdup", json::orNull(holdup)},
            {"estimate", json::orNull(QString(estimateCodes.at(static_cast<size_t>(estimate))))},
            {"finishes_first", estimate == Estimate::None ? QJsonValue() : QJsonValue(finishesFirst)}};
}

QString formatExactly(Instant instant, const QTimeZone &zone)
{
    const QString seconds = toDateTime(instant, zone).toString(":ss");
    return formatInstant(instant, zone) + (seconds == ":00" ? QString() : seconds);
}

} // namespace gpudesk
