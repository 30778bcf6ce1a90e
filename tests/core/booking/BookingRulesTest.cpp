#include "core/booking/BookingRules.h"
#include "tests/testlab/Testing.h"

#include <QRandomGenerator>

namespace gpudesk {
namespace {

/// Times are hours from now.
Booking held(const QString &user, const QString &host, const QList<int> &gpus, double from, double until)
{
    const auto hours = [](double count) { return testNow + Seconds(std::llround(count * 3600)); };
    return {{}, 0, user, host, gpus, {hours(from), hours(until)}, {}};
}

Booking ofKind(Booking::Kind kind, Booking booking)
{
    booking.kind = kind;
    return booking;
}

struct Rules : testing::Test
{
    Rules()
    {
        for (const LabHost &host : std::as_const(lab.hosts))
            calendar.gpus.set(host.name, matchCards({}, cardsOf(host.gpus)));
        actAs("me");
    }

    void actAs(const QString &user, const QStringList &groups = {}) { calendar.caller = personIn(lab, user, groups); }

    Booking given(Booking booking)
    {
        booking.id = QString::number(calendar.bookings.all().size());
        calendar.bookings.add(booking);
        return booking;
    }

    BookingRules rulesFor(const Booking &booking) const
    {
        const Booking *current = calendar.find(booking.id);
        return {lab, calendar, testNow, booking.user, current ? std::optional(*current) : std::nullopt};
    }

    static QString codeOf(const Ruling &ruling) { return ruling ? ruling->code : "ok"; }
    QString code(const Booking &booking) const { return codeOf(rulesFor(booking).check(booking)); }
    QString message(const Booking &booking) const { return rulesFor(booking).check(booking).value().toError().message; }

    static Booking endingAt(Booking booking, double until)
    {
        booking.interval.end = held({}, {}, {}, 0, until).interval.end;
        return booking;
    }

