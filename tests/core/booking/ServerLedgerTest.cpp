#include "core/client/ServerLedger.h"
#include "core/booking/LiveCalendar.h"
#include "core/demo/Demo.h"
#include "core/oversight/RecordedOversight.h"
#include "core/watch/SlotSearch.h"
#include "tests/testlab/ServedCalendar.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace gpudesk {
namespace {

/// Stands between one user and the server, and loses what the test wants lost.
class LossyRelay final : public ServerLink
{
public:
    explicit LossyRelay(const QString &user) : m_user(ServedCalendar::idOf(user)) {}

    QString name() const override { return "gateway"; }
    bool isConnected() const override { return m_dispatcher != nullptr; }

    Reply<QJsonObject> call(const QString &method, const QJsonObject &parameters) override
    {
        if (!m_dispatcher)
            return away();
        calls << method;
        const Promise<QJsonObject> promise;
        const auto subscribe = [this](const QString &) { m_isSubscribed = true; };
        m_dispatcher->answer(m_user, {1, method, parameters}, subscribe)
            .then(this, [=, this](const Result<QJsonObject> &said) {
                heard += said ? QJsonDocument(*said).toJson() : QByteArray();
                const bool isLost = method == "ledger.apply" && repliesToLose-- > 0;
                promise.resolve(isLost ? Error{"reply-lost", "Lost."} : said);
            });
        return promise.reply();
    }

    void join(Dispatcher &dispatcher)
    {
        m_dispatcher = &dispatcher;
        connect(&dispatcher, &Dispatcher::announced, this, [this](const QString &event, const QJsonObject &data) {
            heard += QJsonDocument(data).toJson();
            if (m_isSubscribed && eventsToLose-- <= 0)
                emit eventReceived(event, data);
        });
        emit connected();
    }

    void part()
    {
        std::exchange(m_dispatcher, nullptr)->disconnect(this);
        m_isSubscribed = false;
        emit disconnected(away());
    }

    int repliesToLose = 0;
    int eventsToLose = 0;
    QStringList calls;
    QByteArray heard;

private:
    static Error away() { return {"server-away", "Cannot reach gateway."}; }

    uid_t m_user;
    Dispatcher *m_dispatcher = nullptr;
    bool m_isSubscribed = false;
};

struct LedgerDesktop
{
    LedgerDesktop(const QString &user, ServedCalendar &server, const Clock &clock, const QString &keptPath,
                  Seconds patience)
        : relay(user), ledger(relay, clock, keptPath, patience)
    {
        relay.join(server.dispatcher);
    }

    Calendar present() { return must(ledger.read(Interval::from(testNow))); }

    LossyRelay relay;
    ServerLedger ledger;
};

struct SharedLedger : testing::Test
{
    std::unique_ptr<LedgerDesktop> desktopOf(const QString &user, Seconds patience = 10min)
    {
        return std::make_unique<LedgerDesktop>(user, *server, clock, folder.filePath(user + ".json"), patience);
    }

    static Booking hour(int slot, int hoursAhead = 1)
    {
        return {{}, 0, {}, "a", {slot}, {testNow + hoursAhead * 1h, testNow + (hoursAhead + 1) * 1h}, "Thesis"};
    }

    Result<QJsonObject> ask(const QString &user, const QString &method, const QJsonObject &parameters)
    {
        return await(server->dispatcher.answer(ServedCalendar::idOf(user), {1, method, parameters}, [](auto) {}));
    }

    static QJsonObject keyed(const Booking &booking, const QString &key)
    {
        QJsonObject request = protocol::batchToJson(Batch::of(Change::Action::Book, {booking}));
        request["key"] = key;
        return request;
    }

    QList<Booking> stored() { return must(server->ledger->read(Interval::from(testNow))).bookings.all(); }

