#include "core/watch/Extension.h"
#include "core/watch/UnbookedWork.h"
#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

struct Finding : testing::Test
{
    Finding()
    {
        calendar.caller = personIn(lab, "me", {});
        for (const LabHost &host : std::as_const(lab.hosts)) {
            calendar.gpus.set(host.name, matchCards({}, cardsOf(host.gpus)));
            HostSnapshot &snapshot = snapshots[host.name];
            snapshot.state = HostState::Ok;
            snapshot.login = "s1234";
            for (const GpuRecord &record : calendar.gpus.of(host.name)) {
                Gpu &gpu = snapshot.gpus.emplaceBack();
                gpu.index = record.index;
                gpu.name = record.name;
                gpu.memoryTotalMib = record.memoryMib;
                gpu.utilizationPercent = 0;
            }
        }
    }

    QList<HostOverview> hosts() const
    {
        QList<HostOverview> all;
        for (const LabHost &host : lab.hosts)
            all << HostOverview::of(host, snapshots[host.name], calendar, testNow);
        return all;
    }

    /// "a 0 +90 in-use; b 1 +0", in minutes from now; or the obstacle.
    static QString summary(const SlotOffers &found)
    {
        QStringList lines;
        for (const Slot &slot : found.offers) {
            QStringList words{slot.booking.host};
            for (const int gpu : slot.booking.gpuSlots)
                words << QString::number(gpu);
            words << QString("+%1").arg((slot.booking.interval.start - testNow) / 1min)
                  << slot.toJson()["doubt"].toString();
            lines << words.join(' ').trimmed();
        }
        return found.obstacle ? found.obstacle->code + ": " + found.obstacle->message : lines.join("; ");
    }

    QString find(const SlotQuery &query = {}, const QString &user = {}) const
    {
        return summary(SlotSearch(lab, calendar, hosts(), testNow, user).find(query));
    }

    Booking book(const QString &user, const QString &host, const QList<int> &gpus, Seconds from, Seconds until)
    {
        const QString id = QString::number(calendar.bookings.all().size() + 1);
        const Booking booking{id, 1, user, host, gpus, {testNow + from, testNow + until}, "thesis"};
        calendar.bookings.add(booking);
        return booking;
    }

    void run(const QString &user, const QString &host, int gpu, bool graphicsOnly = false)
    {
        snapshots[host].gpus[gpu].processes.append({1, user, {}, {}, graphicsOnly});
    }

    Extension extend(const Booking &booking, Seconds extra) const
    {
        return Extension::of(booking, extra, lab, calendar, hosts(), testNow);
    }

    Lab lab = labFrom(R"(
        roles.student = {default = true, max_days = 3, max_ahead_days = 10}
        hosts = [{name = "a", gpus = ["2x A100 80GB"], software = {cuda = "12.4"}},
                 {name = "b", gpus = ["T4 16GB", "A100 80GB"], software = {cuda = "11.8"}}])");
    Calendar calendar;
    QHash<QString, HostSnapshot> snapshots;
};

TEST_F(Finding, MatchesMemoryModelAndCuda)
{
    EXPECT_EQ(find(), "a 0 +0; b 0 +0");
    EXPECT_EQ(find({.cards = {.memoryMib = 86 * 1024}}), "a 0 +0; b 1 +0");
    EXPECT_THAT(find({.cards = {.memoryMib = 87 * 1024}}), Says("no-such-gpu"));
    EXPECT_EQ(find({.cards = {.model = "t4"}}), "b 0 +0");
    EXPECT_EQ(find({.count = 2, .cards = {.cuda = "11"}}), "b 0 1 +0");
}

TEST_F(Finding, AvoidsForAnHourWhatIsInUseFaultyOrUnreachable)
{
    run("Xorg", "a", 1, true);
    run("stranger", "a", 0);
    snapshots["b"].gpus[0].eccUncorrected = 1;
    EXPECT_EQ(find(), "a 1 +0; b 1 +0");
    EXPECT_EQ(find({.from = testNow + 5h}), "a 1 +300; b 1 +300");
    EXPECT_EQ(find({.count = 2, .from = testNow + 59min}), "a 0 1 +60 in-use; b 0 1 +60 faulty");
    snapshots["a"] = HostSnapshot::failed({"timeout", "No answer."});
    EXPECT_EQ(find(), "b 1 +0; a 0 +60 unreachable");
}

TEST_F(Finding, TrustsTheCalendarOnWhenBookedWorkEnds)
{
    book("anna", "a", {0, 1}, -1h, 20min);
    run("anna", "a", 0);
    run("stranger", "a", 1);
    EXPECT_EQ(find({.cards = {.cuda = "12"}}), "a 0 +20");
    EXPECT_EQ(find({.count = 2, .cards = {.cuda = "12"}}), "a 0 1 +60 in-use");
}

TEST_F(Finding, SaysThatAStateIsUnknownWhileItMatters)
{
    snapshots["a"] = HostSnapshot::failed({"offline", "Not contacted."});
    EXPECT_EQ(find(), "b 0 +0; a 0 +0 unknown");
    EXPECT_EQ(find({.from = testNow + 2h}), "a 0 +120; b 0 +120");
}

