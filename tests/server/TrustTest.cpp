#include "core/protocol/Bookings.h"
#include "tests/server/RawClient.h"
#include "tests/testlab/TestGateway.h"

namespace gpudesk {
namespace {

const QString trustLab = R"(
[roles.admins]
users = ["dave"]
admin = true
[roles.students]
groups = ["students"]
max_days = 1
[[hosts]]
name = "gpu1"
ssh = "gpu1"
gpus = ["RTX 4090 24GB", "RTX 4090 24GB"]
)";

/// Any other method must be refused. Before adding one here, make sure that it acts only for its caller.
const QStringList methodsForAnybody{"hosts.read",     "hosts.retry", "hosts.subscribe", "lab.read",     "ledger.apply",
                                    "ledger.edition", "ledger.find", "ledger.follow",   "ledger.log",   "ledger.person",
                                    "ledger.read",    "watch.bans",  "watch.incidents", "watch.traces", "watch.usage"};

/// With every field that might be taken for the caller's name or rights.
QJsonObject claimingToBe(const QString &user, QJsonObject parameters = {})
{
    const QJsonObject person{{"name", user}, {"admin", true}, {"groups", QJsonArray{"staff"}}};
    for (const char *key : {"user", "name", "as", "login", "imposed_by", "lifted_by"})
        parameters[key] = user;
    parameters["caller"] = person;
    parameters["person"] = person;
    parameters["admin"] = true;
    parameters["uid"] = int(TestServer::idOf(user));
    return parameters;
}

void expectNoPowersOf(ServerLink &link)
{
    const QJsonArray methods = must(link.call("hello", claimingToBe("dave")))["methods"].toArray();
    EXPECT_TRUE(methods.contains("ledger.apply"));
    for (const auto &method : methods) {
        const Result<QJsonObject> answer = await(link.call(method.toString(), claimingToBe("dave")));
        if (!methodsForAnybody.contains(method.toString())) {
            EXPECT_THAT(outcomeOf(answer), Says("forbidden")) << qPrintable(method.toString());
        }
    }
    EXPECT_FALSE(must(link.call("hello"))["admin"].toBool());
}

TEST(ServerTrust, OnlyTheLabFileMakesAnAdministrator)
{
    const TestServer server(trustLab); // Alice owns the server, and may be root.
    expectNoPowersOf(*server.link());
}

class SeveralAccounts : public testing::Test
{
protected:
    void SetUp() override
    {
        if (geteuid() != 0)
            GTEST_SKIP() << "Only root can run an sshd that logs in several users.";
        server.emplace(trustLab);
        gateway.emplace(*server);
        bob = gateway->linkAs("bob");
        carol = gateway->linkAs("carol");
        dave = gateway->linkAs("dave");
    }

    static Booking tomorrow(int slot, const QString &user = {})
    {
        Booking booking;
        booking.user = user;
        booking.host = "gpu1";
        booking.gpuSlots = {slot};
        booking.interval.start = SystemClock().now() + 24h;
        booking.interval.end = booking.interval.start + 1h;
        return booking;
    }

    static Result<Booking> attempt(ServerLink &link, Change::Action action, const Booking &booking,
                                   QJsonObject extras = claimingToBe("dave"))
    {
        extras["changes"] = protocol::batchToJson(Batch::of(action, {booking}))["changes"];
        const Result<QJsonObject> answer = await(link.call("ledger.apply", extras));
        if (!answer)
            return answer.error();
        const Verdict verdict = protocol::outcomeFrom(protocol::Fields(*answer)).verdicts.value(0);
        return verdict.refusal ? Result<Booking>(*verdict.refusal) : verdict.booking;
    }

    QList<Booking> stored() const
    {
        const QJsonObject calendar = must(dave->call("ledger.read", {{"start", "2000-01-01T00:00:00Z"}}));
        return protocol::newsFrom(protocol::Fields(calendar)).bookings;
    }

