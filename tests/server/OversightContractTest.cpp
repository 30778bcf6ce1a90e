#include "core/client/ServerOversight.h"
#include "tests/testlab/SampleWatch.h"
#include "tests/testlab/TestServer.h"

#include <QSignalSpy>

namespace gpudesk {
namespace {

/// The real server, on the sample's records.
struct ServedSample
{
    explicit ServedSample(const QString &administrator) : server(SampleWatch::labFile(administrator))
    {
        server.stop();
        SampleWatch().writeTo(server.dataFolder());
        server.start();
    }

    TestServer server;
    std::unique_ptr<WireLink> link = server.link();
    ServerOversight oversight{*link};
};

struct OversightContract : testing::TestWithParam<const char *>
{
    OversightContract()
    {
        if (GetParam() == QString("Server")) {
            oversight = &served.emplace("alice").oversight;
            return;
        }
        sample.writeTo(folder.path());
        recorded = must(RecordedOversight::open(folder.filePath("watch.sqlite"), lab, clock, ledger));
        oversight = recorded.get();
    }

    Ban banFor(const QString &user, const QString &reason, Seconds length = 24h) const
    {
        return {user, reason, {clock.now(), clock.now() + length}, "alice"};
    }

    SampleWatch sample;
    QTemporaryDir folder;
    Lab lab = labFrom(SampleWatch::labFile());
    SystemClock clock;
    EmbeddedLedger ledger{folder.filePath("ledger.sqlite"), lab, clock, "alice"};
    std::unique_ptr<RecordedOversight> recorded;
    std::optional<ServedSample> served;
    Oversight *oversight = nullptr;
};

TEST_P(OversightContract, FindsIncidents)
{
    const QList<Incident> &all = sample.incidents;
    EXPECT_EQ(must(oversight->incidents({})), all);
    EXPECT_EQ(must(oversight->incidents({.user = "alice"})), all.first(2));
    EXPECT_EQ(must(oversight->incidents({.user = "bob", .host = "gpu"})), all.last(1));
    EXPECT_EQ(must(oversight->incidents({.period = Interval::from(sample.start + 1h)})), all.last(1));
    EXPECT_EQ(must(oversight->incidents({.period = {Instant::min(), sample.start + 11min}})), all.last(2));
    EXPECT_EQ(must(oversight->incidents({.limit = 1})), all.first(1));
    EXPECT_THAT(must(oversight->incidents({.host = "other"})), testing::IsEmpty());
    EXPECT_THAT(must(oversight->incidents({.onlyOpen = true})), testing::IsEmpty());
}

TEST_P(OversightContract, SumsUsage)
{
    const QDate june(2025, 6, 1);
    const UsageRow ofBob{"bob", "gpu", june, 0, 0, 0, 2};
    EXPECT_EQ(must(oversight->usage({})), (QList<UsageRow>{{"alice", "gpu", june, 4, 1, 1, 0}, ofBob}));
    EXPECT_EQ(must(oversight->usage({"bob", "gpu", june, june})), QList{ofBob});
    EXPECT_THAT(must(oversight->usage({.firstMonth = june.addMonths(1)})), testing::IsEmpty());
    EXPECT_THAT(must(oversight->usage({.lastMonth = june.addMonths(-1)})), testing::IsEmpty());
}

TEST_P(OversightContract, TracesEachCardInBoundedSteps)
{
    constexpr qint8 unseen = UseTrace::unobserved;
    EXPECT_EQ(must(oversight->traces({sample.start, sample.start + 4h}, 1h)),
              (QList<UseTrace>{{"gpu", 0, sample.start, 1h, {90, 0, 0, unseen}},
                               {"gpu", 1, sample.start, 1h, {50, 50, unseen, unseen}}}));
    const QList<UseTrace> endless = must(oversight->traces({Instant::min(), Instant::max()}, 0s));
    ASSERT_EQ(endless.size(), 2);
    EXPECT_LE(endless.first().percent.size(), Oversight::mostSteps);
}

TEST_P(OversightContract, BansAndUnbansAndSaysSo)
{
    EXPECT_EQ(must(oversight->bans()), QList{sample.oldBan});
    QSignalSpy changes(oversight, &Oversight::changed);
    const Ban wanted = banFor("carol", "Zajęła cudze GPU");
    const Ban imposed = must(oversight->ban(wanted));
    EXPECT_EQ(imposed, (Ban{"carol", wanted.reason, {imposed.period.start, wanted.period.end}, "alice"}));
    EXPECT_TRUE(eventually([&] { return !changes.isEmpty(); }));
    EXPECT_EQ(must(oversight->bans()), (QList{imposed, sample.oldBan}));

    const Ban lifted = must(oversight->unban("carol", "alice"));
    EXPECT_EQ(lifted.liftedBy, "alice");
    EXPECT_LE(lifted.period.end, clock.now());
    EXPECT_THAT(outcomeOf(await(oversight->unban("carol", "alice"))), Says("not-found"));
}

TEST_P(OversightContract, RefusesABadBan)
{
    for (const Ban &bad : {banFor("-rf", "Why"), banFor("bob", " "), banFor("bob", QString(501, 'x')),
                           banFor("bob", "Why", -1h), banFor("bob", "Why", std::chrono::years(11))})
        EXPECT_THAT(outcomeOf(await(oversight->ban(bad))), Says("bad-arguments"));
    EXPECT_EQ(must(oversight->bans()), QList{sample.oldBan});
}

INSTANTIATE_TEST_SUITE_P(All, OversightContract, testing::Values("Recorded", "Server"),
                         [](const auto &which) { return which.param; });

TEST(WatchCalls, ShowOthersOnlyTheirOwnAndTheTraces)
{
    const SampleWatch sample;
    ServedSample served("dave");
    Oversight &oversight = served.oversight;
    EXPECT_EQ(must(oversight.incidents({})), QList{sample.incidents[1]});
    EXPECT_THAT(must(oversight.usage({})), testing::ElementsAre(testing::Field(&UsageRow::user, "alice")));
    EXPECT_THAT(must(oversight.bans()), testing::IsEmpty());
    EXPECT_EQ(must(oversight.traces({sample.start, sample.start + 4h}, 1h)).size(), 2);

    EXPECT_THAT(outcomeOf(await(oversight.incidents({.user = "bob"}))), Says("forbidden"));
    EXPECT_THAT(outcomeOf(await(oversight.usage({.user = "bob"}))), Says("forbidden"));
    const Ban wanted{"bob", "Why", {{}, SystemClock().now() + 1h}, "dave"};
    EXPECT_THAT(outcomeOf(await(oversight.ban(wanted))), Says("forbidden"));
    EXPECT_THAT(outcomeOf(await(oversight.unban("bob", "dave"))), Says("forbidden"));
}

TEST(WatchCalls, NameTheCallerAndCheckTheirParameters)
{
    const TestServer server(SampleWatch::labFile());
    const std::unique_ptr<WireLink> link = server.link();
    const QJsonObject forged{{"user", "bob"},
                             {"reason", "Why"},
                             {"end", formatIso(SystemClock().now() + 1h)},
                             {"imposed_by", "dave"},
                             {"lifted_by", "dave"}};
    EXPECT_EQ(must(link->call("watch.ban", forged)).value("ban")["imposed_by"], "alice");
    EXPECT_EQ(must(link->call("watch.unban", forged)).value("ban")["lifted_by"], "alice");

    const QList<std::pair<QString, QJsonObject>> calls{
        {"watch.incidents", {{"limit", 5001}}},
        {"watch.usage", {{"first_month", "2027-13"}}},
        {"watch.traces", {{"start", "2027-01-11T09:00:00Z"}, {"step_s", 0}}},
        {"watch.ban", {{"user", "bob"}, {"reason", "Why"}}},
        {"watch.unban", {}}};
    for (const auto &[method, parameters] : calls)
        EXPECT_THAT(outcomeOf(await(link->call(method, parameters))), Says("bad-parameters"));
}

} // namespace
} // namespace gpudesk
