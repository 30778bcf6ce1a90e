#include "core/bench/Manners.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/watch/BanRefusal.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Past these, the list of who is on a card says no more than that it is crowded.
constexpr qsizetype mostProcessesNamed = 4;

template <typename Condition>
QList<GpuStatus> cardsWhere(QList<GpuStatus> cards, Condition condition)
{
    cards.removeIf(std::not_fn(condition));
    return cards;
}

QString describeIndexes(const QList<GpuStatus> &cards)
{
    QList<int> indexes;
    for (const GpuStatus &card : cards)
        indexes << card.record.index;
    return (indexes.size() == 1 ? Tr::tr("GPU %1") : Tr::tr("GPUs %1")).arg(formatRanges(indexes));
}

Result<QStringList> uuidsOfGpus(const HostSnapshot &snapshot, const QList<int> &indexes)
{
    QStringList uuids;
    for (const int index : indexes) {
        if (snapshot.state != HostState::Ok)
            return snapshot.error();
        const QString uuid = snapshot.gpus.value(index).uuid;
        if (uuid.isEmpty()) {
            return Error::badArguments(Tr::tr("%1 has no working GPU %2. It reports %n GPU(s).", nullptr,
                                              static_cast<int>(snapshot.gpus.size()))
                                           .arg(snapshot.host, QString::number(index)));
        }
        uuids << uuid;
    }
    return uuids;
}

} // namespace

Manners::Manners(const Lab &lab, const Calendar &calendar, Instant now, const BenchRequest &request, BenchTarget target,
                 Site site)
    : m_lab(lab), m_calendar(calendar), m_request(request), m_run{now, now + request.likelyLength()},
      m_target(std::move(target)), m_site(std::move(site)),
      m_cards(cardsWhere(gpuStatuses(m_target.host, m_site.snapshot, calendar, now),
                         [](const GpuStatus &card) { return !card.record.missing; }))
{}

std::optional<Error> Manners::checkAccess() const
{
    std::optional<Error> ban = refusalIfBanned(m_calendar.caller, m_lab, m_run.start);
    if (ban && m_lab.host(m_target.host.name))
        return ban;
    if (m_calendar.caller.mayUse(m_target.host))
        return std::nullopt;
    return Error{"closed",
                 Tr::tr("%1 is closed to %2. Ask %3.")
                     .arg(m_target.host.name, m_calendar.caller.name,
                          m_lab.contact.isEmpty() ? Tr::tr("an administrator") : m_lab.contact),
                 Error::Kind::Refused};
}

bool Manners::needsDevices() const
{
    return !m_cards.isEmpty() && (m_target.namesDevices() ? !m_target.deviceIds.isEmpty() : !m_request.isCpuOnly());
}

Clearance Manners::judge() const
{
    Clearance clearance{.target = m_target, .obstacle = checkAccess()};
    if (clearance.obstacle)
        return clearance;
    const Result<Cards> cards = m_target.namesDevices() ? namedCards(clearance.target) : chooseCard(clearance.target);
    if (!cards) {
        clearance.obstacle = cards.error();
    } else if (const std::optional<Error> refusal = checkAssignment(*cards)) {
        clearance.obstacle = refusal;
    } else if (std::ranges::any_of(*cards, [this](const GpuStatus &card) { return rivalFor(card); })) {
        clearance.obstacle = refuseAsBooked(*cards, Tr::tr("Choose another GPU, or the CPU alone."));
    } else if ((clearance.offer = missingBooking(*cards))) {
        const Cards unbooked = cardsWhere(*cards, [this](const GpuStatus &card) { return !isMine(card); });
        clearance.obstacle = Error{"booking-required",
                                   Tr::tr("%1 requires a booking, and you have no running one for %2.")
                                       .arg(m_target.host.name, describeIndexes(unbooked)),
                                   Error::Kind::Refused};
    } else {
        clearance.warnings = warningsFor(*cards);
    }
    return clearance;
}

std::optional<Error> Manners::checkIdle(const GpuStatus &card) const
{
    for (const std::optional<Error> &refusal : {checkAccess(), checkAssignment({card})}) {
        if (refusal)
            return refusal;
    }
    if (rivalFor(card))
        return Error{"booked", describeRival(card), Error::Kind::Refused};
    if (const QString load = describeLoad(card); !load.isEmpty())
        return Error{"in-use", load, Error::Kind::Refused};
    return std::nullopt;
}

