#pragma once

#include "core/base/Reply.h"
#include "core/booking/LogEntry.h"

namespace gpudesk {

/// Where a lab's bookings are kept. It enforces the rules itself, and a booking that it has confirmed is on disk.
class Ledger : public QObject
{
    Q_OBJECT

public:
    /// What people must know before they rely on a booking here, or empty.
    virtual QString caveat() const = 0;
    /// The same as in every calendar that it reads.
    virtual Capabilities capabilities() const { return {}; }

    /// Who the caller is, the GPUs, and the bookings that overlap `period`. It fails sooner than give an old state.
    virtual Reply<Calendar> read(const Interval &period) = 0;
    /// What read() would have given when the ledger was last reached, for showing while it cannot be.
    virtual std::optional<Calendar> lastKnown(const Interval & /*period*/) { return {}; }
    /// Also one that was cancelled or has ended.
    virtual Reply<Booking> find(const QString &id) = 0;
    /// With the roles that the ledger would judge their bookings by. read() knows only those who have some.
    virtual Reply<Person> person(const QString &name) = 0;
    /// The newest first.
    virtual Reply<QList<LogEntry>> log(const LogQuery &query) = 0;

    /// A refusal is a verdict. The reply fails only where the ledger itself does, and then nothing is written,
    /// unless the error is "partly-written": that comes from a ledger without transactions, and says what remains.
    /// Or "outcome-unknown": a server's answer was lost, and all or nothing is written.
    virtual Reply<BatchOutcome> apply(const Batch &batch) = 0;

    /// A batch of one, whose refusal is the reply's error.
    Reply<Booking> applyOne(const Change &change);
    Reply<Booking> book(const Booking &wanted) { return applyOne({Change::Action::Book, wanted}); }
    Reply<Booking> change(const Booking &changed) { return applyOne({Change::Action::Amend, changed}); }
    Reply<Booking> release(const Booking &booking) { return applyOne({Change::Action::Release, booking}); }
    Reply<Booking> cancel(const Booking &booking) { return applyOne({Change::Action::Cancel, booking}); }

    /// Brings a host's GPU records in line with the cards that it reports.
    virtual Reply<> noteCards(const QString &host, const QList<Gpu> &cards) = 0;

signals:
    /// Something that read() returns is different now, by anybody's hand.
    void changed();
    /// A verdict has a remark. It comes before the reply that holds the verdict.
    void remarked(const QString &remark);
};

} // namespace gpudesk
