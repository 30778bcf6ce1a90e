#include "core/watchman/IncidentTracker.h"

#include "core/oversight/Tallies.h"
#include "tests/core/watchman/Scenes.h"

#include <random>

namespace gpudesk {
namespace {

using scene::booking;
using scene::card;
using scene::process;

/// "intrusion bob>ann"
QString gistOf(const Incident &incident)
{
    return kindCode(incident.kind) + ' ' + incident.user + (incident.holder.isEmpty() ? "" : '>' + incident.holder);
}

template <typename Value, typename Member, typename Changed>
Value butWith(Value value, Member Value::*member, const Changed &changed)
{
    value.*member = changed;
    return value;
}

/// Reads a host every 15 s, and keeps the incidents as a file would.
class Beat
{
public:
    explicit Beat(const QList<Booking> &bookings = {}, const WatchSettings &settings = {}) : tracker(lab, settings)
    {
        calendar.bookings = bookings;
    }

    void take(const HostSnapshot &snapshot)
    {
        const IncidentTracker::Outcome outcome = tracker.observe(snapshot, calendar, now);
        for (const Incident &each : outcome.incidents + tracker.expire(calendar, now))
            incidents.insert(formatIso(each.seen.start) + gistOf(each) + each.bookingId, each);
        sightings += outcome.sightings;
        longIdle = outcome.longIdle;
    }

    void watch(const QString &host, Seconds length, const Gpu &first, const Gpu &second = card())
    {
        for (const Instant end = now + length; now < end; now += 15s)
            take(scene::reading(host, now, first, second));
    }

    void lose(const QString &host, Seconds length)
    {
        for (const Instant end = now + length; now < end; now += 15s)
            take(scene::failure(host, now));
    }

    QString gists() const
    {
        QStringList all;
        for (const Incident &each : incidents)
            all << gistOf(each) + (each.isOver ? " over" : "");
        return all.join(", ");
    }

