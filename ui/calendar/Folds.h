#pragma once

#include "ui/calendar/CalendarView.h"

#include <QSettings>

namespace gpudesk {

/// Folds the view as the user last left it in this lab, or else its rooms, and keeps their further choices.
void keepFolds(CalendarView &view, QSettings &settings);

/// Who has booked what of a folded row's hosts at that instant, which the row itself shows only as a share.
QString describeFolded(const CalendarRow &row, const Calendar &calendar, Instant instant, const QTimeZone &zone);

} // namespace gpudesk