Result<Manners::Cards> Manners::namedCards(BenchTarget &target) const
{
    const Result<QStringList> uuids = uuidsOfGpus(m_site.snapshot, std::exchange(target.gpuIndexes, {}));
    if (!uuids)
        return uuids.error();
    target.gpuUuids += *uuids;

    Cards underDevices;
    for (const Device &device : m_site.devices)
        underDevices += target.deviceIds.contains(device.id) ? cardsUnder(device) : Cards();
    return cardsWhere(m_cards, [&](const GpuStatus &card) {
        const auto isThisCard = [&](const GpuStatus &other) { return other.record.slot == card.record.slot; };
        return target.gpuUuids.contains(card.record.uuid) || std::ranges::any_of(underDevices, isThisCard);
    });
}

/// The user's own card, else the first sound one that nobody has booked. Left alone, the runner would take anybody's
/// GPU 0.
Result<Manners::Cards> Manners::chooseCard(BenchTarget &target) const
{
    if (m_request.isCpuOnly() || m_cards.isEmpty())
        return Cards();
    const Cards reachable = cardsWhere(m_cards, [this](const GpuStatus &card) { return deviceOn(card); });
    if (reachable.isEmpty()) {
        const auto firstGpu = std::ranges::find_if(m_site.devices, [this](const Device &device) {
            return device.isGpu() && m_request.usesBackend(device.backend);
        });
        if (firstGpu != m_site.devices.end())
            return cardsUnder(*firstGpu); // The runner's own choice.
    }

    const Cards candidates = cardsWhere(reachable.isEmpty() ? m_cards : reachable,
                                        [this](const GpuStatus &card) { return !checkAssignment({card}); });
    if (candidates.isEmpty())
        return Cards(); // The runner sees no card either.
    const Cards open = cardsWhere(candidates, [this](const GpuStatus &card) { return !rivalFor(card); });
    if (open.isEmpty())
        return refuseAsBooked(candidates, Tr::tr("No GPU there is free. Choose another host, or the CPU alone."));
    const GpuStatus card = *std::ranges::min_element(
        open, {}, [this](const GpuStatus &each) { return std::pair(!isMine(each), each.state == GpuState::Faulty); });
    const Device *device = deviceOn(card);
    if (device && !device->uuid.isEmpty())
        target.gpuUuids << device->uuid;
    else if (device)
        target.deviceIds << device->id;
    return Cards{card};
}

/// Where a GPU or a card is known by its model alone, the GPU counts as every card that it could be.
Manners::Cards Manners::cardsUnder(const Device &device) const
{
    const Cards matching = cardsWhere(
        m_cards, [&](const GpuStatus &card) { return device.isOnCard(card.record.uuid, card.record.busId); });
    if (!matching.isEmpty() || !device.isGpu())
        return matching;
    const bool isAnonymous = device.uuid.isEmpty() && device.busId.isEmpty();
    return cardsWhere(m_cards, [&](const GpuStatus &card) {
        return card.record.uuid.isEmpty()
               || (isAnonymous && shortGpuName(card.record.name) == shortGpuName(device.name));
    });
}

const Device *Manners::deviceOn(const GpuStatus &card) const
{
    const auto found = std::ranges::find_if(m_site.devices, [&](const Device &device) {
        return m_request.usesBackend(device.backend) && device.isOnCard(card.record.uuid, card.record.busId);
    });
    return found == m_site.devices.end() ? nullptr : &*found;
}

std::optional<Error> Manners::checkAssignment(const Cards &cards) const
{
    const std::optional<Assignment> &assignment = m_site.snapshot.assignment;
    const Cards others = cardsWhere(cards, [&](const GpuStatus &card) {
        return assignment && assignment->gpus && !assignment->gpus->contains(card.record.index);
    });
    if (others.isEmpty())
        return std::nullopt;
    return Error{"not-assigned",
                 Tr::tr("Your login on %1 sets CUDA_VISIBLE_DEVICES=%2, which leaves out %3.")
                     .arg(m_target.host.name, assignment->value, describeIndexes(others)),
                 Error::Kind::Refused};
}

/// The first booking of somebody else that the run would meet on this card.
const Booking *Manners::rivalFor(const GpuStatus &card) const
{
    const QList<Booking> &bookings = m_calendar.bookings.on(m_target.host.name);
    const auto found = std::ranges::find_if(bookings, [&](const Booking &booking) {
        return !isForCaller(booking, m_calendar.caller, m_site.snapshot)
               && booking.holds(m_target.host.name, card.record.slot) && booking.interval.overlaps(m_run);
    });
    return found == bookings.end() ? nullptr : &*found;
}