    Lab lab = labFrom(R"(
        timezone = "UTC"
        contact = "the keeper"
        roles.student = {default = true, max_days = 3, max_hosts = 1, max_host_share = 0.5, max_ahead_days = 14}
        roles.paced = {users = ["paced"], max_days = 3, min_gap = "12h"}
        roles.lecturer = {users = ["lecturer"], classes = true, max_days = 1, max_hosts = 1, max_host_share = 0.5}
        roles.admin = {users = ["admin"], admin = true}
        hosts = [{name = "big", gpus = ["5x A"]}, {name = "small", gpus = ["A"]},
                 {name = "shut", gpus = ["A"], booking = "closed", allow = ["friend", "club"]}])");
    Calendar calendar;
};

TEST_F(Rules, OnlyHoldersAndAdministratorsAct)
{
    const Booking theirs = given(held("other", "big", {0}, 1, 2));
    EXPECT_EQ(code(endingAt(theirs, 3)), "forbidden");
    EXPECT_EQ(codeOf(rulesFor(theirs).checkCancel(0)), "forbidden");
    EXPECT_EQ(code(held("other", "big", {1}, 1, 2)), "forbidden");
    actAs("admin");
    EXPECT_EQ(code(endingAt(theirs, 3)), "ok");
    EXPECT_EQ(code(endingAt(theirs, 100)), "too-long") << "The holder's limits count.";
}

TEST_F(Rules, AChangeMustStartFromTheLatestRevision)
{
    Booking mine = given(held("me", "big", {0}, 1, 2));
    Booking newer = calendar.bookings.all().first();
    ++newer.revision;
    calendar.bookings = {newer};
    EXPECT_EQ(code(endingAt(mine, 100)), "stale");
    EXPECT_EQ(codeOf(rulesFor(mine).checkCancel(0)), "stale");
}

TEST_F(Rules, ClosedHostsAdmitTheirUsersAndGroups)
{
    EXPECT_EQ(message(held("me", "shut", {0}, -5, 200)), "shut is closed to me. Ask the keeper.");
    actAs("friend");
    EXPECT_EQ(code(held("friend", "shut", {0}, 1, 2)), "ok");
    actAs("me", {"club"});
    EXPECT_EQ(code(held("me", "shut", {0}, 1, 2)), "ok");
    calendar.caller.ban = Ban{"me", "Mining", Interval::from(Instant())};
    EXPECT_EQ(code(held("me", "shut", {0}, 1, 2)), "banned");
}

TEST_F(Rules, ThePastHasFiveMinutesOfGrace)
{
    EXPECT_EQ(code(held("me", "big", {0}, -5.0 / 60, 1)), "ok");
    EXPECT_EQ(code(held("me", "big", {0}, -5.1 / 60, 1)), "past");
    EXPECT_THAT(message(held("me", "big", {0}, -2, 1)), Says("GPU 0, Mon 11 Jan 09:00 – 12:00"));
}

TEST_F(Rules, ARunningBookingChangesOnlyItsEndAndTitle)
{
    const Booking running = given(held("me", "big", {0}, -2, 2));
    EXPECT_EQ(code(endingAt(running, 5)), "ok");
    EXPECT_EQ(code(endingAt(running, 1)), "ok");
    EXPECT_EQ(code(endingAt(running, -0.01)), "past");
    Booking changed = running;
    changed.title = "new";
    EXPECT_EQ(code(changed), "ok");
    changed.gpuSlots = {1};
    EXPECT_EQ(code(changed), "past");
    changed = running;
    changed.interval.start = testNow;
    EXPECT_EQ(code(changed), "past");
    EXPECT_EQ(code(endingAt(given(held("me", "big", {1}, -3, -2)), 1)), "past");
}

TEST_F(Rules, CancelIsForBeforeTheStartAndReleaseForAfter)
{
    const QList<std::tuple<double, double, QString, QString>> cases{
        {1, 2, "ok", "past"}, {0, 2, "past", "ok"}, {-1, 2, "past", "ok"}, {-2, 0, "past", "past"}};
    for (const auto &[from, until, cancel, release] : cases) {
        const BookingRules rules = rulesFor(given(held("me", "big", {0}, from, until)));
        EXPECT_EQ(codeOf(rules.checkCancel(0)), cancel) << from;
        EXPECT_EQ(codeOf(rules.checkRelease(0)), release) << from;
    }
}

TEST_F(Rules, LengthIsLimited)
{
    EXPECT_EQ(code(held("me", "big", {0}, 1, 73)), "ok");
    EXPECT_EQ(message(held("me", "big", {0}, 1, 85)),
              "The student role may book for up to 3 days, not 3 days 12 h. The latest end is Thu 14 Jan 10:00.");
}

TEST_F(Rules, TouchingBookingsMakeAStretchWhoseRemainderCounts)
{
    given(held("me", "big", {0}, -48, 12));
    given(held("me", "big", {1}, 12, 24));
    given(held("other", "big", {3}, 72, 100));
    EXPECT_EQ(code(held("me", "big", {2}, 24, 72)), "ok");
    EXPECT_THAT(message(held("me", "big", {2}, 24, 73)),
                AllOf(Says("3 days 1 h"), Says("latest end is Thu 14 Jan 09:00")));
    EXPECT_EQ(code(held("me", "big", {2}, 24.1, 96)), "ok");
    EXPECT_EQ(code(held("me", "small", {0}, 24, 96)), "ok");
}

TEST_F(Rules, AMinimumGapJoinsNearBookingsAndCountsElapsedTime)
{
    actAs("paced");
    given(held("paced", "big", {0}, -60, -2));
    EXPECT_EQ(code(held("paced", "big", {1}, 9, 12)), "ok");
    EXPECT_EQ(code(held("paced", "big", {1}, 9, 13)), "too-long");
    EXPECT_EQ(code(held("paced", "big", {1}, 10, 82)), "ok");
}

TEST_F(Rules, TheStartIsLimited)
{
    EXPECT_EQ(code(held("me", "big", {0}, 14 * 24, 15 * 24)), "ok");
    EXPECT_THAT(message(held("me", "big", {0}, 14 * 24 + 1, 15 * 24)),
                AllOf(Says("up to 14 days ahead"), Says("Mon 25 Jan 09:00")));
}

TEST_F(Rules, BookingsMayTouchButNotOverlap)
{
    given(held("other", "big", {0, 1}, 2, 4));
    given(held("other", "small", {0}, 2, 4));
    EXPECT_EQ(code(held("me", "big", {1}, 4, 5)), "ok");
    EXPECT_EQ(code(held("me", "big", {1}, 1, 2)), "ok");
    EXPECT_EQ(message(held("me", "big", {1, 2}, 1, 3)),
              "other has booked GPU 1 of big for Mon 11 Jan 11:00 – 13:00. The latest end is Mon 11 Jan 11:00.");
    EXPECT_THAT(message(held("me", "big", {1}, 3, 5)), Says("allowed is GPU 2, Mon 11 Jan 12:00 – 14:00"));
    EXPECT_THAT(message(held("me", "small", {0}, 3, 5)), Says("allowed is GPU 0, Mon 11 Jan 13:00 – 15:00"));
}

TEST_F(Rules, TheShareOfAHostRoundsDownButAllowsOne)
{
    EXPECT_EQ(code(held("me", "small", {0}, 20, 21)), "ok");
    EXPECT_THAT(message(held("me", "big", {0, 1, 2}, 1, 2)), AllOf(Says("2 of the 5 GPUs"), Says("GPUs 0–1")));
    given(held("me", "big", {0}, 1, 3));
    given(held("me", "big", {1}, 3, 5));
    EXPECT_EQ(code(held("me", "big", {2}, 0, 6)), "ok") << "Never more than two at one instant.";
    EXPECT_EQ(code(held("me", "big", {2, 3}, 0, 2)), "host-share");
}

TEST_F(Rules, HostsAtOneInstantAreLimited)
{
    const Booking mine = given(held("me", "big", {0}, 2, 4));
    EXPECT_THAT(message(held("me", "small", {0}, 1, 5)), Says("1 host at a time, and me has big then"));
    EXPECT_EQ(code(held("me", "small", {0}, 4, 5)), "ok");
    Booking moved = mine;
    moved.host = "small";
    EXPECT_EQ(code(moved), "ok") << "A booking does not stand in its own way.";
}

TEST_F(Rules, TheFirstBrokenRuleGivesTheCode)
{
    given(held("other", "big", {0}, 0, 1000));
    given(held("me", "small", {0}, 0, 1000));
    EXPECT_EQ(code(held("me", "big", {0, 1, 2}, -1, 500)), "past");
    EXPECT_EQ(code(held("me", "big", {0, 1, 2}, 400, 500)), "too-long");
    EXPECT_EQ(code(held("me", "big", {0, 1, 2}, 400, 401)), "too-far");
    EXPECT_EQ(code(held("me", "big", {0, 1, 2}, 1, 2)), "overlap");
    EXPECT_EQ(code(held("me", "big", {1, 2, 3}, 1, 2)), "host-share");
    EXPECT_EQ(code(held("me", "big", {1}, 1, 2)), "max-hosts");
}

TEST_F(Rules, OffersFallOnTheMinutesThatTheyShow)
{
    given(held("other", "small", {0}, 2 + 0.005, 4 + 0.005));
    EXPECT_THAT(message(held("me", "small", {0}, 3.5, 4.5)), Says("13:01 – 14:01"));
    EXPECT_EQ(rulesFor(held("me", "small", {0}, 1, 3)).nearestAllowed(held("me", "small", {0}, 1, 3))->interval.end,
              testNow + 2h);
    EXPECT_THAT(message(held("me", "big", {0}, 1, 73.005)), Says("not 3 days 1 min"));
}

TEST_F(Rules, TimeCanBeGivenBackWhateverTheLimitsAreNow)
{
    const Booking tooMuch = given(held("me", "shut", {0}, -1, 200));
    EXPECT_EQ(code(endingAt(tooMuch, 100)), "ok");
    EXPECT_EQ(code(endingAt(tooMuch, 201)), "closed");
}

TEST_F(Rules, NonsenseIsBadInputAndNoRefusal)
{
    for (const Booking &booking : {held("me", "nowhere", {0}, 1, 2), held("me", "big", {}, 1, 2),
                                   held("me", "big", {9}, 1, 2), held("me", "big", {0}, 2, 2)})
        EXPECT_EQ(code(booking), "bad-arguments");
}

TEST_F(Rules, AClassTakesWholeHostsAndSpendsNoAllowance)
{
    EXPECT_EQ(code(ofKind(Booking::Kind::Class, held("me", "big", {0}, 1, 2))), "forbidden");
    actAs("lecturer");
    Booking lesson = ofKind(Booking::Kind::Class, held("lecturer", "big", {0, 1, 2, 3, 4}, 1, 21));
    lesson.students = QStringList{"me"};
    EXPECT_EQ(code(lesson), "ok");
    EXPECT_EQ(code(endingAt(lesson, 26)), "too-long");
    given(lesson);
    EXPECT_EQ(code(held("lecturer", "small", {0}, 1, 2)), "ok");
    EXPECT_EQ(code(held("lecturer", "big", {0}, 21, 40)), "ok");
    actAs("me");
    EXPECT_EQ(code(held("me", "small", {0}, 1, 2)), "ok");
    EXPECT_EQ(code(held("me", "big", {0}, 1, 2)), "overlap");
    EXPECT_EQ(code(endingAt(calendar.bookings.all().first(), 5)), "forbidden") << "Students only use it.";
}

TEST_F(Rules, MaintenanceLiesOverBookingsAndKeepsNewOnesOut)
{
    const Booking mine = given(held("me", "big", {0}, -5, 5));
    const Booking window = ofKind(Booking::Kind::Maintenance, held("admin", "big", {0, 1}, 1, 3));
    EXPECT_EQ(code(ofKind(Booking::Kind::Maintenance, held("me", "big", {0}, 1, 3))), "forbidden");
    actAs("admin");
    EXPECT_EQ(code(window), "ok");
    EXPECT_EQ(code(ofKind(Booking::Kind::Maintenance, held("admin", "shut", {0}, 1, 3))), "ok");
    EXPECT_EQ(calendar.clashesWith(given(window)), QList{mine});
    EXPECT_EQ(code(window), "overlap");
    given(ofKind(Booking::Kind::Maintenance, held("admin", "big", {0}, 7, 8)));

    actAs("me");
    EXPECT_THAT(message(held("me", "big", {1}, 2, 4)), Says("Maintenance takes GPU 1 of big"));
    EXPECT_EQ(code(endingAt(mine, 7)), "ok");
    EXPECT_EQ(code(endingAt(mine, 7.5)), "overlap");
}

TEST_F(Rules, ACoHolderChangesTheTimeButNotWhoSharesIt)
{
    Booking shared = held("other", "big", {0}, 1, 2);
    shared.coHolders = QStringList{"me", "third"};
    shared = given(shared);
    EXPECT_EQ(code(endingAt(shared, 3)), "ok");
    EXPECT_EQ(code(held("me", "small", {0}, 1, 2)), "ok") << "It counts against its holder alone.";
    shared.coHolders = QStringList{"me", "fourth"};
    EXPECT_EQ(code(shared), "forbidden");
    shared.coHolders = QStringList{"third"};
    EXPECT_EQ(code(shared), "ok") << "Anybody may step back.";
}

TEST_F(Rules, SharingIsNoWayIntoAClosedHost)
{
    actAs("friend");
    Booking shared = given(held("friend", "shut", {0}, 1, 2));
    shared.coHolders = QStringList{"me"};
    EXPECT_THAT(message(shared), Says("shut is closed to me"));
    shared.coHolders = QStringList{"two words"};
    EXPECT_EQ(code(shared), "bad-arguments");
}

TEST_F(Rules, WhatIsOfferedIsAlwaysAllowed)
{
    QRandomGenerator random(7);
    int offers = 0;
    for (int i = 0; i < 1000; ++i) {
        const QString user = QStringList{"me", "other", "paced"}.at(random.bounded(3));
        const int gpu = random.bounded(4);
        const int from = random.bounded(-10, 400);
        const int until = from + random.bounded(1, 90);
        const Booking wanted =
            gpu == 0 ? held(user, "small", {0}, from, until) : held(user, "big", {gpu, 4}, from, until);
        actAs(user);
        if (code(wanted) == "ok") {
            given(wanted);
        } else if (const std::optional<Booking> offer = rulesFor(wanted).nearestAllowed(wanted)) {
            ++offers;
            ASSERT_EQ(code(*offer), "ok");
        }
    }
    EXPECT_GT(offers, 100);
}

} // namespace
} // namespace gpudesk
