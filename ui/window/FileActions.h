#pragma once

#include "ui/calendar/CalendarScreen.h"
#include "ui/window/Services.h"

namespace gpudesk {

/// Shows the user a setup that they may save.
using SetupOffer = std::function<void(const Setup &)>;

/// Puts importing and exporting into the screen's menu. `services` must outlive the screen's last event.
void addFileActions(CalendarScreen &screen, const Services &services, const SetupOffer &offerSetup);

} // namespace gpudesk
