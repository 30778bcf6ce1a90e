#pragma once

#include "ui/calendar/CalendarScreen.h"

namespace gpudesk {

/// Fills the calendar's menu for import and export.
void addFileActions(CalendarScreen &screen, LiveCalendar &calendar);

} // namespace gpudesk
