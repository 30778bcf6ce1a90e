#include "core/booking/EmbeddedLedger.h"
#include "core/watch/SlotSearch.h"
#include "tests/testlab/Testing.h"

#include <QTemporaryDir>

#include <bit>
#include <random>

namespace gpudesk {
namespace {

/**
 * A small random lab, role, calendar and query. All of its times are whole ticks, so whatever the rules say of one
 * start between two ticks they say of all: trying each tick and the second after it tries everything.
 */
class RandomLab
{
public:
    static constexpr Seconds tick = 30min;
    static constexpr int lastTick = 60; ///< By which every booking has ended, and its gap has passed.

    explicit RandomLab(unsigned seed) : m_random(seed)
    {
        addRole();
        for (int count = pick(1, 3); count > 0; --count)
            addHost();
        calendar.caller = personIn(lab, "me", {});
        addBookings();
        for (const LabHost &host : std::as_const(lab.hosts))
            hosts << HostOverview::of(host, randomSnapshot(host), calendar, testNow);
        query = {chance(60) ? 1 : pick(2, 3), ticks(1, 5), testNow + (chance(50) ? 0s : ticks(-6, 16))};
        if (chance(30))
            query.cards.memoryMib = 24 * 1024;
    }

    /// Makes the ledger another program's, which bars each card now and then.
    void addPermits()
    {
        calendar.permits.emplace();
        for (const LabHost &host : std::as_const(lab.hosts)) {
            for (const int slot : calendar.gpus.presentSlots(host.name)) {
                for (int count = pick(0, 5); count > 0; --count) {
                    const Instant start = testNow + ticks(-4, 30);
                    calendar.permits->grant(host.name, slot, {{{start, start + ticks(1, 16)}}});
                }
            }
        }
    }

    /// Tries every start with every set of cards, and shares nothing with the search but the rules.
    std::optional<Instant> bruteForce(const HostOverview &host) const
    {
        const BookingRules rules(lab, calendar, testNow, "me");
        for (Instant onTick = std::max(query.from, testNow); onTick <= testNow + lastTick * tick; onTick += tick) {
            for (const Instant start : {onTick, onTick + 1s}) {
                for (unsigned set = 1; set < 1U << host.gpus.size(); ++set) {
                    if (std::popcount(set) != query.count)
                        continue;
                    const Booking booking = bookingOf(host.host.name, set, "me", {start, start + query.length});
                    if (suits(booking) && !rules.firstBroken(booking))
                        return start;
                }
            }
        }
        return std::nullopt;
    }

    bool suits(const Booking &booking) const
    {
        return std::ranges::all_of(booking.gpuSlots, [&](int slot) {
            const bool isLargeEnough = !query.cards.memoryMib || lab.host(booking.host)->gpus[slot].model == "Large";
            const bool startsNow = booking.interval.start < testNow + 1h;
            return isLargeEnough && !(startsNow && m_unfit.contains({booking.host, slot}));
        });
    }

    Lab lab;
    Calendar calendar;
    QList<HostOverview> hosts;
    SlotQuery query;

private:
    int pick(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }
    bool chance(int percent) { return pick(1, 100) <= percent; }
    Seconds ticks(int least, int most) { return pick(least, most) * tick; }

    static Booking bookingOf(const QString &host, unsigned set, const QString &user, const Interval &interval)
    {
        Booking booking{{}, 0, user, host, {}, interval, {}};
        for (int slot = 0; set >> slot != 0; ++slot) {
            if (set >> slot & 1U)
                booking.gpuSlots << slot;
        }
        return booking;
    }

    void addRole()
    {
        Role &role = lab.roles.emplaceBack();
        role.name = "student";
        role.isDefault = true;
        role.limits.maxLength = chance(75) ? std::optional(ticks(4, 10)) : std::nullopt;
        role.limits.minGap = chance(40) ? std::optional(ticks(1, 4)) : std::nullopt;
        role.limits.maxAhead = chance(25) ? std::optional(ticks(2, 30)) : std::nullopt;
        role.limits.maxHosts = chance(50) ? std::optional(pick(1, 2)) : std::nullopt;
        role.limits.maxHostShare = chance(50) ? std::optional(pick(2, 4) / 4.0) : std::nullopt;
    }

    void addHost()
    {
        LabHost &host = lab.hosts.emplaceBack();
        host.name = QString("host%1").arg(lab.hosts.size());
        host.booking = chance(8) ? BookingPolicy::Closed : BookingPolicy::Required;
        for (int count = pick(1, 4); count > 0; --count)
            host.gpus << (chance(70) ? DeclaredGpu{"Large", 23000} : DeclaredGpu{"Small", 22800});
        calendar.gpus.set(host.name, matchCards({}, cardsOf(host.gpus)));
    }

