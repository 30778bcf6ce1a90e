#include "core/watch/SlotSearch.h"
#include "tests/core/tensorhive/HiveFixture.h"

#include <QJsonDocument>

namespace gpudesk::hive {
namespace {

QString uuidOnA(int gpu)
{
    return "GPU-00000000-0000-0000-0000-00000000001" + QString::number(gpu);
}

/// Somebody who books in the server's own pages.
struct Rival
{
    void book(int gpu, Seconds from, Seconds until, const QString &title = "Theirs")
    {
        constexpr int idOfOther = 3;
        const Row row{0, idOfOther, {}, uuidOnA(gpu), {testNow + from, testNow + until}, title};
        EXPECT_EQ(peer.ask({"POST", "/api/reservations", token, QJsonDocument(row.toJson()).toJson()}).status, 201);
    }

    /// Between the ledger's judging and its next write to that card.
    void snatch(int gpu, Seconds from, Seconds until)
    {
        peer.intercept = [=, this, isDone = false](const HttpRequest &request) mutable {
            if (request.body.contains(uuidOnA(gpu).toUtf8()) && !std::exchange(isDone, true))
                book(gpu, from, until);
            return TestHive::Fate::Served;
        };
    }

    TestHive &peer;
    QByteArray token = peer.tokenOf("other");
};

TEST_P(TensorHive, ShowsRowsOfOneHolderTitleAndIntervalAsOneBooking)
{
    Rival rival{*peer};
    rival.book(0, 1h, 2h);
    rival.book(2, 1h, 2h);
    rival.book(1, 1h, 2h, "Something else");
    logIn("member");
    EXPECT_EQ(bookings(), "other a 0,2 10:00-11:00; other a 1 10:00-11:00");
    EXPECT_EQ(must(ledger->find("2")), calendar().bookings.all().first());
    EXPECT_THAT(outcomeOf(await(ledger->cancel(must(ledger->find("1"))))), Says("forbidden:"));

    // It keeps its id, whichever of its cards it gives up.
    Booking own = wanted({0, 1}, 3h, 4h);
    own.series = "weekly";
    own = must(ledger->book(own));
    for (const QList<int> &gpuSlots : {QList{1}, QList{0, 1, 2}, QList{0, 2}}) {
        own.gpuSlots = gpuSlots;
        own = must(ledger->change(own));
        EXPECT_EQ(std::tuple(own.id, own.gpuSlots, own.title, own.series), std::tuple("4", gpuSlots, "", "weekly"));
        EXPECT_EQ(calendar().bookings.all().last(), own);
    }

    logIn("keeper");
    Booking forOthers = wanted({0}, 5h, 6h);
    forOthers.user = "student";
    EXPECT_EQ(must(ledger->book(forOthers)).user, "student") << "The caller's permits count, not the holder's.";
    forOthers.user = "stranger";
    forOthers.gpuSlots = {1};
    EXPECT_THAT(outcomeOf(await(ledger->book(forOthers))), Says("has no user \"stranger\""));
}

TEST_P(TensorHive, UndoesAChangeThatFailsHalfwayOrSaysWhatRemains)
{
    Rival rival{*peer};
    logIn("member");
    rival.snatch(2, 1h, 2h);
    EXPECT_THAT(outcomeOf(await(ledger->book(wanted({0, 1, 2}, 1h, 2h)))),
                AllOf(Says("overlap: GPU 2 of a"), Says("Nothing has changed.")));
    EXPECT_EQ(bookings(), "other a 2 10:00-11:00");

    const Booking booking = must(ledger->book(wanted({0}, 3h, 4h)));
    Booking wider = booking;
    wider.gpuSlots = {0, 1};
    wider.interval.end += 1h;
    rival.snatch(1, 4h, 5h);
    EXPECT_THAT(outcomeOf(await(ledger->change(wider))), Says("overlap: GPU 1 of a"));
    EXPECT_EQ(must(ledger->find(booking.id)), booking);
    must(ledger->cancel(booking));

    // What has started, only an administrator may delete.
    rival.snatch(1, 0h, 1h);
    EXPECT_THAT(
        outcomeOf(await(ledger->book(wanted({0, 1}, 0h, 3h)))),
        AllOf(Says("partly-written:"), Says("could not be undone:\n  Booked: GPU 0 of a, Mon 11 Jan 09:00 – 09:30.")));
    EXPECT_THAT(bookings(), Says("member a 0 09:00-09:30; other a 1 09:00-10:00; other a 2"));

    // Where each change stands alone, the others are kept.
    rival.snatch(1, 6h, 7h);
    const BatchOutcome some = must(ledger->apply(
        Batch::of(Change::Action::Book, {wanted({0, 1}, 6h, 7h), wanted({0}, 8h, 9h)}, Batch::Policy::ThoseThatPass)));
    EXPECT_EQ(some.verdicts[0].refusal.value().code, "overlap");
    EXPECT_TRUE(bookings().endsWith("14:00; other a 1 15:00-16:00; member a 0 17:00-18:00"));
}

TEST_P(TensorHive, TellsALostAnswerFromALostRequest)
{
    logIn("member");
    const auto treatWritesTo = [this](int gpu, TestHive::Fate fate) {
        peer->intercept = [=](const HttpRequest &request) {
            return request.body.contains(uuidOnA(gpu).toUtf8()) ? fate : TestHive::Fate::Served;
        };
    };
    treatWritesTo(1, TestHive::Fate::Unanswered);
    EXPECT_EQ(must(ledger->book(wanted({0, 1}, 1h, 2h))).gpuSlots, (QList{0, 1}));
    treatWritesTo(1, TestHive::Fate::Unheard);
    EXPECT_THAT(outcomeOf(await(ledger->book(wanted({0, 1}, 3h, 4h)))),
                AllOf(Says("tensorhive-unreachable:"), Says("Nothing has changed.")));
    EXPECT_EQ(bookings(), "member a 0,1 10:00-11:00");

    bool isDown = false;
    peer->intercept = [&isDown](const HttpRequest &request) {
        isDown = isDown || request.body.contains(uuidOnA(1).toUtf8());
        return isDown ? TestHive::Fate::Unheard : TestHive::Fate::Served;
    };
    EXPECT_THAT(outcomeOf(await(ledger->book(wanted({0, 1, 2}, 5h, 6h)))),
                AllOf(Says("partly-written:"), Says("undone:\n  Booked: GPU 0 of a, Mon 11 Jan 14:00 – 15:00.\n"),
                      Says("not known, so look at the bookings:\n  Booked: GPU 1 of a"), Not(Says("GPU 2"))));
}

TEST_P(TensorHive, KeepsToItsOwnLimitsAndAdvisesOnTheLabs)
{
    logIn("member", "roles.staff = {groups = 'staff', max_days = 3}");
    QStringList remarks;
    QObject::connect(&*ledger, &Ledger::remarked, [&remarks](const QString &remark) { remarks << remark; });
    const auto book = [this](const Booking &booking) { return outcomeOf(await(ledger->book(booking))); };

    EXPECT_THAT(book(wanted({0}, 1h, 80min)), AllOf(Says("too-short:"), Says("The earliest end is Mon 11 Jan 10:30.")));
    EXPECT_THAT(book(wanted({0}, 1h, 200h)), AllOf(Says("too-long:"), Says("The latest end is Tue 19 Jan 10:00.")));
    Booking odd = wanted({0}, 1h, 2h);
    odd.title = QString(60, 'x');
    EXPECT_THAT(book(odd), Says("at most 59"));
    odd.coHolders = QStringList{"other"};
    EXPECT_EQ(book(odd), "unsupported: This lab books through TensorHive, which has no co-holders.");
    odd.kind = Booking::Kind::Class;
    EXPECT_THAT(book(odd), Says("has no classes"));
    EXPECT_EQ(remarks, QStringList());

    EXPECT_EQ(book(wanted({0}, 1h, 193h)), "ok");
    EXPECT_THAT(remarks.join('|'), AllOf(Says("staff role may book for up to 3 days"), Says("does not enforce")));

    clock.advance(3min);
    const Booking late = must(ledger->book(wanted({0, 1}, 0h, 2h, "b")));
    EXPECT_EQ(late.interval, (Interval{testNow + 3min, testNow + 2h}));
    clock.advance(5min);
    EXPECT_EQ(must(ledger->release(late)).interval.end, testNow + 33min);
    EXPECT_THAT(remarks.last(), Says("lasts until Mon 11 Jan 09:33"));
}

TEST_P(TensorHive, SaysWhenBookingsMergeAndWhenClocksDiffer)
{
    logIn("member");
    QStringList remarks;
    QObject::connect(&*ledger, &Ledger::remarked, [&remarks](const QString &remark) { remarks << remark; });
    Booking first = must(ledger->book(wanted({0}, 1h, 2h)));
    first.gpuSlots = {1};
    must(ledger->change(first));
    EXPECT_EQ(remarks, QStringList());
    must(ledger->book(wanted({2}, 1h, 2h)));
    EXPECT_THAT(remarks.join('|'), Says("Booking 1 has the same holder, title and times"));

    const ManualClock slow(testNow - 10min);
    Server late(lab, slow, folder.path(), "member");
    must(late.account().logIn("member", {TestHive::password}));
    HiveLedger lateLedger(late);
    EXPECT_THAT(outcomeOf(await(lateLedger.book(wanted({0}, -10min, 1h)))), AllOf(Says("past:"), Says("clock")));
}

TEST_P(TensorHive, PermitsBarTimesAndGuideTheSearch)
{
    logIn("student");
    const int slot = must(calendar().gpus.slotsOf("b", {1})).first();
    EXPECT_EQ(calendar().barred("b", slot, {testNow, testNow + 36h}),
              (QList<Interval>{{testNow, testNow + 11h}, {testNow + 21h, testNow + 35h}}));
    EXPECT_THAT(outcomeOf(await(ledger->book(wanted({slot}, 10h, 12h, "b")))),
                AllOf(Says("not-permitted:"), Says("GPU 1 of b for Mon 11 Jan 19:00 – 20:00"),
                      Says("nearest allowed is GPU 1, Mon 11 Jan 20:00 – 22:00")));

    const auto search = [this](int count, Seconds length) {
        const Calendar present = calendar();
        QList<HostOverview> hosts;
        for (const LabHost &host : std::as_const(lab.hosts))
            hosts << HostOverview::of(host, {}, present, testNow);
        return SlotSearch(lab, present, hosts, testNow).find({count, length});
    };
    // The server takes each night to its edges, and Saturday's and Sunday's are not offered.
    for (const int day : {0, 1, 2, 3, 4, 7}) {
        const SlotOffers found = search(1, 10h);
        ASSERT_EQ(found.offers.size(), 1);
        EXPECT_EQ(must(ledger->book(found.offers.first().booking)).interval.start, testNow + day * 24h + 11h);
    }
    EXPECT_EQ(search(1, 11h).obstacle.value().code, "not-permitted");
    EXPECT_EQ(search(2, 1h).obstacle.value().code, "not-permitted");
    EXPECT_EQ(search(1, 10min).obstacle.value().code, "too-short");
}

} // namespace
} // namespace gpudesk::hive
