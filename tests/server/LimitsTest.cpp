#include "core/client/WireLink.h"
#include "core/protocol/Bookings.h"
#include "core/protocol/UnixSocket.h"
#include "core/server/Dispatcher.h"
#include "core/server/Listener.h"
#include "tests/server/RawClient.h"

#include <QSemaphore>
#include <QTemporaryDir>

#include <poll.h>

namespace gpudesk {
namespace {

/// Answers at once, at length, or when the test says so.
class ProbingService final : public Service
{
public:
    QList<Method> methods() override
    {
        const auto echo = [](const Request &request) { return request.parameters; };
        const auto mebibyte = [](const Request &) { return QJsonObject{{"text", QString(1 << 20, 'x')}}; };
        const auto hold = [this](const Request &) { return held.emplaceBack().reply(); };
        return {{"echo", Method::Access::Anybody, echo},
                {"mebibyte", Method::Access::Anybody, mebibyte},
                {"hold", Method::Access::Anybody, hold},
                {"listen", Method::Access::Anybody, echo, "news"},
                {"eavesdrop", Method::Access::Administrators, echo, "news"}};
    }

    QList<Promise<QJsonObject>> held;
};

class ServerLimit : public testing::Test
{
protected:
    void listen()
    {
        dispatcher.resume(directory, {&service});
        listener = must(Listener::open(path, dispatcher, limits));
    }

    Descriptor dial() const { return must(connectToSocket(path)); }

    static QByteArray callsOf(const QString &method, int count)
    {
        QByteArray lines = RawClient::hello;
        for (int id = 1; id <= count; ++id)
            lines += protocol::encode(protocol::Call{id, method});
        return lines;
    }

    QString farewellTo(const QByteArray &bytes) const
    {
        RawClient client(dial());
        client.send(bytes);
        return client.farewell();
    }

    /// Sends that and reads nothing. Returns whether the server hangs up.
    bool dropsDeafClient(const QByteArray &bytes) const
    {
        const Descriptor deaf = dial();
        pollfd hangup{deaf.get(), 0, 0};
        return write(deaf.get(), bytes.data(), bytes.size()) == bytes.size()
               && eventually([&] { return poll(&hangup, 1, 0) == 1; });
    }