    /// They heed no limit, as limits may have tightened since. Only maintenance lies over others.
    void addBookings()
    {
        for (int count = pick(0, 30); count > 0; --count) {
            const LabHost &host = lab.hosts.at(pick(0, static_cast<int>(lab.hosts.size()) - 1));
            const int cards = static_cast<int>(host.gpus.size());
            const unsigned set = chance(60) ? 1U << pick(0, cards - 1) : pick(1, (1 << cards) - 1);
            const Instant start = testNow + ticks(-8, 24);
            Booking booking = bookingOf(host.name, set, chance(45) ? "me" : "other", {start, start + ticks(0, 8)});
            booking.id = QString::number(count);
            if (chance(15))
                booking.kind = chance(50) ? Booking::Kind::Maintenance : Booking::Kind::Class;
            if (booking.kind == Booking::Kind::Maintenance || calendar.clashesWith(booking).isEmpty())
                calendar.bookings.add(booking);
        }
    }

    HostSnapshot randomSnapshot(const LabHost &host)
    {
        HostSnapshot snapshot;
        snapshot.state = chance(70) ? HostState::Ok : chance(50) ? HostState::Offline : HostState::Unreachable;
        for (int index = 0; index < host.gpus.size(); ++index) {
            Gpu gpu;
            gpu.index = index;
            gpu.name = host.gpus[index].model;
            gpu.memoryTotalMib = host.gpus[index].memoryMib;
            gpu.utilizationPercent = 0;
            const bool isUnfit = snapshot.state == HostState::Ok && chance(25);
            if (isUnfit && chance(50))
                gpu.eccUncorrected = 1;
            else if (isUnfit)
                gpu.processes.append({1, "stranger", {}, {}, false});
            if (isUnfit || snapshot.state == HostState::Unreachable)
                m_unfit.append({host.name, index});
            if (snapshot.state == HostState::Ok)
                snapshot.gpus << gpu;
        }
        return snapshot;
    }

    std::mt19937 m_random;
    QList<std::pair<QString, int>> m_unfit;
};

TEST(SlotSearchProperty, EveryHostGetsTheEarliestSlotThatBruteForceFinds)
{
    int waits = 0;
    int refusals = 0;
    for (unsigned seed = 1; seed <= 2000; ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        RandomLab world(seed);
        if (seed > 1500)
            world.addPermits();
        const SlotOffers found = SlotSearch(world.lab, world.calendar, world.hosts, testNow).find(world.query);
        const BookingRules rules(world.lab, world.calendar, testNow, "me");

        QMap<QString, QString> offered;
        Instant previous;
        for (const Slot &slot : found.offers) {
            const Booking &booking = slot.booking;
            ASSERT_FALSE(rules.firstBroken(booking));
            ASSERT_TRUE(world.suits(booking));
            ASSERT_EQ(booking.gpuSlots.size(), world.query.count);
            ASSERT_EQ(booking.interval.length(), world.query.length);
            ASSERT_LE(std::exchange(previous, booking.interval.start), booking.interval.start);
            ASSERT_FALSE(offered.contains(booking.host));
            offered[booking.host] = formatIso(booking.interval.start);
            waits += booking.interval.start > std::max(testNow, world.query.from) ? 1 : 0;
        }
        for (const HostOverview &host : world.hosts) {
            const std::optional<Instant> earliest = world.bruteForce(host);
            ASSERT_EQ(offered.value(host.host.name), earliest ? formatIso(*earliest) : QString());
            refusals += earliest ? 0 : 1;
        }
        ASSERT_EQ(found.obstacle.has_value(), found.offers.isEmpty());
    }
    // The labs must be hard enough to prove something.
    EXPECT_GT(waits, 500);
    EXPECT_GT(refusals, 200);
}

TEST(SlotSearchProperty, ARealLedgerAcceptsEverySlot)
{
    const ManualClock clock(testNow);
    int accepted = 0;
    for (unsigned seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        const RandomLab world(seed);
        const QTemporaryDir folder;
        EmbeddedLedger ledger(folder.filePath("ledger.db"), world.lab, clock, "me");
        QList<Booking> history = world.calendar.bookings.all();
        history.removeIf([](const Booking &booking) { return booking.interval.length() == 0s; });
        must(ledger.adoptHistory(history));

        const Calendar calendar = must(ledger.read(Interval::from(testNow - BookingRules::lookback(world.lab))));
        for (const Slot &slot : SlotSearch(world.lab, calendar, world.hosts, testNow).find(world.query).offers) {
            Batch batch = Batch::of(Change::Action::Book, {slot.booking});
            batch.isDryRun = true; // Each slot is an alternative to the others.
            ASSERT_FALSE(must(ledger.apply(batch)).firstRefusal());
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 30);
}

} // namespace
} // namespace gpudesk
