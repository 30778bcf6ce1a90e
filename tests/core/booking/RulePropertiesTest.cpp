// Random changes by several people go through the rules. What they accept must keep the lab's promises, which are
// counted here hour by hour, with none of the rules' code.

#include "core/booking/Batch.h"
#include "tests/testlab/Testing.h"

#include <QRandomGenerator>
#include <QSet>

namespace gpudesk {
namespace {

constexpr int hoursPlayed = 72;

struct RuleProperties : testing::TestWithParam<int>
{
    RuleProperties()
    {
        for (const LabHost &host : std::as_const(lab.hosts))
            calendar.gpus.set(host.name, matchCards({}, cardsOf(host.gpus)));
    }

    Booking randomBooking()
    {
        const LabHost &host = lab.hosts.at(random.bounded(lab.hosts.size()));
        Booking booking;
        booking.user = QString("user%1").arg(random.bounded(3));
        booking.host = host.name;
        for (const int slot : calendar.gpus.presentSlots(host.name)) {
            if (booking.gpuSlots.isEmpty() || random.bounded(3) == 0)
                booking.gpuSlots << slot;
        }
        if (booking.gpuSlots.size() > 1 && random.bounded(2) == 0)
            booking.gpuSlots.removeFirst();
        booking.interval.start = now + 1h * random.bounded(-2, 30);
        booking.interval.end = booking.interval.start + 1h * random.bounded(1, 15);
        return booking;
    }

    Change randomChange()
    {
        const QList<Booking> &all = calendar.bookings.all();
        Booking wanted = randomBooking();
        if (all.isEmpty() || random.bounded(2) == 0)
            return {Change::Action::Book, wanted};
        Booking stored = all.at(all.size() - 1 - random.bounded(std::min<qsizetype>(all.size(), 8)));
        const int what = random.bounded(4);
        if (what == 0)
            return Change::givingUp(stored, now);
        if (what == 1) {
            stored.interval.end += 1h * random.bounded(-3, 6);
            return {Change::Action::Amend, stored};
        }
        wanted.id = stored.id;
        wanted.revision = stored.revision;
        wanted.user = stored.user;
        return {Change::Action::Amend, wanted};
    }

    /// The first promise that the calendar would break with `changed` in it, or nothing.
    QString brokenPromise(const Booking &changed) const
    {
        const Booking *before = calendar.find(changed.id);
        if (before && holdings({*before}, Instant::max()).contains(holdings({changed}, Instant::max())))
            return {}; // Time can always be given back.
        if (changed.interval.length() > 12h || changed.interval.start > now + 24h)
            return "too-long or too-far";
        const QList<Booking> bookings = bookingsWith(changed);
        QHash<QString, int> hoursInARow;
        for (Instant hour = now; hour < now + 60h; hour += 1h) {
            QSet<QString> cards;
            QHash<QString, int> held;
            QHash<QString, QSet<QString>> hosts;
            for (const Booking &booking : bookings) {
                for (const int slot : booking.interval.contains(hour) ? booking.gpuSlots : QList<int>()) {
                    const QString card = booking.host + QString::number(slot);
                    if (cards.contains(card))
                        return "overlap";
                    cards << card;
                    if (++held[booking.user + booking.host] > (booking.host == "big" ? 2 : 1))
                        return "host-share";
                    if ((hosts[booking.user] << booking.host).size() > 2)
                        return "max-hosts";
                }
            }
            hoursInARow.removeIf([&held](const auto &entry) { return !held.contains(entry.key()); });
            for (const QString &holding : held.keys()) {
                if (++hoursInARow[holding] > 12)
                    return "too-long";
            }
        }
        return {};
    }

    /// Who holds which card in each hour before `end`.
    static QSet<QString> holdings(const BookingList &bookings, Instant end)
    {
        QSet<QString> held;
        for (const Booking &booking : bookings) {
            for (Instant hour = booking.interval.start; hour < std::min(end, booking.interval.end); hour += 1h) {
                for (const int slot : booking.gpuSlots)
                    held << formatIso(hour) + booking.user + booking.host + QString::number(slot);
            }
        }
        return held;
    }

    QList<Booking> bookingsWith(const Booking &booking) const
    {
        QList<Booking> bookings = calendar.bookings.all();
        bookings.removeIf([&](const Booking &other) { return other.id == booking.id; });
        return booking.cancelled ? bookings : bookings << booking;
    }

    QRandomGenerator random{static_cast<quint32>(GetParam())};
    Instant now = testNow;
    Lab lab = labFrom(R"(timezone = "UTC"
                         roles.all = {default = true, max_days = 0.5, max_hosts = 2, max_host_share = 0.5, max_ahead_days = 1}
                         hosts = [{name = "big", gpus = ["5x A"]}, {name = "pair", gpus = ["2x A"]}, {name = "one", gpus = ["A"]}])");
    Calendar calendar;
};

INSTANTIATE_TEST_SUITE_P(Seed, RuleProperties, testing::Range(1, 5));

TEST_P(RuleProperties, TheyRefuseAllThatWouldBreakAPromiseAndNothingElse)
{
    QHash<QString, int> outcomes;
    for (int step = 0; step < hoursPlayed * 10; ++step) {
        now = testNow + 1h * (step / 10);
        const Change change = randomChange();
        calendar.caller = personIn(lab, change.booking.user, {});
        Verdict verdict = judgeBatch(lab, calendar, now, {{change}}).first();
        const QString code = verdict.refusal ? verdict.refusal->code : "ok";
        ++outcomes[code];
        if (code == "past" || code == "bad-arguments")
            continue;

        const QString broken = brokenPromise(verdict.booking);
        ASSERT_EQ(code == "ok", broken.isEmpty())
            << qPrintable(QString("step %1: %2 for %3").arg(step).arg(code, broken));
        if (code != "ok")
            continue;

        const QSet<QString> past = holdings(calendar.bookings, now);
        if (verdict.booking.id.isEmpty())
            verdict.booking.id = QString::number(step);
        calendar.bookings = bookingsWith(verdict.booking);
        ASSERT_TRUE(holdings(calendar.bookings, now) == past) << "step " << step << " changed time that had elapsed";
    }
    for (const char *code : {"ok", "past", "too-long", "too-far", "overlap", "host-share", "max-hosts"})
        EXPECT_GT(outcomes.value(code), 0) << code;
}

} // namespace
} // namespace gpudesk
