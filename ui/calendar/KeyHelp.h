#pragma once

#include "ui/calendar/CalendarKeys.h"

namespace gpudesk {

/// Opens a list of what the mouse and the keys do in the calendar. It does not block, so it can stay open beside it.
void showKeyHelp(QWidget *parent, const QList<CalendarKeys::Binding> &bindings);

} // namespace gpudesk