    QTemporaryDir folder;
    ManualClock clock{testNow};
    Lab lab = labFrom(R"(timezone = "UTC"
        hosts = [{name = "a", gpus = ["4x A100"]}, {name = "b", gpus = ["T4"], booking = "closed", allow = ["bob"]}]
        people.bob.logins = ["robert"]
        roles.student = {default = true, max_days = 3}
        roles.teacher = {users = ["lecturer"], classes = true}
        roles.staff = {groups = ["boss"], admin = true})");
    std::optional<ServedCalendar> server{std::in_place, folder.path(), lab, clock};
    std::unique_ptr<LedgerDesktop> anna = desktopOf("anna");
    std::unique_ptr<LedgerDesktop> bob = desktopOf("bob");
};

TEST_F(SharedLedger, TheServerSetsWhatIsNotTheCallersToChoose)
{
    Booking bobs = hour(0);
    bobs.series = "bobs-series";
    bobs = must(bob->ledger.book(bobs));

    Booking claimed = hour(1);
    claimed.id = bobs.id;
    claimed.revision = 70;
    claimed.cancelled = true;
    claimed.series = bobs.series;
    const Booking own = must(anna->ledger.book(claimed));
    EXPECT_EQ(std::tuple(own.user, own.revision, own.cancelled), std::tuple("anna", 1, false));
    EXPECT_NE(own.id, bobs.id);
    EXPECT_NE(own.series, bobs.series);

    Booking changed = own;
    changed.user = "bob";
    changed.kind = Booking::Kind::Maintenance;
    changed.series = bobs.series;
    changed.cancelled = true;
    Booking expected = own;
    ++expected.revision;
    EXPECT_EQ(must(anna->ledger.change(changed)), expected);
    EXPECT_EQ(stored(), (QList{bobs, expected}));
    EXPECT_EQ(must(anna->ledger.log({.limit = 1})).first().actor, "anna");
}

TEST_F(SharedLedger, PowersComeFromTheServersRoles)
{
    const auto as = [](const QString &user, Booking::Kind kind) {
        Booking booking = hour(0);
        booking.user = user;
        booking.kind = kind;
        return booking;
    };
    for (const Booking &wanted : {as("bob", Booking::Kind::Personal), as({}, Booking::Kind::Class),
                                  as("lecturer", Booking::Kind::Class), as({}, Booking::Kind::Maintenance)})
        EXPECT_THAT(outcomeOf(await(anna->ledger.book(wanted))), Says("forbidden:"));

    Booking lesson = must(desktopOf("lecturer")->ledger.book(as({}, Booking::Kind::Class)));
    const Booking original = lesson;
    lesson.user = "anna";
    lesson.coHolders = QStringList{"anna"};
    for (const auto action : {Change::Action::Amend, Change::Action::Cancel, Change::Action::Release})
        EXPECT_THAT(outcomeOf(await(anna->ledger.applyOne({action, lesson}))), Says("forbidden:"));
    EXPECT_EQ(stored(), QList{original});
    const Booking cancelled = must(desktopOf("boss")->ledger.cancel(original));
    EXPECT_THAT(outcomeOf(await(anna->ledger.applyOne({Change::Action::Restore, cancelled}))), Says("forbidden:"));

    must(anna->ledger.noteCards("a", {}));
    EXPECT_EQ(anna->present().gpus.presentSlots("a").size(), 4);
}

TEST_F(SharedLedger, MalformedAndOversizedRequestsAreRefusedWhole)
{
    const QList<std::pair<QString, QJsonValue>> faults{{"start", 5},
                                                       {"end", "2027-02-30T09:00:00Z"},
                                                       {"slots", QJsonArray{-1}},
                                                       {"slots", "0"},
                                                       {"kind", "admin"},
                                                       {"revision", 1e12},
                                                       {"title", QString(5000, 'x')},
                                                       {"user", QJsonArray{}},
                                                       {"students", QJsonArray{1}}};
    for (const auto &[key, value] : faults) {
        QJsonObject booking = protocol::bookingToJson(hour(0));
        booking[key] = value;
        const QJsonArray changes{QJsonObject{{"action", "book"}, {"booking", protocol::bookingToJson(hour(1))}},
                                 QJsonObject{{"action", "book"}, {"booking", booking}}};
        EXPECT_THAT(outcomeOf(ask("anna", "ledger.apply", {{"changes", changes}, {"policy", "those-that-pass"}})),
                    AllOf(Says("bad-parameters:"), Says(key)));
    }
    EXPECT_THAT(outcomeOf(await(anna->ledger.apply(Batch::of(Change::Action::Book, QList<Booking>(1001, hour(0)))))),
                Says("at most"));
    EXPECT_THAT(outcomeOf(ask("anna", "ledger.log", {{"limit", -1}})), Says("bad-parameters:"));
    EXPECT_TRUE(stored().isEmpty());
}

TEST_F(SharedLedger, OnePersonsChangesInADayAreBounded)
{
    const Batch loop = Batch::of(Change::Action::Book, QList<Booking>(ServedLedger::mostChangesInADay - 1, hour(0)));
    EXPECT_THAT(outcomeOf(await(server->ledger->applyFor(anna->present().caller, loop, {}))), Says("bookings to come"));
    must(anna->ledger.book(hour(0)));
    EXPECT_THAT(outcomeOf(await(anna->ledger.book(hour(1)))), AllOf(Says("too-many:"), Says("in a day")));
    must(bob->ledger.book(hour(1)));
    clock.advance(24h);
    must(anna->ledger.book(hour(0, 30)));
}

TEST_F(SharedLedger, ABanReachesRulesAndWindowsAndItsReasonOnlyThoseWhomItConcerns)
{
    const auto oversight = must(RecordedOversight::open(folder.filePath("watch.sqlite"), lab, clock, *server->ledger));
    server->ledger->followBans(*oversight);
    Booking shared = hour(0);
    shared.coHolders = QStringList{"bob"};
    shared = must(anna->ledger.book(shared));
    EXPECT_FALSE(anna->present().holders["bob"].ban);

    server->directory.setBans(std::bind_front(&RecordedOversight::banOn, oversight.get()));
    must(oversight->ban({"bob", "Mining", {testNow, testNow + 30min}, "boss"}));
    EXPECT_TRUE(eventually([&] { return anna->ledger.lastKnown({})->holders["bob"].ban.has_value(); }));
    EXPECT_THAT(outcomeOf(await(bob->ledger.book(hour(1)))), AllOf(Says("banned:"), Says("Mining")));
    shared.interval.end += 1h;
    EXPECT_THAT(outcomeOf(await(bob->ledger.change(shared))), Says("banned:"));
    EXPECT_EQ(bob->present().caller.ban.value().reason, "Mining");
    EXPECT_EQ(must(desktopOf("boss")->ledger.person("bob")).ban.value().reason, "Mining");

    Booking another = hour(1);
    another.coHolders = QStringList{"bob"};
    EXPECT_THAT(outcomeOf(await(anna->ledger.book(another))), Says("banned:"));
    const Person seen = must(anna->ledger.person("bob"));
    EXPECT_EQ(seen.groups, QStringList{"bob"}) << "Only the one that opens a host.";
    EXPECT_EQ(seen.otherLogins, QStringList{"robert"});
    EXPECT_THAT(anna->relay.heard, Not(Says("Mining")));

    clock.advance(30min);
    EXPECT_FALSE(bob->present().caller.ban);
}

TEST_F(SharedLedger, AWindowFollowsChangesWithoutAskingAndCatchesUpAfterAGap)
{
    DemoHosts hosts(lab, clock, "anna");
    LiveCalendar window(lab, clock, anna->ledger, hosts);
    window.cover({testNow - 7 * 24h, testNow});
    must(window.reload());
    const auto catchesUp = [&] {
        const QList<Booking> expected = stored();
        return eventually([&] { return window.calendar().bookings.all() == expected; });
    };
    const auto readings = [&] {
        return anna->relay.calls.count("ledger.follow") + anna->relay.calls.count("ledger.read");
    };
    const qsizetype before = readings();
    const Booking first = must(bob->ledger.book(hour(0)));
    must(bob->ledger.book(hour(1)));
    EXPECT_TRUE(catchesUp());
    must(bob->ledger.cancel(first));
    EXPECT_TRUE(catchesUp());
    EXPECT_EQ(readings(), before);
    EXPECT_EQ(window.calendar().holders["bob"].groups, QStringList{"bob"});

    anna->relay.eventsToLose = 1;
    must(bob->ledger.book(hour(2)));
    server->ledger->announceNow();
    must(bob->ledger.book(hour(3)));
    EXPECT_TRUE(catchesUp());
    EXPECT_GT(readings(), before);
}

TEST_F(SharedLedger, ThePastIsReadWhenItIsAskedFor)
{
    const Booking old = must(bob->ledger.book(hour(0)));
    clock.advance(30 * 24h);
    EXPECT_TRUE(must(anna->ledger.read(Interval::from(clock.now()))).bookings.all().isEmpty());
    EXPECT_EQ(must(anna->ledger.read({Instant::min(), Instant::max()})).bookings.all(), QList{old});
}

TEST_F(SharedLedger, OfManyWhoWantOneHourAtOnceOneGetsIt)
{
    QList<Reply<BatchOutcome>> attempts;
    for (int i = 0; i < 20; ++i)
        attempts << (i % 2 == 0 ? anna : bob)->ledger.apply(Batch::of(Change::Action::Book, {hour(0)}));
    QObject receiver;
    EXPECT_EQ(std::ranges::count_if(must(whenAll(&receiver, attempts)), &BatchOutcome::isWritten), 1);
    EXPECT_EQ(stored().size(), 1);
}

TEST_F(SharedLedger, ARequestWhoseReplyIsLostBooksOnce)
{
    anna->relay.repliesToLose = 2;
    const Booking booked = must(anna->ledger.book(hour(0)));
    EXPECT_EQ(anna->relay.calls.count("ledger.apply"), 3);
    EXPECT_EQ(stored(), QList{booked});
    EXPECT_EQ(must(anna->ledger.log({})).size(), 1);

    const std::unique_ptr<LedgerDesktop> hasty = desktopOf("bob", 0s);
    hasty->relay.repliesToLose = 100;
    EXPECT_THAT(outcomeOf(await(hasty->ledger.book(hour(1)))), Says("outcome-unknown:"));
    EXPECT_EQ(stored().size(), 2);
}

TEST_F(SharedLedger, AKeyIsTheCallersOwnAndOutlivesARestartButNotADay)
{
    const QJsonObject first = must(ask("anna", "ledger.apply", keyed(hour(0, 48), "k")));
    server.emplace(folder.path(), lab, clock);
    EXPECT_EQ(must(ask("anna", "ledger.apply", keyed(hour(0, 48), "k"))), first);
    EXPECT_THAT(outcomeOf(ask("anna", "ledger.apply", keyed(hour(1, 48), "k"))), Says("key-reused:"));
    EXPECT_EQ(must(ask("bob", "ledger.apply", keyed(hour(0, 48), "k")))["written"], false);
    EXPECT_EQ(stored().size(), 1);

    clock.advance(25h);
    server.emplace(folder.path(), lab, clock);
    EXPECT_EQ(must(ask("anna", "ledger.apply", keyed(hour(1, 48), "k")))["written"], true);
}

TEST_F(SharedLedger, WhileTheServerIsAwayTheLastCalendarIsShownAndAllowsNothing)
{
    const Booking booked = must(anna->ledger.book(hour(0)));
    anna->present();
    anna.reset();
    clock.advance(20min);

    anna = desktopOf("anna");
    anna->relay.part();
    DemoHosts hosts(lab, clock, "anna");
    LiveCalendar window(lab, clock, anna->ledger, hosts);
    must(window.reload());
    EXPECT_EQ(window.calendar().bookings.all(), QList{booked});
    EXPECT_THAT(window.problem(), AllOf(Says("is old"), Says("20 min ago"), Says("Cannot reach")));
    EXPECT_THAT(outcomeOf(await(anna->ledger.read(Interval::from(testNow)))), Says("server-away:"));
    EXPECT_THAT(outcomeOf(await(anna->ledger.book(hour(1)))), Says("server-away:"));
    Booking next = hour(1);
    next.user = "anna";
    EXPECT_EQ(window.check(next).value_or(Refusal()).code, "server-away");

    HostSnapshot idle;
    idle.state = HostState::Ok;
    idle.gpus.emplaceBack().utilizationPercent = 0;
    const auto overview = [&] { return HostOverview::of(*lab.host("a"), idle, window.calendar(), clock.now()); };
    EXPECT_EQ(overview().freeGpus(), 0);
    EXPECT_TRUE(
        SlotSearch(lab, window.calendar(), {overview()}, clock.now()).find({1, 1h, clock.now(), {}}).offers.isEmpty());

    must(bob->ledger.book(hour(2)));
    anna->relay.join(server->dispatcher);
    EXPECT_TRUE(eventually([&] { return window.problem().isEmpty(); }));
    EXPECT_EQ(window.calendar().bookings.all(), stored());
    EXPECT_EQ(overview().freeGpus(), 1);
    anna->relay.part();
    EXPECT_TRUE(eventually([&] { return window.calendar().outdatedSince == clock.now(); }));
}

TEST_F(SharedLedger, AKeptCalendarThatIsDamagedIsReplacedAndANewerOneLeftAlone)
{
    putFile(folder.filePath("anna.json"), R"({"format": 1, "confirmed_at": "2027-01-11T09:00:00Z"})");
    putFile(folder.filePath("bob.json"), R"({"format": 2})");
    for (const auto *desktop : {&anna, &bob}) {
        EXPECT_FALSE((*desktop)->ledger.lastKnown({}));
        (*desktop)->present();
    }
    anna.reset();
    bob.reset();
    EXPECT_TRUE(desktopOf("anna")->ledger.lastKnown({}));
    EXPECT_EQ(contentsOf(folder.filePath("bob.json")), R"({"format": 2})");
}

TEST_F(SharedLedger, AHoldersOtherLoginIsNoIntruder)
{
    must(bob->ledger.book(hour(0, 0)));
    HostSnapshot busy;
    busy.state = HostState::Ok;
    GpuProcess &process = busy.gpus.emplaceBack().processes.emplaceBack();
    const auto stateFor = [&](LedgerDesktop &desktop) {
        return gpuStatuses(*lab.host("a"), busy, desktop.present(), testNow).first().state;
    };
    process.user = "robert";
    EXPECT_EQ(stateFor(*anna), GpuState::InUse);
    EXPECT_EQ(stateFor(*bob), GpuState::Yours);
    process.user = "rupert";
    EXPECT_EQ(stateFor(*anna), GpuState::Intruded);
}

} // namespace
} // namespace gpudesk
