#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/widgets/Banner.h"

#include <QTimer>

namespace gpudesk {

/// Tells somebody who is banned why and until when, for as long as it lasts.
class BanBanner : public Banner
{
public:
    BanBanner(LiveCalendar &calendar, QWidget *parent);

private:
    void followCalendar();

    LiveCalendar &m_calendar;
    QTimer m_expiryCheck;
};

} // namespace gpudesk