    std::optional<TestServer> server;
    std::optional<TestGateway> gateway;
    std::unique_ptr<WireLink> bob;
    std::unique_ptr<WireLink> carol;
    std::unique_ptr<WireLink> dave;
};

TEST_F(SeveralAccounts, EachIsWhoTheyLoggedInAs)
{
    EXPECT_EQ(must(bob->call("hello", claimingToBe("dave")))["user"].toString(), "bob");
    EXPECT_EQ(must(carol->call("hello", claimingToBe("bob")))["user"].toString(), "carol");
    EXPECT_EQ(must(attempt(*bob, Change::Action::Book, tomorrow(0))).user, "bob");
    EXPECT_THAT(outcomeOf(attempt(*bob, Change::Action::Book, tomorrow(1, "carol"))), Says("forbidden"));

    Booking beyondHisRole = tomorrow(1);
    beyondHisRole.interval.end += 48h;
    EXPECT_THAT(outcomeOf(attempt(*bob, Change::Action::Book, beyondHisRole)), Says("too-long"));
    for (const Booking::Kind kind : {Booking::Kind::Class, Booking::Kind::Maintenance}) {
        Booking special = tomorrow(1);
        special.kind = kind;
        EXPECT_THAT(outcomeOf(attempt(*bob, Change::Action::Book, special)), Says("forbidden"));
    }
    EXPECT_EQ(must(attempt(*dave, Change::Action::Book, tomorrow(1, "carol"))).user, "carol");
    EXPECT_EQ(stored().size(), 2);
}

TEST_F(SeveralAccounts, NobodyChangesAnothersBooking)
{
    using enum Change::Action;
    const Booking hers = must(attempt(*carol, Book, tomorrow(0), {{"key", "hers"}}));
    Booking claimed = hers;
    claimed.user = "bob";
    Booking shared = hers;
    shared.coHolders = QStringList{"bob"};
    for (const Change::Action action : {Amend, Release, Cancel, Restore}) {
        for (const Booking &forged : {hers, claimed, shared})
            EXPECT_THAT(outcomeOf(attempt(*bob, action, forged)), Says("forbidden")) << qPrintable(actionCode(action));
    }
    // Neither her booking's id nor her request's key leads to what is hers.
    claimed.gpuSlots = {1};
    const Booking his = must(attempt(*bob, Book, claimed, {{"key", "hers"}}));
    EXPECT_NE(his.id, hers.id);
    EXPECT_THAT(stored(), testing::UnorderedElementsAre(hers, his));

    const Booking cancelled = must(attempt(*dave, Cancel, hers));
    EXPECT_THAT(outcomeOf(attempt(*bob, Restore, cancelled)), Says("forbidden"));
    EXPECT_EQ(outcomeOf(attempt(*carol, Restore, cancelled)), "ok");
}

TEST_F(SeveralAccounts, OnlyAdministratorsUseTheirMethods)
{
    expectNoPowersOf(*bob);
    for (const auto &method : must(dave->call("hello"))["methods"].toArray())
        EXPECT_THAT(outcomeOf(await(dave->call(method.toString()))), Not(Says("forbidden")));
}

TEST_F(SeveralAccounts, AnIdWithoutANameIsRefused)
{
    RawClient nameless(server->connectAs(61999));
    EXPECT_THAT(nameless.farewell(), AllOf(Says("unknown-user"), Says("61999")));
}

TEST_F(SeveralAccounts, OneUsersExcessCostsOthersNothing)
{
    must(carol->call("ping"));
    std::deque<RawClient> hoard;
    for (int i = 0; i <= 64; ++i)
        hoard.emplace_back(server->connectAs(TestServer::idOf("bob"))).send(RawClient::hello);
    EXPECT_THAT(hoard.back().farewell(), Says("too-many-connections"));
    hoard.front().send(QByteArray(1 << 20, '\n'));
    EXPECT_THAT(hoard.front().farewell(), Says("too-fast"));

    EXPECT_EQ(outcomeOf(attempt(*carol, Change::Action::Book, tomorrow(0))), "ok");
    EXPECT_EQ(stored().size(), 1);
    EXPECT_THAT(server->log(), Says("Cut off the user id 61001"));
}

} // namespace
} // namespace gpudesk