TEST_F(Finding, DoesNotRecommendWhatIsOutOfOrder)
{
    snapshots["a"] = HostSnapshot::failed({"unreachable", "No route."});
    book("anna", "b", {0, 1}, 0h, 5h);
    const SlotOffers found = SlotSearch(lab, calendar, hosts(), testNow).find({});
    EXPECT_EQ(summary(found), "a 0 +60 unreachable; b 0 +300");
    EXPECT_EQ(found.best(), 1);
}

TEST_F(Finding, KeepsToTheCardsThatTheSiteAssignsToTheCaller)
{
    snapshots["a"].assignment = Assignment{"1", QList{1}};
    EXPECT_EQ(find(), "a 1 +0; b 0 +0");
    EXPECT_EQ(find({.count = 2}), "b 0 1 +0");
    EXPECT_THAT(find({}, "anna"), Says("forbidden"));
    calendar.caller.admin = true;
    EXPECT_EQ(find({}, "anna"), "a 0 +0; b 0 +0");
}

TEST_F(Finding, NamesTheLimitThatKeepsThePersonFromAFreeCard)
{
    calendar.caller.limits.maxHosts = 1;
    book("me", "a", {0}, 0h, 3h);
    const SlotOffers found = SlotSearch(lab, calendar, hosts(), testNow).find({});
    EXPECT_EQ(summary(found), "a 1 +0; b 0 +180");
    EXPECT_EQ(found.offers[0].holdup, "");
    EXPECT_THAT(found.offers[1].holdup, Says("me has a then"));
}

TEST_F(Finding, SaysWhyThereIsNothing)
{
    EXPECT_THAT(find({.count = 3}), Says("too-few-gpus"));
    EXPECT_THAT(find({.length = 96h}), Says("too-long: The student role may book for up to 3 days"));
    book("anna", "a", {0, 1}, 0h, 90 * 24h);
    book("anna", "b", {0, 1}, 0h, 90 * 24h + 1s);
    EXPECT_THAT(find(), Says("too-far: The student role may book up to 10 days ahead"));
    calendar.caller.limits = {};
    EXPECT_EQ(find(), "a 0 +129600");
    EXPECT_THAT(find({.cards = {.model = "T4"}}), Says("booked-out"));
}

TEST_F(Finding, ExtendsUpToTheNextBookingOrTheRolesLimit)
{
    const Booking mine = book("me", "a", {0}, -1h, 1h);
    EXPECT_FALSE(extend(mine, 2h).refusal);
    EXPECT_EQ(extend(mine, 2h).furthest->interval.end, testNow + 71h);
    calendar.caller.limits = {};
    EXPECT_TRUE(extend(mine, 2h).isUnlimited);
    book("anna", "a", {0}, 150min, 9h);
    EXPECT_EQ(extend(mine, 2h).refusal->code, "overlap");
    EXPECT_EQ(extend(mine, 2h).furthest->interval.end, testNow + 150min);
}

TEST_F(Finding, ContinuesOnLikeCardsAndRatherOnTheSameHost)
{
    const Booking mine = book("me", "b", {1}, -1h, 1h);
    const Booking next = book("anna", "b", {1}, 1h, 9h);
    const Extension blocked = extend(mine, 2h);
    EXPECT_FALSE(blocked.furthest);
    EXPECT_EQ(summary(blocked.elsewhere), "a 0 +60; b 1 +540"); // The T4 is too small.
    EXPECT_EQ(blocked.elsewhere.offers[0].booking.title, "thesis");

    calendar.bookings.remove(next.id);
    EXPECT_EQ(summary(extend(mine, 71h).elsewhere), "b 1 +60; a 0 +60"); // Elapsed time does not count to a stretch.
}

TEST_F(Finding, ACoHolderContinuesInTheirOwnName)
{
    Booking shared = book("anna", "a", {1}, -1h, 1h);
    shared.coHolders << "me";
    book("piotr", "a", {1}, 1h, 2h);
    EXPECT_EQ(extend(shared, 1h).elsewhere.offers.at(0).booking.user, "me");
}

TEST_F(Finding, ProposesTheCardsThatOwnWorkUsesUnbooked)
{
    run("s1234", "a", 0);
    run("s1234", "a", 1);
    run("s1234", "b", 0, true);
    run("me", "b", 1); // A namesake.
    const auto workOnHost = [this](int host) { return UnbookedWork::on(hosts()[host], calendar.caller); };
    EXPECT_EQ(workOnHost(0).gpuSlots, QList({0, 1}));
    EXPECT_TRUE(workOnHost(1).gpuSlots.isEmpty());
    EXPECT_EQ(workOnHost(0).proposal(lab, calendar, testNow).interval, Interval({testNow, testNow + 2h}));

    book("anna", "a", {1}, 45min, 5h);
    EXPECT_EQ(workOnHost(0).proposal(lab, calendar, testNow).interval.end, testNow + 45min);
    book("me", "a", {0}, -1h, 1h);
    book("anna", "a", {1}, -1h, 45min);
    EXPECT_TRUE(workOnHost(0).gpuSlots.isEmpty());
    ASSERT_EQ(workOnHost(0).taken.size(), 1);
    EXPECT_EQ(workOnHost(0).taken[0].record.slot, 1);
}

} // namespace
} // namespace gpudesk
