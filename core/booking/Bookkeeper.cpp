#include "core/booking/Bookkeeper.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpudesk {
namespace {

/// The records of a host once `cards` are in its slots, or nothing if they are so already.
std::optional<QList<GpuRecord>> rematched(const GpuTable &table, const QString &host, const QList<GpuRecord> &cards)
{
    const QList<GpuRecord> before = table.of(host);
    const QList<GpuRecord> after = matchCards(before, cards);
    return std::ranges::is_permutation(before, after) ? std::nullopt : std::optional(after);
}

} // namespace

Bookkeeper::Bookkeeper(LedgerFile file, const Lab &lab, const Clock &clock)
    : m_file(std::move(file)), m_lab(&lab), m_clock(&clock)
{}

Result<Bookkeeper> Bookkeeper::open(const QString &path, const Lab &lab, const Clock &clock)
{
    Result<LedgerFile> file = LedgerFile::open(path);
    if (!file)
        return file.error();
    Bookkeeper keeper(std::move(*file), lab, clock);
    if (const auto declared = keeper.m_file.transact([&] { return keeper.declareCards(); }); !declared)
        return declared.error();
    return keeper;
}

Person Bookkeeper::person(const QString &name) const
{
    return personIn(*m_lab, name, localGroupsOf(name));
}

Result<Calendar> Bookkeeper::read(const Person &caller, const Interval &period)
{
    const Result<QList<Booking>> bookings = m_file.bookings(period);
    if (!bookings)
        return bookings.error();
    const Result<GpuTable> gpus = m_file.gpus();
    if (!gpus)
        return gpus.error();

    Calendar calendar{caller, {}, *gpus, *bookings};
    for (const Booking &booking : *bookings) {
        if (!calendar.holders.contains(booking.user))
            calendar.holders.insert(booking.user, person(booking.user));
    }
    return calendar;
}

Result<Booking> Bookkeeper::book(const Person &caller, Booking wanted)
{
    static const QRegularExpression userName(QRegularExpression::anchoredPattern(R"((?!-)[^\s\p{C}]{1,64})"));
    wanted = {{},
              0,
              wanted.user.isEmpty() ? caller.name : wanted.user,
              wanted.host,
              wanted.gpuSlots,
              wanted.interval,
              wanted.title};
    if (wanted.user != caller.name && !userName.match(wanted.user).hasMatch())
        return Error::badArguments(Tr::tr("\"%1\" is not a login name.").arg(wanted.user));
    std::ranges::sort(wanted.gpuSlots);

    return m_file.transact([&]() -> Result<Booking> {
        const Instant now = m_clock->now();
        const Result<Calendar> calendar = readForRules(caller, wanted.user, now);
        if (!calendar)
            return calendar.error();
        if (const Ruling refusal = BookingRules(*m_lab, *calendar, now, wanted.user).check(wanted))
            return refusal->toError();
        return m_file.save(wanted);
    });
}

Result<Booking> Bookkeeper::change(const Person &caller, const Booking &changed)
{
    return amend(caller, changed.id, [&](const BookingRules &rules, Instant, Booking &stored) {
        stored = {stored.id,        changed.revision, stored.user,  changed.host,
                  changed.gpuSlots, changed.interval, changed.title};
        std::ranges::sort(stored.gpuSlots);
        return rules.check(stored);
    });
}

Result<Booking> Bookkeeper::release(const Person &caller, const Booking &booking)
{
    return amend(caller, booking.id, [&](const BookingRules &rules, Instant now, Booking &stored) {
        stored.interval.end = now;
        return rules.checkRelease(booking.revision);
    });
}

Result<Booking> Bookkeeper::cancel(const Person &caller, const Booking &booking)
{
    return amend(caller, booking.id, [&](const BookingRules &rules, Instant, Booking &stored) {
        stored.cancelled = true;
        return rules.checkCancel(booking.revision);
    });
}

Result<bool> Bookkeeper::noteCards(const QString &host, const QList<GpuRecord> &cards)
{
    return m_file.transact([&]() -> Result<bool> {
        const Result<GpuTable> table = m_file.gpus();
        if (!table)
            return table.error();
        const auto records = rematched(*table, host, cards);
        if (const Result<> saved = records ? m_file.saveGpus(host, *records) : Done(); !saved)
            return saved.error();
        return records.has_value();
    });
}

Result<> Bookkeeper::adoptHistory(const QList<Booking> &bookings)
{
    return m_file.transact([&]() -> Result<> {
        for (Booking booking : bookings) {
            booking.id.clear();
            if (const Result<Booking> saved = m_file.save(booking); !saved)
                return saved.error();
        }
        return Done();
    });
}

Result<> Bookkeeper::declareCards()
{
    const Result<GpuTable> table = m_file.gpus();
    if (!table)
        return table.error();
    for (const LabHost &host : m_lab->hosts) {
        if (std::ranges::any_of(table->of(host.name), &GpuRecord::seen))
            continue;
        const auto records = rematched(*table, host.name, cardsOf(host.gpus));
        if (Result<> saved = records ? m_file.saveGpus(host.name, *records) : Done(); !saved)
            return saved;
    }
    return Done();
}

Result<Booking> Bookkeeper::amend(const Person &caller, const QString &id, const Amendment &amendment)
{
    return m_file.transact([&]() -> Result<Booking> {
        Result<Booking> booking = m_file.booking(id);
        if (!booking)
            return booking;
        const Instant now = m_clock->now();
        const Result<Calendar> calendar = readForRules(caller, booking->user, now);
        if (!calendar)
            return calendar.error();
        const BookingRules rules(*m_lab, *calendar, now, booking->user, *booking);
        if (const Ruling refusal = amendment(rules, now, *booking))
            return refusal->toError();
        return m_file.save(*booking);
    });
}

Result<Calendar> Bookkeeper::readForRules(const Person &caller, const QString &holder, Instant now)
{
    Result<Calendar> calendar = read(caller, Interval::from(now - BookingRules::lookback(*m_lab)));
    if (calendar && !calendar->holders.contains(holder))
        calendar->holders.insert(holder, person(holder));
    return calendar;
}

} // namespace gpudesk