    const Lab lab = labFrom(scene::labFile);
    Calendar calendar;
    IncidentTracker tracker;
    Instant now = testNow;
    QMap<QString, Incident> incidents;
    QList<Sighting> sightings;
    QList<Booking> longIdle;
};

TEST(IncidentTracker, JudgesEachKindOfUse)
{
    struct Case
    {
        const char *what;
        QString host;
        QList<Booking> bookings;
        Gpu gpu;
        QString expected;
    };
    const Booking anns = booking("ann", "may", 0h, 9h);
    const Booking lesson = butWith(anns, &Booking::kind, Booking::Kind::Class);
    const Booking repair = butWith(booking("tech", "may", 0h, 9h), &Booking::kind, Booking::Kind::Maintenance);
    const Booking bobsLast = booking("bob", "may", -5h, -2h);
    const Gpu bobs = card({process("bob")});
    const GpuProcess display = butWith(process("gdm", "/usr/bin/mutter"), &GpuProcess::graphicsOnly, true);
    const GpuProcess contained = butWith(process("1001"), &GpuProcess::container, "jupyter");

    const QList<Case> cases{
        {"required", "must", {}, bobs, "unbooked bob"},
        {"closed", "shut", {}, bobs, "unbooked bob"},
        {"recommended", "should", {}, bobs, "unannounced bob"},
        {"optional", "may", {}, bobs, ""},
        {"a cluster", "head", {}, bobs, ""},
        {"not the lab's", "other", {}, bobs, ""},
        {"the other card", "must", {booking("bob", "must", 0h, 50min, {1})}, bobs, "unbooked bob"},
        {"holder", "may", {anns}, card({process("ann")}), ""},
        {"other login", "may", {anns}, card({process("a.nowak")}), ""},
        {"other login, unbooked", "must", {}, card({process("a.nowak")}), "unbooked ann"},
        {"co-holder", "may", {butWith(anns, &Booking::coHolders, QStringList{"bob"})}, bobs, ""},
        {"stranger", "may", {anns}, bobs, "intrusion bob>ann"},
        {"stranger beside holder", "may", {anns}, card({process("ann"), process("bob")}), "intrusion bob>ann"},
        {"listed student", "may", {butWith(lesson, &Booking::students, QStringList{"bob"})}, bobs, ""},
        {"student by group", "may", {butWith(lesson, &Booking::studentGroup, "bob")}, bobs, ""},
        {"no student", "may", {butWith(lesson, &Booking::studentGroup, "class")}, bobs, "intrusion bob>ann"},
        {"empty seat", "may", {lesson}, card(), ""},
        {"back to back", "may", {booking("bob", "may", 0h, 1h), booking("bob", "may", 1h, 9h)}, bobs, ""},
        {"overrun", "may", {bobsLast}, bobs, "overrun bob"},
        {"overrun into another's", "may", {bobsLast, anns}, bobs, "overrun bob>ann"},
        {"new work after a booking", "may", {bobsLast}, card({butWith(process("bob"), &GpuProcess::age, 1min)}), ""},
        {"idle", "may", {anns}, card(), "idle ann"},
        {"idle desktop", "may", {anns}, card({display, process("bob", "/usr/lib/xorg/Xorg")}, 12), "idle ann"},
        {"busy desktop", "must", {}, card({display}, 60), ""},
        {"posing as a desktop", "must", {}, card({process("bob", "./Xorg")}, 90), "unattributed "},
        {"desktop beside a service", "must", {}, card({process("bob", "Xorg"), process("ollama")}, 90), ""},
        {"one of two in use", "may", {booking("bob", "may", 0h, 9h, {0, 1})}, bobs, ""},
        {"no reading", "may", {anns}, card({}, std::nullopt), ""},
        {"a little hidden work", "may", {anns}, card({}, 15), ""},
        {"lost card", "may", {anns}, butWith(card(), &Gpu::lost, true), ""},
        {"missing card", "may", {booking("ann", "may", 0h, 9h, {0, 2})}, card(), ""},
        {"hidden work", "may", {anns}, card({}, 90), "unattributed >ann"},
        {"container", "may", {anns}, card({contained}), "unattributed >ann"},
        {"foreign pid", "must", {}, card({process("")}), "unattributed "},
        {"root", "must", {}, card({process("root")}), "unattributed "},
        {"container, optional", "may", {}, card({contained}), ""},
        {"ignored user", "must", {}, card({process("ollama")}, 90), ""},
        {"ignored program", "must", {}, card({process("bob", "/usr/bin/sunshine")}), ""},
        {"maintenance over idleness", "may", {anns, repair}, card(), ""},
        {"maintenance over its holder", "may", {anns, repair}, card({process("ann"), process("root")}), ""},
        {"maintenance and a stranger", "may", {repair}, bobs, "intrusion bob>tech"},
    };
    for (const Case &each : cases) {
        Beat beat(each.bookings, {.ignoredUsers = {"ollama"}, .ignoredPrograms = {"sunshine"}});
        beat.watch(each.host, 70min, each.gpu);
        EXPECT_EQ(beat.gists(), each.expected) << each.what;
    }
}

TEST(IncidentTracker, WaitsOutTheGraceAndNamesProgramsWithoutArguments)
{
    Beat beat;
    beat.watch("must", 5min, card({process("bob", "python --token=secret")}));
    EXPECT_EQ(beat.gists(), "");
    beat.watch("must", 15s, card(), card({process("bob", "render\x1b secret")}));
    EXPECT_EQ(beat.incidents.values(), (QList<Incident>{{0,
                                                         Incident::Kind::Unbooked,
                                                         "must",
                                                         {0, 1},
                                                         "bob",
                                                         {},
                                                         {},
                                                         {"python", "render"},
                                                         {testNow, testNow + 5min}}}));
}

TEST(IncidentTracker, WorkThatComesAndGoesIsOneIncident)
{
    Beat beat;
    for (int i = 0; i < 30; ++i) {
        beat.watch("must", 15s, card({process("bob")}));
        beat.watch("must", 2min, card());
    }
    EXPECT_EQ(beat.gists(), "unbooked bob");
    beat.watch("must", 3min, card());
    beat.watch("must", 6min, card({process("bob")}));
    EXPECT_EQ(beat.gists(), "unbooked bob over, unbooked bob");
}

TEST(IncidentTracker, NoGraceRunsOutAndNothingEndsUnseen)
{
    Beat beat({booking("ann", "must", 0h, 48h, {1})});
    beat.watch("must", 4min, card({process("bob")}));
    beat.lose("must", 2h);
    beat.watch("must", 4min, card({process("bob")}));
    beat.now += 2h; // As when the server's computer sleeps.
    beat.watch("must", 4min, card({process("bob")}));
    EXPECT_EQ(beat.gists(), "");
    EXPECT_EQ(beat.sightings.size(), 2 * 3 * 15);

    beat.watch("must", 2min, card({process("bob")}));
    beat.lose("must", 23h);
    EXPECT_EQ(beat.gists(), "unbooked bob");
    beat.lose("must", 1h);
    EXPECT_EQ(beat.gists(), "unbooked bob over");
}

TEST(IncidentTracker, RepeatedAndStaleSnapshotsShowNothing)
{
    Beat beat({}, {.unbookedGrace = 10s});
    for (int i = 0; i < 3; ++i, beat.now += 15s)
        beat.take(scene::reading("must", testNow, card({process("bob")})));
    beat.now += 1h;
    beat.take(scene::reading("must", testNow + 15s, card({process("bob")})));
    EXPECT_EQ(beat.gists(), "");
    EXPECT_TRUE(beat.sightings.isEmpty());
}

TEST(IncidentTracker, OnlyUnbrokenIdlenessIsLong)
{
    Beat beat({booking("ann", "may", 0h, 12h)}, {.releaseIdleAfter = 2h});
    beat.watch("may", 119min, card());
    beat.watch("may", 15s, card({process("ann")}));
    beat.watch("may", 119min, card());
    beat.lose("may", 3min);
    beat.watch("may", 119min, card());
    EXPECT_TRUE(beat.longIdle.isEmpty());
    beat.watch("may", 2min, card());
    EXPECT_EQ(beat.longIdle.size(), 1);
    EXPECT_EQ(beat.gists(), "idle ann over, idle ann");
    beat.lose("may", 7h);
    EXPECT_EQ(beat.gists(), "idle ann over, idle ann over");
}

/// A host's day, minute by minute: who holds each card, who works on it, and whether it answered.
struct RandomDay
{
    static constexpr int minutes = 400;
    static inline const QStringList names{"", "ann", "bob", "cy"};

