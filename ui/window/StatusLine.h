#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/widgets/Controls.h"

#include <QTimer>

namespace gpudesk {

/// Who the user is, how many hosts answer, and how fresh the readings are.
class StatusLine : public Label
{
    Q_OBJECT

public:
    StatusLine(LiveCalendar &calendar, HostSource &hosts);

private:
    void refresh();

    LiveCalendar &m_calendar;
    HostSource &m_hosts;
    QTimer m_refresh;
};

} // namespace gpudesk
