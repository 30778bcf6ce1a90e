#include "core/base/Database.h"
#include "core/booking/EmbeddedLedger.h"
#include "core/client/ServerLedger.h"
#include "tests/testlab/TestServer.h"

#include <QJsonDocument>
#include <QLocalServer>
#include <QLocalSocket>

namespace gpudesk {
namespace {

/// The real server, with a desktop of alice's.
struct ServerData : testing::Test
{
    static constexpr auto labText = R"(hosts = [{name = "a", gpus = ["A100", "T4"]}]
                                       offline = true)";

    Booking hour(int slot, int hoursAhead) const
    {
        return {{}, 0, {}, "a", {slot}, {now + hoursAhead * 1h, now + (hoursAhead + 1) * 1h}, "Thesis"};
    }

    Calendar everything()
    {
        EXPECT_TRUE(eventually([this] { return bool(await(ledger.read({}))); }));
        return must(ledger.read({Instant::min(), Instant::max()}));
    }

    QJsonValue json(const QStringList &words, int status = 0) const
    {
        const TestServer::Outcome outcome = server.run(words + QStringList{"--json"});
        EXPECT_EQ(outcome.status, status) << qPrintable(outcome.errors);
        return QJsonDocument::fromJson(outcome.output.toUtf8()).object();
    }