    explicit RandomDay(unsigned seed)
    {
        std::mt19937 random(seed);
        const auto fill = [&random](QStringList &list, int longest, const QStringList &choice) {
            while (list.size() < minutes) {
                const QString &chosen = choice[static_cast<int>(random() % choice.size())];
                list += QStringList(static_cast<int>(1 + random() % longest), chosen);
            }
        };
        for (int slot = 0; slot < 2; ++slot) {
            fill(holders[slot], 90, names);
            fill(workers[slot], 25, names);
            for (int start = 0, end = 0; start < minutes; start = end) {
                while (end < minutes && holders[slot][end] == holders[slot][start])
                    ++end;
                if (!holders[slot][start].isEmpty())
                    bookings << booking(holders[slot][start], "must", start * 1min, end * 1min, {slot});
            }
        }
        fill(answers, 20, {"yes", "yes", "yes", "no"});
    }

    bool isSeen(int minute) const { return minute >= 0 && answers[minute] == "yes"; }

    /// By the plain words of the manual.
    QSet<QString> breachesAt(int minute) const
    {
        QSet<QString> gists;
        for (int slot = 0; slot < 2; ++slot) {
            const QString holder = holders[slot][minute];
            const QString worker = workers[slot][minute];
            const QString people = worker + (holder.isEmpty() ? "" : '>' + holder);
            if (!worker.isEmpty() && worker != holder) {
                const bool hadIt = holders[slot].first(minute).contains(worker);
                gists << (hadIt ? "overrun " : holder.isEmpty() ? "unbooked " : "intrusion ") + people;
            }
        }
        return gists;
    }

