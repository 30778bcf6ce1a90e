#pragma once

namespace gpudesk {

class CalendarScreen;
class LiveCalendar;

/// Gives the screen's menus their entries for classes, maintenance and the change log.
void addTeachingActions(CalendarScreen &screen, LiveCalendar &calendar);

} // namespace gpudesk
