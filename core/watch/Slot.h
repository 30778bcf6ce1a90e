#pragma once

#include "core/watch/HostOverview.h"

namespace gpudesk {

/// What a host's present state holds against booking one of its cards, from the mildest to the gravest.
enum class Doubt { None, Unknown, InUse, Unreachable, Faulty };

/// Work under a booking is no doubt: the calendar says when it ends.
Doubt doubtAbout(const GpuStatus &card, const HostSnapshot &snapshot);

/// A booking that could be made.
struct Slot
{
    /// What its length rests on.
    enum class Estimate {
        None,       ///< It is as asked.
        Unmeasured, ///< It is as asked, because one of its cards has no figure.
        Borrowed,   ///< The figures of other cards of the same model.
        Measured,
    };

    /// A slot that starts within this time "starts now": what a card does now, it probably still does then.
    static constexpr Seconds soon = 1h;

    Booking booking;
    QList<GpuRecord> cards; ///< By index.
    bool startsNow = false;
    Doubt doubt = Doubt::None; ///< The gravest of its cards'. Unknown only if it starts now.
    QString holdup{}; ///< Where cards are free sooner: the limit that keeps the person from them, in a sentence.

    // Where the work is known: see FinishRace.
    Estimate estimate = Estimate::None;
    bool finishesFirst = false;

    static Slot of(const Booking &booking, const HostOverview &host, Instant now);

    /// Whether nothing but a repair would let work run on it.
    bool isOutOfOrder() const { return doubt >= Doubt::Unreachable; }
    /// "2× Quadro RTX 8000"
    QString models() const;
    /// The doubt in a sentence, or empty.
    QString warning() const;
    /// The estimate, whether it finishes first, and the warning.
    QString remarks() const;
    QJsonObject toJson() const;
};

/// As formatInstant(), with the seconds where there are any, as one second can decide what the rules say.
QString formatExactly(Instant instant, const QTimeZone &zone);

} // namespace gpudesk
