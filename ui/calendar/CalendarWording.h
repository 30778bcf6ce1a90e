#pragma once

#include "core/watch/GpuStatus.h"
#include "ui/calendar/CalendarGrid.h"

namespace gpudesk {

/// Empty for a personal booking.
QString kindWord(Booking::Kind kind);
/// For where stateTitle() would leave no room for the card's name.
QString briefStateTitle(GpuState state);

/// All about a booking, in lines of plain text: for its tooltip, and for a screen reader.
QString describeInFull(const Booking &booking, const Calendar &calendar, const QTimeZone &zone);

/// Who has booked what of a folded row's hosts at that instant, which the row itself shows only as a share.
QString describeFolded(const CalendarRow &row, const Calendar &calendar, Instant instant, const QTimeZone &zone);

} // namespace gpudesk
