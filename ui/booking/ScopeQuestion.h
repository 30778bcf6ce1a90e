#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/booking/Series.h"

#include <QWidget>

namespace gpudesk {

/// "The whole series: 15 dates on 21 hosts"
QString describeScope(Scope scope, const Booking &booking, const LiveCalendar &calendar);

/// Asks, without blocking, how much of its series is meant. For a booking that stands alone it calls `onChoice` at
/// once, and if the user backs out, never.
void askForScope(QWidget *parent, const QString &question, const Booking &booking, const LiveCalendar &calendar,
                 const std::function<void(Scope)> &onChoice);

} // namespace gpudesk