    SystemClock clock;
    Instant now = clock.now();
    TestServer server{labText};
    std::unique_ptr<WireLink> link = server.link();
    ServerLedger ledger{*link, clock, server.path("kept.json")};
};

TEST_F(ServerData, ABookingIsConfirmedOnceAlthoughItsReplyDiedWithTheServer)
{
    // The relay passes all but the first outcome, at which it hangs up and has the server killed.
    QLocalServer relay;
    ASSERT_TRUE(relay.listen(server.path("run/relay")));
    bool hasDropped = false;
    QObject::connect(&relay, &QLocalServer::newConnection, [&] {
        QLocalSocket *near = relay.nextPendingConnection();
        auto *far = new QLocalSocket(near);
        QObject::connect(far, &QLocalSocket::errorOccurred, near, &QLocalSocket::close);
        far->connectToServer(server.socket());
        QObject::connect(near, &QLocalSocket::readyRead, far, [=] { far->write(near->readAll()); });
        QObject::connect(far, &QLocalSocket::readyRead, near, [&, near, far] {
            const QByteArray said = far->readAll();
            if (!said.contains("verdicts") || std::exchange(hasDropped, true)) {
                near->write(said);
                return;
            }
            server.sendSignal(SIGKILL);
            near->close();
        });
    });
    WireLink relayed({{}, server.path("run/relay")});
    ServerLedger desktop(relayed, clock, server.path("other.json"), 10min);
    const Reply<Booking> booking = desktop.book(hour(0, 1));
    ASSERT_TRUE(eventually([&] { return hasDropped; }));
    server.stop(SIGKILL);
    server.start();
    const Booking booked = must(booking);
    EXPECT_EQ(everything().bookings.all(), QList{booked});
}

TEST_F(ServerData, ABackupOfARunningServerRestoresAndKeepsWhatItReplaces)
{
    const Booking kept = must(ledger.book(hour(0, 1)));
    const QString backup = server.path("lab.backup");
    EXPECT_TRUE(json({"backup", backup})["stores"].toArray().contains("ledger.sqlite"));
    const Booking later = must(ledger.book(hour(1, 1)));
    EXPECT_THAT(server.run({"restore", backup}).errors, Says("Stop it first"));

    server.stop(SIGKILL); // It leaves its write-ahead log behind.
    const QString replaced = json({"restore", backup})["replaced"].toString();
    server.start();
    EXPECT_EQ(everything().bookings.all(), QList{kept});
    const Lab lab = labFrom(labText);
    EXPECT_EQ(must(EmbeddedLedger(replaced + "/ledger.sqlite", lab, clock, "alice").find(later.id)), later);
}

TEST_F(ServerData, ABackupHasEveryStoreButAnOutboxIsNotPutBackOverAnother)
{
    must(ledger.book(hour(0, 1)));
    server.stop();
    for (const char *name : {"/outbox.sqlite", "/watch.sqlite", "/further.sqlite"}) {
        if (!QFile::exists(server.dataFolder() + name))
            putFile(server.dataFolder() + name, {});
    }
    const QString backup = server.path("lab.backup");
    const QJsonArray all{"further.sqlite", "ledger.sqlite", "outbox.sqlite", "watch.sqlite"};
    EXPECT_EQ(json({"backup", backup})["stores"], all);
    EXPECT_EQ(json({"backup", backup})["stores"], all) << "It replaces the earlier one.";
    EXPECT_EQ(json({"restore", backup})["stores"], (QJsonArray{"further.sqlite", "ledger.sqlite", "watch.sqlite"}));
    QDir(server.dataFolder()).removeRecursively();
    EXPECT_EQ(json({"restore", backup})["stores"], all);
}

TEST_F(ServerData, WhatIsNoSoundBackupChangesNothing)
{
    must(ledger.book(hour(0, 1)));
    server.stop();
    const QString own = server.dataFolder() + "/ledger.sqlite";
    const QString backup = server.path("lab.backup");
    json({"backup", backup});
    const QByteArray sound = contentsOf(backup);
    const QByteArray before = contentsOf(own);
    const auto spoiledBy = [&](const QString &sql) {
        putFile(backup, sound);
        must(must(Database::open(backup, {{}}))->execute(sql));
        return contentsOf(backup);
    };
    for (const QByteArray &bad : {QByteArray(), QByteArray("name = 'lab'"), before, sound.first(sound.size() / 2),
                                  spoiledBy("DELETE FROM pieces"), spoiledBy("PRAGMA user_version = 2"),
                                  spoiledBy("UPDATE stores SET name = '../' || name")}) {
        putFile(backup, bad);
        EXPECT_EQ(json({"restore", backup}, 2)["error"]["code"], "bad-file");
        EXPECT_EQ(contentsOf(backup), bad);
    }
    EXPECT_THAT(server.run({"backup", own}).errors, Says("is not a backup"));
    EXPECT_EQ(contentsOf(own), before);
}

TEST_F(ServerData, AnAdoptedLedgerKeepsItsIdsSeriesHistoryAndLog)
{
    const Lab lab = labFrom(labText);
    const ManualClock lastMonth(now - 30 * 24h);
    const QString path = server.path("ewa.sqlite");
    EmbeddedLedger ewas(path, lab, lastMonth, "ewa");
    must(ewas.book(hour(0, -100)));
    Booking weekly = hour(1, 5);
    weekly.series = Booking::newSeries();
    weekly = must(ewas.book(weekly));
    weekly.title = "Renamed";
    weekly = must(ewas.change(weekly));
    const Booking cancelled = must(ewas.cancel(must(ewas.book(hour(0, 9)))));
    const QByteArray original = contentsOf(path);

    EXPECT_EQ(json({"adopt", path, "--dry-run"})["bookings"].toArray().size(), 3);
    EXPECT_TRUE(everything().bookings.all().isEmpty());
    json({"adopt", path});
    const QList<Booking> expected = must(ewas.read({Instant::min(), Instant::max()})).bookings.all();
    EXPECT_TRUE(eventually([&] { return everything().bookings.all() == expected; }));
    EXPECT_EQ(must(ledger.find(cancelled.id)), cancelled);
    EXPECT_EQ(protocol::logToJson(must(ledger.log({}))), protocol::logToJson(must(ewas.log({}))));
    EXPECT_EQ(json({"adopt", path})["adopted_before"], 3);
    EXPECT_EQ(contentsOf(path), original);
    EXPECT_EQ(must(ledger.book(hour(0, 20))).id, "4");

    must(ewas.cancel(weekly));
    EXPECT_EQ(json({"adopt", path}, 3)["refused"][0]["error"]["code"].toString(), "stale");
    EXPECT_EQ(must(ledger.find(weekly.id)), weekly);
}

TEST_F(ServerData, AFurtherLedgerGetsNewIdsAndItsConflictsAreReported)
{
    const Booking first = must(ledger.book(hour(1, 1))); // The T4.
    const Lab lab = labFrom(R"(hosts = [{name = "a", gpus = ["T4", "A100"]}, {name = "laptop", gpus = ["T4"]}])");
    const QString path = server.path("laptop.sqlite");
    EmbeddedLedger laptop(path, lab, clock, "root");
    must(laptop.book(hour(1, 1)));
    must(laptop.book(hour(0, 1)));
    must(laptop.book({{}, 0, {}, "laptop", {0}, first.interval, {}}));

    const QJsonValue report = json({"adopt", path, "--rename", "root=bob"}, 3);
    EXPECT_EQ(report["refused"][0]["error"]["code"], "overlap");
    EXPECT_EQ(report["refused"][1]["error"]["code"], "unknown-host");
    const Booking adopted = must(ledger.find(report["bookings"][0]["new_id"].toString()));
    EXPECT_EQ(std::tuple(adopted.id, adopted.user, adopted.gpuSlots), std::tuple("4", "bob", QList{0}));
    EXPECT_THAT(outcomeOf(await(ledger.book(hour(0, 1)))), Says("bob has booked"));

    must(ledger.cancel(first));
    EXPECT_EQ(json({"adopt", path, "--rename", "root=bob"}, 3)["bookings"][0]["new_id"].toString(), "2");
    for (const QString &bad : {server.labFile(), server.path("absent"), server.dataFolder() + "/ledger.sqlite"})
        EXPECT_EQ(server.run({"adopt", bad}).status, 2) << qPrintable(bad);
    EXPECT_EQ(server.run({"adopt", path, "--rename", "root"}).status, 2);
}

} // namespace
} // namespace gpudesk
