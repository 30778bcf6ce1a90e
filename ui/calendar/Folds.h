#pragma once

#include "ui/calendar/CalendarView.h"

#include <QSettings>

namespace gpudesk {

/// Folds the view as the user last left it in this lab, or else its rooms, and keeps their further choices.
void keepFolds(CalendarView &view, QSettings &settings);

} // namespace gpudesk
