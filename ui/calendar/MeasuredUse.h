#pragma once

#include "core/booking/Booking.h"
#include "core/oversight/Oversight.h"

#include <QTimer>

namespace gpudesk {

/// How busy the cards were in the period on screen. It is read once the view has come to rest, and kept in memory.
class MeasuredUse : public QObject
{
    Q_OBJECT

public:
    struct Span
    {
        Interval interval;
        int percent = UseTrace::unobserved;
    };

    MeasuredUse();

    /// Without one nothing is measured.
    void setSource(Oversight *oversight) { m_source = oversight; }
    /// Reads it soon, unless something else is wanted first.
    void want(const Interval &period, Seconds step, Instant now);
    /// Arrives once what is wanted has been read, or could not be.
    Reply<> read();

    /// Whether any elapsed part of it was read.
    bool covers(const Booking &booking) const;
    /// The elapsed part of `booking` on that card, as far as it was read, without gaps. Idle or unobserved steps in a
    /// row are one span.
    QList<Span> spansOf(const Booking &booking, int slot) const;
    /// The same in figures, for all its cards, or empty.
    QString describe(const Booking &booking) const;

signals:
    void changed();

private:
    Oversight *m_source = nullptr;
    Instant m_recordedUntil{};
    Interval m_wanted{};
    Seconds m_step{};
    Interval m_covered{};
    QHash<std::pair<QString, int>, UseTrace> m_traces;
    int m_latestRead = 0;
    QTimer m_rest;
};

} // namespace gpudesk