    QTemporaryDir folder{"/tmp/gpudesk-limits-XXXXXX"};
    QString path = folder.filePath("socket");
    Lab lab;
    Directory directory{lab, {.nameOf = [](uid_t) { return QString("bob"); }, .patience = 2min}};
    ProbingService service;
    Dispatcher dispatcher;
    ServerLimits limits{.greeting = 2min};
    std::unique_ptr<Listener> listener;
    WireLink link{{std::nullopt, path}, {}, {.answer = 2min, .ping = 2min}};
};

TEST_F(ServerLimit, WhatIsNoMessageEndsOnlyItsConnection)
{
    listen();
    must(link.call("echo"));
    for (const char *line :
         {"GET / HTTP/1.1", "[]", "{}", R"({"id":-1,"method":"echo"})", R"({"id":"1","method":"echo"})",
          R"({"id":1,"method":"echo","params":[]})", "{\"id\":1,\"method\":\"\xff\"}"}) {
        EXPECT_THAT(farewellTo(RawClient::hello + line + '\n'), Says("bad-message")) << line;
    }
    EXPECT_THAT(outcomeOf(await(link.call("unheard-of"))), Says("unknown-method"));
    EXPECT_TRUE(link.isConnected());
}

TEST_F(ServerLimit, GreetingComesFirstAndNamesAVersionThatItSpeaks)
{
    listen();
    const auto greeting = [](int version) {
        return protocol::encode(protocol::Call{0, "hello", {{"version", version}}});
    };
    EXPECT_THAT(farewellTo(protocol::encode(protocol::Call{1, "echo"})), Says("no-hello"));
    EXPECT_THAT(farewellTo(greeting(0)), Says("Update gpudesk."));
    EXPECT_THAT(farewellTo(greeting(2)), Says("update gpudesk-server"));
}

TEST_F(ServerLimit, TimeToGreet)
{
    limits.greeting = 20ms;
    listen();
    EXPECT_THAT(farewellTo("\n{"), Says("no-hello"));
}

TEST_F(ServerLimit, Silence)
{
    limits.silence = 20ms;
    listen();
    EXPECT_THAT(farewellTo(RawClient::hello), Says("silent"));
}

TEST_F(ServerLimit, SizeDepthAndValues)
{
    const auto echoOf = [](const QByteArray &value) {
        return RawClient::hello + R"({"id":1,"method":"echo","params":{"a":)" + value + "}}\n";
    };
    const auto nested = [](int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
    listen();
    for (const QByteArray &allowed : {nested(protocol::deepestNesting - 2), QByteArray(R"("\")" + nested(99) + '"')}) {
        RawClient client(dial());
        client.send(echoOf(allowed));
        EXPECT_EQ(client.outcome(1), "ok");
    }
    EXPECT_THAT(farewellTo(echoOf(nested(protocol::deepestNesting - 1))), Says("too-large"));
    EXPECT_THAT(farewellTo(echoOf('[' + QByteArray("0,").repeated(protocol::mostValues) + "0]")), Says("too-large"));
    EXPECT_THAT(farewellTo(QByteArray((protocol::callLimitMib << 20) + 1, ' ')), Says("16 MiB"));
    EXPECT_THAT(outcomeOf(await(link.call("echo", {{"a", QString(16 << 20, 'x')}}))), Says("too-large"));
}

TEST_F(ServerLimit, TheLargestImportPassesBothWays)
{
    listen();
    Booking booking;
    booking.user = "somebody";
    booking.host = "des01.example.org";
    booking.gpuSlots = {0, 1, 2, 3, 4, 5, 6, 7};
    booking.interval = {testNow, testNow + 1h};
    booking.title = QString(Booking::longestTitle, QChar(u'ż'));
    const QJsonObject batch =
        protocol::batchToJson(Batch::of(Change::Action::Book, QList<Booking>(Batch::mostChanges, booking)));
    EXPECT_EQ(must(link.call("echo", batch))["changes"].toArray().size(), Batch::mostChanges);
}

TEST_F(ServerLimit, RateOutlastsTheConnection)
{
    limits.callsInABurst = 20;
    limits.callsPerSecond = 0.0001;
    listen();
    RawClient modest(dial());
    modest.send(callsOf("echo", 10));
    EXPECT_EQ(modest.outcome(10), "ok");
    EXPECT_THAT(farewellTo(callsOf("ping", 10)), Says("too-fast"));
    EXPECT_THAT(farewellTo({}), Says("too-fast"));
}

TEST_F(ServerLimit, ConnectionsOfOneUser)
{
    limits.connectionsPerUser = 1;
    listen();
    must(link.call("echo"));
    EXPECT_THAT(farewellTo(RawClient::hello), Says("too-many-connections"));
    EXPECT_EQ(outcomeOf(await(link.call("echo"))), "ok");
}

TEST_F(ServerLimit, ConnectionsInAllAreGivenBack)
{
    limits.connections = 1;
    limits.connectionsPerUser = 1;
    listen();
    {
        RawClient first(dial());
        first.send(RawClient::hello);
        EXPECT_EQ(first.outcome(0), "ok");
        EXPECT_THAT(farewellTo(RawClient::hello), Says("server-full"));
    }
    EXPECT_TRUE(eventually([&] { return bool(await(link.call("echo"))); }));
}

TEST_F(ServerLimit, UnansweredRequests)
{
    listen();
    EXPECT_THAT(farewellTo(callsOf("hold", limits.unanswered + 1)), Says("too-many-requests"));
}

TEST_F(ServerLimit, ALinkKeepsWithinItByItself)
{
    listen();
    QList<Reply<QJsonObject>> replies;
    for (int i = 0; i < 2 * limits.unanswered; ++i)
        replies << link.call("echo", {{"n", i}});
    EXPECT_EQ(must(whenAll(&link, replies)).last()["n"].toInt(), 2 * limits.unanswered - 1);
}

TEST_F(ServerLimit, AUserHasOnlySoManyTurns)
{
    limits.turnsPerUser = 2;
    listen();
    RawClient client(dial());
    client.send(callsOf("hold", 3) + protocol::encode(protocol::Call{4, "ping"}));
    EXPECT_EQ(client.outcome(4), "ok");
    ASSERT_TRUE(eventually([&] { return service.held.size() >= 2; }));
    must(dispatcher.answer(getuid() + 1, {1, "echo"}, {}));
    EXPECT_EQ(service.held.size(), 2);
    service.held.first().resolve(QJsonObject());
    EXPECT_TRUE(eventually([&] { return service.held.size() == 3; }));
}

TEST_F(ServerLimit, LongAnswersMakeTheirAskerWait)
{
    limits.answerBytesPerSecond = 1000;
    listen();
    must(link.call("mebibyte"));
    link.call("hold");
    must(link.call("ping"));
    must(dispatcher.answer(getuid(), {1, "echo"}, {})); // It would have come after the other.
    EXPECT_TRUE(service.held.isEmpty());
    EXPECT_TRUE(link.isConnected());
}

TEST_F(ServerLimit, AClientThatStopsReading)
{
    limits.notReading = 50ms;
    listen();
    EXPECT_TRUE(dropsDeafClient(callsOf("mebibyte", 8)));
}

TEST_F(ServerLimit, UnreadAnswers)
{
    limits.notReading = 1h;
    limits.heldBytesPerUser = 4 << 20;
    listen();
    EXPECT_TRUE(dropsDeafClient(callsOf("mebibyte", 16)));
    for (int i = 0; i < 8; ++i)
        EXPECT_EQ(outcomeOf(await(link.call("mebibyte"))), "ok");
}

using Dispatch = ServerLimit;

TEST_F(Dispatch, EventsGoOnlyToThoseWhoMaySubscribe)
{
    listen();
    QStringList heard;
    QObject::connect(&link, &ServerLink::eventReceived, [&](const QString &name) { heard << name; });
    EXPECT_THAT(outcomeOf(await(link.call("eavesdrop"))), Says("forbidden"));
    emit service.announced("news", {});
    must(link.call("listen"));
    emit service.announced("gossip", {});
    emit service.announced("news", {});
    must(link.call("echo"));
    EXPECT_EQ(heard, QStringList{"news"});
}

TEST_F(Dispatch, APauseWaitsForCallsUnderWayAndKeepsNewOnes)
{
    listen();
    const Reply<QJsonObject> before = link.call("hold");
    ASSERT_TRUE(eventually([&] { return !service.held.isEmpty(); }));
    const Reply<> paused = dispatcher.pause(1h);
    const Reply<QJsonObject> during = link.call("hold");
    must(link.call("ping"));
    service.held.first().resolve(QJsonObject());
    must(paused);
    EXPECT_EQ(outcomeOf(await(before)), "ok");
    EXPECT_EQ(service.held.size(), 1);

    ProbingService next;
    dispatcher.resume(directory, {&next});
    ASSERT_TRUE(eventually([&] { return !next.held.isEmpty(); }));
    must(dispatcher.pause(1ms));
    EXPECT_THAT(outcomeOf(await(during)), Says("reply-lost"));
}

TEST_F(Dispatch, ALinkGivesUpOnACallWithoutRepeatingIt)
{
    listen();
    WireLink hasty({std::nullopt, path}, {}, {.answer = 500ms, .ping = 2min});
    EXPECT_THAT(outcomeOf(await(hasty.call("hold"))), Says("reply-lost"));
    EXPECT_TRUE(eventually([&] { return bool(await(hasty.call("echo"))); }));
    EXPECT_EQ(service.held.size(), 1);
}

TEST(ServerDirectory, ASlowLookUpDelaysNobodyElse)
{
    const Lab lab = labFrom("[roles.staff]\ngroups = ['staff']\nadmin = true");
    const auto gate = std::make_shared<QSemaphore>();
    const auto nameOf = [gate](uid_t id) -> std::optional<QString> {
        if (id == 1)
            gate->acquire();
        return id == 3 ? std::nullopt : std::optional(QString("user%1").arg(id));
    };
    const auto groupsOf = [](const QString &name) { return QStringList{name == "user2" ? "staff" : "sudo"}; };
    Directory directory(lab, {nameOf, groupsOf, 2min});
    directory.setBans([](const QString &user) {
        return user == "user1" ? std::optional(Ban{user, "", {}}) : std::nullopt;
    });

    QList<Reply<Person>> slow;
    for (int i = 0; i < 100; ++i)
        slow << directory.personWithId(1);
    EXPECT_TRUE(must(directory.personWithId(2)).admin);
    EXPECT_THAT(outcomeOf(await(directory.personWithId(3))), AllOf(Says("unknown-user"), Says("user id 3")));
    EXPECT_FALSE(must(directory.personWithId(0)).admin);
    gate->release();
    EXPECT_TRUE(must(slow.last()).ban);

    Directory impatient(lab, {nameOf, groupsOf, 10ms});
    EXPECT_THAT(outcomeOf(await(impatient.personWithId(1))), Says("directory-slow"));
    gate->release();
    EXPECT_TRUE(eventually([&] { return bool(await(impatient.personWithId(1))); }));
}

TEST(ServerDirectory, NamesThatSomebodyMakesUpKeepNoCallerOut)
{
    const Lab lab = labFrom("");
    const auto gate = std::make_shared<QSemaphore>();
    const auto groupsOf = [gate](const QString &name) {
        if (name != "caller")
            gate->acquire();
        return QStringList();
    };
    Directory directory(lab, {[](uid_t) { return std::optional<QString>("caller"); }, groupsOf, 30s});
    constexpr int names = 100;
    for (int i = 0; i < names; ++i)
        directory.personNamed(QString("nobody%1").arg(i));
    EXPECT_TRUE(await(directory.personWithId(1)));
    gate->release(names);
}

} // namespace
} // namespace gpudesk
