#pragma once

#include "core/booking/Calendar.h"

namespace gpudesk {

/// One thing that is asked of a ledger.
struct Change
{
    enum class Action {
        Book, ///< With no user, the booking is the caller's.
        // These take a booking as it was read: its revision must still be the latest.
        Amend, ///< Its holder, kind and series never change.
        Release,
        Cancel,
        Restore, ///< Takes a cancellation back, if the rules would allow the booking anew.
    };

    Action action = Action::Book;
    Booking booking;

    /// Releases it if it has started, and cancels it otherwise.
    static Change givingUp(const Booking &booking, Instant now);
};

/// The action's name in JSON and in the log: "book", "change", "release", "cancel" or "restore".
QString actionCode(Change::Action action);
std::optional<Change::Action> actionFromCode(const QString &code);

/// Changes that are judged in their order, each seeing those before it, and written in one transaction.
struct Batch
{
    enum class Policy {
        AllOrNothing, ///< Its bookings may take each other's places.
        ThoseThatPass,
        NewOnesThatPass, ///< As ThoseThatPass, but what is booked already is no error, and is not booked again.
    };

    /// A semester of daily lessons in a room of fifty is well within it, and judging it takes seconds.
    static constexpr int mostChanges = 20'000;

    QList<Change> changes;
    Policy policy = Policy::AllOrNothing;
    bool isDryRun = false;
    int mostAdvice = mostChanges; ///< Refusals after so many name no alternative, which is slow to find.

    static Batch of(Change::Action action, const QList<Booking> &bookings, Policy policy = Policy::AllOrNothing);
};

/// What became of one change.
struct Verdict
{
    Booking booking;                 ///< As it is now stored, or would have been.
    std::optional<Booking> before{}; ///< As it was stored, unless it is new.
    std::optional<Error> refusal{};
    bool wasBookedAlready = false; ///< Then `booking` is the one that was there.
    QString remark{};              ///< What its author should know although it passes.

    bool changesSomething() const { return !refusal && !wasBookedAlready; }
};

struct BatchOutcome
{
    QList<Verdict> verdicts; ///< One for each change.
    bool isWritten = false;  ///< False for a dry run, and where a refusal has stopped all.

    std::optional<Error> firstRefusal() const;
    /// The bookings that it has made or changed.
    QList<Booking> written() const;
};

/// For one with more than Batch::mostChanges.
Error tooManyChanges(const Batch &batch);

/// Of the changes that pass, each once.
QStringList remarksIn(const QList<Verdict> &verdicts);

/// The rules' word on each change. It is pure. `stored` are further bookings that the changes may name.
QList<Verdict> judgeBatch(const Lab &lab, Calendar calendar, Instant now, const Batch &batch,
                          const QList<Booking> &stored = {});

} // namespace gpudesk