    QStringList holders[2];
    QStringList workers[2];
    QStringList answers;
    QList<Booking> bookings;
};

/// The minutes at which incidents of that gist are raised, worked out from the whole day at once.
QList<int> raisingsOf(const QString &gist, const RandomDay &day, int grace, int quiet, int longestPause)
{
    QList<int> raisings;
    int lasted = 0;
    bool isOpen = false;
    for (int minute = 0, previous = -1; minute < RandomDay::minutes; ++minute) {
        if (!day.isSeen(minute) || !day.breachesAt(minute).contains(gist))
            continue;
        int seenWithout = 0;
        for (int between = previous + 1; between < minute; ++between)
            seenWithout += day.isSeen(between) && day.isSeen(between - 1) ? 1 : 0;
        const bool isNew = previous < 0 || seenWithout >= quiet;
        isOpen = isOpen && !isNew;
        lasted = isNew || minute - previous > longestPause ? 0 : lasted + (day.isSeen(minute - 1) ? 1 : 0);
        if (lasted >= grace && !std::exchange(isOpen, true))
            raisings << minute;
        previous = minute;
    }
    return raisings;
}

TEST(IncidentTracker, AgreesWithBruteForceOnRandomDays)
{
    Lab lab = labFrom(scene::labFile);
    lab.pollInterval = 30s; // A reading a minute is then no gap, but one in two minutes is.
    constexpr int grace = 4;
    constexpr int quiet = 6;
    constexpr int idleGrace = 8;
    qsizetype raisedInAll = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        const RandomDay day(seed);
        IncidentTracker tracker(lab,
                                {grace * 1min, {}, grace * 1min, grace * 1min, idleGrace * 1min, {}, quiet * 1min});
        Calendar calendar;
        calendar.bookings = day.bookings;
        Tallies tallies(lab.timeZone, day.bookings);
        QSet<QString> known;
        QMap<QString, QList<int>> raised;
        QMap<QString, QList<int>> expected;
        QMap<QString, int> minutesOf;

        for (int minute = 0; minute < RandomDay::minutes; ++minute) {
            const Instant now = testNow + minute * 1min;
            const auto cardIn = [&](int slot) {
                return day.workers[slot][minute].isEmpty() ? card() : card({process(day.workers[slot][minute])});
            };
            const IncidentTracker::Outcome outcome = tracker.observe(
                day.isSeen(minute) ? scene::reading("must", now, cardIn(0), cardIn(1)) : scene::failure("must", now),
                calendar, now);
            QSet<QString> idle;
            for (const Incident &each : outcome.incidents) {
                const QString identity = gistOf(each) + formatIso(each.seen.start);
                if (each.kind == Incident::Kind::Idle && !each.isOver)
                    idle << each.bookingId;
                else if (each.kind != Incident::Kind::Idle && !known.contains(identity))
                    raised[gistOf(each)] << minute;
                known << identity;
            }
            for (const Sighting &each : outcome.sightings)
                tallies.add(each);
            for (const QString &gist : day.breachesAt(minute))
                expected.insert(gist, {});

            for (const Booking &each : day.bookings) {
                const auto isSeenIdle = [&](int when) {
                    return day.isSeen(when) && each.interval.contains(testNow + when * 1min)
                           && day.workers[each.gpuSlots.first()][when].isEmpty();
                };
                int run = 0;
                while (isSeenIdle(minute - run))
                    ++run;
                const bool wasTold = known.contains(each.id);
                if (day.isSeen(minute) && run == 0)
                    known.remove(each.id);
                else if (run > idleGrace)
                    known << each.id;
                ASSERT_EQ(idle.contains(each.id), run > idleGrace || (run > 0 && wasTold)) << minute;
            }
            for (int slot = 0; slot < 2 && day.isSeen(minute) && day.isSeen(minute - 1); ++slot) {
                const QString holder = day.holders[slot][minute - 1];
                const QString worker = day.workers[slot][minute];
                minutesOf[holder + (worker.isEmpty() ? " idle" : " used")] += 1;
                minutesOf[worker + " unbooked"] += worker == holder ? 0 : 1;
            }
        }

        for (const QString &gist : expected.keys()) {
            EXPECT_EQ(raised.take(gist), raisingsOf(gist, day, grace, quiet, quiet + 1)) << qPrintable(gist);
            raisedInAll += raisingsOf(gist, day, grace, quiet, quiet + 1).size();
        }
        EXPECT_TRUE(raised.isEmpty());
        for (const QString &name : RandomDay::names.mid(1)) {
            const auto found = tallies.sums().find({QDate(2027, 1, 1), name, "must"});
            const Tallies::Sums sums = found == tallies.sums().end() ? Tallies::Sums() : found->second;
            EXPECT_EQ(sums.used, minutesOf[name + " used"] * 1min);
            EXPECT_EQ(sums.idle, minutesOf[name + " idle"] * 1min);
            EXPECT_EQ(sums.unbooked, minutesOf[name + " unbooked"] * 1min);
        }
    }
    EXPECT_GT(raisedInAll, 400);
}

} // namespace
} // namespace gpudesk
