#pragma once

#include "ui/calendar/CalendarScene.h"
#include "ui/calendar/ForbiddenTime.h"

namespace gpudesk {

/// A booking in the middle of a drag, and what the rules say to it.
struct Proposal
{
    Booking booking;
    Ruling refusal;
};

/// Paints, over the calendar, what follows the pointer and the keys.
class DragPainter : CalendarScene
{
public:
    DragPainter(QPainter &painter, const CalendarScene &scene);

    void paintSelection(const Booking &booking);
    void paintCursor(Spot cursor);
    void paintShade(const ForbiddenTime &forbidden);
    /// Pales a booking that is being taken from its place.
    void paintVacated(const Booking &booking);
    /// A booking that could be, or is about to be.
    void paintOutline(const Booking &booking);
    void paintProposal(const Proposal &proposal);
    /// The rules' word, near the instant that is pointed at. `hint` says how to go on where they allow it.
    void paintCallout(const Proposal &proposal, Instant pointed, const QString &hint);

private:
    void paintCaptioned(const Booking &booking, const QColor &color, Qt::PenStyle edge);

    QPainter &m_painter;
};

} // namespace gpudesk