bool Manners::isMine(const GpuStatus &card) const
{
    return card.booking && isForCaller(*card.booking, m_calendar.caller, m_site.snapshot);
}

QString Manners::describeRival(const GpuStatus &card) const
{
    const Booking &rival = *rivalFor(card);
    const QString gpu = describeIndexes({card});
    if (rival.kind == Booking::Kind::Maintenance) {
        return Tr::tr("%1 of %2 is under maintenance for %3.")
            .arg(gpu, rival.host, formatInterval(rival.interval, m_lab.timeZone));
    }
    const QString holder = rival.kind == Booking::Kind::Class ? Tr::tr("The class of %1").arg(rival.user) : rival.user;
    if (rival.interval.start <= m_run.start) {
        return Tr::tr("%1 has booked %2 of %3 until %4.")
            .arg(holder, gpu, rival.host, formatInstant(rival.interval.end, m_lab.timeZone));
    }
    return Tr::tr("%1 has booked %2 of %3 for %4, and this run may take %5.")
        .arg(holder, gpu, rival.host, formatInterval(rival.interval, m_lab.timeZone),
             formatDuration(std::chrono::ceil<std::chrono::minutes>(m_run.length())));
}

Error Manners::refuseAsBooked(const Cards &cards, const QString &advice) const
{
    QStringList sentences;
    for (const GpuStatus &card : cards) {
        if (rivalFor(card))
            sentences << describeRival(card);
    }
    return {"booked", (sentences << advice).join(' '), Error::Kind::Refused};
}

/// Unless the user chose its length, it covers the run and stops short of the cards' next booking.
std::optional<Booking> Manners::missingBooking(const Cards &cards) const
{
    Booking booking;
    Instant end = m_run.start + (m_run.length() + bookingStep - 1s) / bookingStep * bookingStep;
    for (const GpuStatus &card : cards) {
        if (!isMine(card)) {
            booking.gpuSlots << card.record.slot;
            end = std::min(end, card.nextBooking.value_or(end));
        }
    }
    if (m_target.host.booking != BookingPolicy::Required || booking.gpuSlots.isEmpty())
        return std::nullopt;
    std::ranges::sort(booking.gpuSlots);
    booking.user = m_calendar.caller.name;
    booking.host = m_target.host.name;
    booking.interval = {m_run.start, m_request.bookingLength ? m_run.start + *m_request.bookingLength : end};
    booking.interval.end = std::max(booking.interval.end, m_run.start + m_calendar.capabilities.shortest);
    booking.title = Tr::tr("Benchmark");
    return booking;
}

QStringList Manners::warningsFor(const Cards &cards) const
{
    QStringList warnings;
    for (const GpuStatus &card : cards)
        warnings << describeLoad(card);

    QStringList neighbours;
    for (const GpuStatus &card : m_cards) {
        if (card.booking && card.state != GpuState::Maintenance && !isMine(card)
            && !neighbours.contains(card.booking->user))
            neighbours << card.booking->user;
    }
    if (!neighbours.isEmpty() && m_request.usesBackend("cpu") && m_request.threads == 0) {
        warnings << Tr::tr("The CPU versions take every core of %1, where GPUs are booked by %2.")
                        .arg(m_target.host.name, neighbours.join(", "));
    }
    warnings.removeAll(QString());
    return warnings;
}

/// The user's own programs count too: they slow the run just as much.
QString Manners::describeLoad(const GpuStatus &card) const
{
    const Gpu gpu = card.reading.value_or(Gpu());
    QStringList users;
    for (const GpuProcess &process : workOn(gpu)) {
        users << QString("%1 (%2)").arg(process.user.isEmpty() ? Tr::tr("an unknown user") : process.user,
                                        process.command.section('/', -1));
    }
    users.removeDuplicates();
    if (users.isEmpty() && !hasHiddenWork(gpu))
        return {};
    const QString who =
        users.isEmpty() ? Tr::tr("a program that the host does not show") : users.mid(0, mostProcessesNamed).join(", ");
    return Tr::tr("%1 of %2 is in use by %3. Load: %4.")
        .arg(describeIndexes({card}), m_target.host.name, who, formatReading(gpu.utilizationPercent, "%"));
}

} // namespace gpudesk
