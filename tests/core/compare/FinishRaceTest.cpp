#include "core/compare/FinishRace.h"

#include "tests/testlab/Testing.h"

namespace gpudesk {
namespace {

/// The A100 is four times as fast as the T4, and nobody has measured the K80.
struct Race : testing::Test
{
    Race()
    {
        calendar.caller = personIn(lab, "me", {});
        ranking.problem.workload = "matmul";
        for (const LabHost &host : std::as_const(lab.hosts)) {
            calendar.gpus.set(host.name, matchCards({}, cardsOf(host.gpus)));
            for (const GpuRecord &card : calendar.gpus.of(host.name)) {
                Standing &standing = ranking.standings.emplaceBack(Standing{host.name, card});
                if (card.name != "K80")
                    standing.result.emplace().rate = card.name == "T4" ? 1 : 4;
            }
        }
    }

    void take(const QString &host, int gpu, Seconds until)
    {
        calendar.bookings.add({host + QString::number(gpu), 1, "anna", host, {gpu}, {testNow, testNow + until}, {}});
    }

    /// "slow 0 0–8 *", in hours from now. The star finishes first, and a question mark is not measured.
    QString run(Seconds onT4, int count = 1) const
    {
        QList<HostOverview> hosts;
        for (const LabHost &host : lab.hosts)
            hosts << HostOverview::of(host, snapshots.value(host.name), calendar, testNow);
        const SlotSearch search(lab, calendar, hosts, testNow);
        QStringList lines;
        for (const Slot &slot : must(FinishRace::against(ranking, "t4")).run(search, {count, onT4}).offers) {
            const Booking &booking = slot.booking;
            lines << QString("%1 %2 %3–%4%5")
                         .arg(booking.host)
                         .arg(booking.gpuSlots.last())
                         .arg((booking.interval.start - testNow) / 1h)
                         .arg((booking.interval.end - testNow) / 1h)
                         .arg(slot.finishesFirst                            ? " *"
                              : slot.estimate == Slot::Estimate::Unmeasured ? " ?"
                                                                            : "");
        }
        return lines.join("; ");
    }

    Lab lab = labFrom(R"(
        roles.student = {default = true, max_days = 3}
        hosts = [{name = "slow", gpus = ["T4"]}, {name = "mixed", gpus = ["T4", "A100"]},
                 {name = "old", gpus = ["K80", "T4"]}])");
    Calendar calendar;
    Ranking ranking;
    QHash<QString, HostSnapshot> snapshots;
};

TEST_F(Race, TheSlowerCardNowWinsShortWorkAndTheFasterOneLaterWinsLongWork)
{
    take("mixed", 1, 24h);
    EXPECT_EQ(run(8h), "slow 0 0–8 *; mixed 0 0–8; old 1 0–8");
    EXPECT_EQ(run(48h), "slow 0 0–48; old 1 0–48; mixed 1 24–36 *");
}

TEST_F(Race, SeveralCardsGoAtThePaceOfTheSlowestAndNoneIsGuessed)
{
    EXPECT_EQ(run(8h, 2), "mixed 1 0–8 *; old 1 0–8 ?");
}

TEST_F(Race, OnlyAFastCardFitsLongWorkIntoTheRolesLimit)
{
    EXPECT_EQ(run(100h), "mixed 1 0–25 *");
}

TEST_F(Race, AnUnmeasuredCardStandsInWhereTheMeasuredOnesHaveNoSlot)
{
    take("old", 1, 100 * 24h);
    EXPECT_EQ(run(8h), "slow 0 0–8; mixed 1 0–2 *; old 0 0–8 ?");
}

TEST_F(Race, AnUnreachableHostFinishesNothing)
{
    snapshots["mixed"] = HostSnapshot::failed({"unreachable", "No route."});
    EXPECT_EQ(run(8h), "slow 0 0–8 *; old 1 0–8; mixed 1 1–3");
}

TEST_F(Race, TheReferenceIsAMeasuredModelOrCard)
{
    EXPECT_THAT(must(FinishRace::against(ranking, {})).describe(2h), Says("2 h on the A100"));
    EXPECT_THAT(must(FinishRace::against(ranking, "old:1")).describe(2h), Says("on the T4"));
    EXPECT_THAT(outcomeOf(FinishRace::against(ranking, "K80")), Says("Choose from: A100, T4."));
}

} // namespace
} // namespace gpudesk
