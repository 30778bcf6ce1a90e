#include "core/tensorhive/Site.h"
#include "core/tensorhive/Restrictions.h"
#include "core/tensorhive/Step.h"
#include "tests/testlab/Testing.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace gpudesk::hive {
namespace {

TEST(HiveHosts, AreKnownByNameAddressOrAnUnambiguousStart)
{
    const Lab lab = labFrom(
        R"(hosts = [{name = "apl9.lab"}, {name = "x", ssh = "me@10.0.0.1"}, {name = "d.one"}, {name = "d.two"}])");
    for (const char *name : {"APL9.lab", "apl9", "apl9.lab.example.org"})
        EXPECT_EQ(labNameOf(lab, name), "apl9.lab") << name;
    EXPECT_EQ(labNameOf(lab, "10.0.0.1"), "x");
    for (const char *name : {"apl", "apl9.other", "10.0.0.11", "d", ""})
        EXPECT_EQ(labNameOf(lab, name), std::nullopt) << name;
}

TEST(HiveCards, KeepTheirSlotsWhenOneIsReplaced)
{
    const Lab lab = labFrom(R"(hosts = [{name = "a"}, {name = "unmanaged", gpus = ["T4"]}])");
    const QJsonDocument said = QJsonDocument::fromJson(R"({
        "resources": [{"id": "old", "hostname": "a"}, {"id": "kept", "hostname": "a"}, {"id": "new", "hostname": "a"},
                      {"id": "far", "hostname": "z"}],
        "metrics": {"a": {"CPU": null, "GPU": {"new": {"index": 0, "processes": null}, "kept": {"index": 1}}}, "z": {}}})");
    const Site site = Site::of(
        lab, {{"keeper", 1, true}, said["resources"].toArray(), said["metrics"].toObject(), {}, {}, testNow}, {});
    EXPECT_EQ(site.gpus.presentSlots("a"), (QList{2, 1}));
    EXPECT_EQ(site.describe("old"), "GPU 2 (missing: 2) of a");
    EXPECT_EQ(site.readings["a"].gpus.value(0).utilizationPercent, std::nullopt);
    EXPECT_EQ(site.strangers, QStringList{"z"});
    EXPECT_EQ(site.gpus.presentSlots("unmanaged"), QList{0});
    EXPECT_FALSE(site.permits.knows("unmanaged"));

    // What the host tells the user's own login counts for more, and it may have a card that the server has yet to see.
    const ReportedCards reported{
        {"a", {{0, 0, "T4", "kept", {}, 15360, true, false}, {0, 1, "T4", "newest", {}, {}, true, false}}}};
    const Site reached =
        Site::of(lab, {{"member", 2, false}, said["resources"].toArray(), {}, {}, {}, testNow}, reported);
    EXPECT_EQ(reached.gpus.presentSlots("a"), QList{1});
    EXPECT_EQ(reached.describe("kept"), "GPU 0 of a");
}

TEST(HivePermits, AddUpAndReadTheLastMinuteAsMidnight)
{
    Permits permits;
    permits.grant("a", 0,
                  permitsFor("card", QJsonDocument::fromJson(R"([
        {"id": 1, "isGlobal": true, "startsAt": "2020-01-01T00:00:00+00:00", "endsAt": null,
         "schedules": [{"scheduleDays": ["Monday"], "hourStart": "12:00", "hourEnd": "23:59"}]},
        {"id": 2, "resources": [{"id": "card"}], "startsAt": "2027-01-12T00:00:00+00:00", "endsAt": "2027-01-12T03:00:00+00:00"},
        {"id": 3, "resources": [{"id": "another"}], "startsAt": "2020-01-01T00:00:00+00:00"}])")
                                         .array()));
    EXPECT_EQ(permits.barred("a", 0, {testNow, testNow + 24h}),
              (QList<Interval>{{testNow, testNow + 3h}, {testNow + 18h, testNow + 24h}}));
}

TEST(HiveSteps, ComeInAnOrderInWhichNoRowOverlapsAnother)
{
    constexpr int places = 8;
    for (quint32 seed = 0; seed < 300; ++seed) {
        QRandomGenerator random(seed);
        const auto someRows = [&random] {
            QList<Row> rows;
            for (int place = 0; place < places; ++place)
                rows.append({.card = QString::number(place % 2),
                             .interval = {testNow + place / 2 * 1h, testNow + (place / 2 + 1) * 1h}});
            std::shuffle(rows.begin(), rows.end(), random);
            return rows.mid(0, random.bounded(places + 1));
        };
        QList<Row> rows = someRows();
        const QList<Row> target = someRows();
        for (const Step &step : inWorkableOrder(stepsBetween(rows, target, 0))) {
            ASSERT_TRUE(!step.before || rows.removeOne(*step.before)) << seed;
            ASSERT_FALSE(step.after && rows.contains(*step.after)) << seed;
            if (step.after)
                rows << *step.after;
        }
        EXPECT_TRUE(std::ranges::is_permutation(rows, target)) << seed;
    }
}

} // namespace
} // namespace gpudesk::hive
