#pragma once

#include "ui/calendar/BarStencils.h"
#include "ui/calendar/CalendarFilter.h"
#include "ui/calendar/CalendarGrid.h"
#include "ui/calendar/CardStates.h"
#include "ui/calendar/Lettering.h"
#include "ui/calendar/MeasuredUse.h"
#include "ui/widgets/Theme.h"

namespace gpudesk {

/// What is worth keeping from one frame to the next.
struct CalendarStyle
{
    Lettering plain{themeFont(12)};
    Lettering strong{themeFont(12, QFont::DemiBold)};
    Lettering small{themeFont(11)};
    Lettering smallStrong{themeFont(11, QFont::DemiBold)};
    BarStencils bars;
    QIcon classIcon;
    QIcon seriesIcon;
    QIcon sharedIcon;

    CalendarStyle() { followTheme(); }

    void followTheme()
    {
        classIcon = Theme::current().icon("class");
        seriesIcon = Theme::current().icon("series");
        sharedIcon = Theme::current().icon("shared");
    }
};

/// All that a frame of the calendar is painted from.
struct CalendarScene
{
    const Lab &lab;
    const Calendar &calendar;
    const CalendarGrid &grid;
    const CalendarFilter &filter;
    const CardStates &states;
    const MeasuredUse &use;
    CalendarStyle &style;
    Instant now;
    const Theme &theme = Theme::current();
};

inline QColor translucent(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

} // namespace gpudesk
