#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/jobs/BookingFollower.h"
#include "ui/widgets/Banner.h"

#include <QTimer>

namespace gpudesk {

/// Has waiting jobs follow each change of the calendar, and tells what became of them, whichever screen is on view.
class JobNewsBanner : public Banner
{
public:
    JobNewsBanner(JobDesk &desk, const LiveCalendar &calendar, const Clock &clock, QWidget *parent);

private:
    void follow();
    void tell(const QList<JobNews> &news);

    JobDesk &m_desk;
    const Lab &m_lab;
    const Clock &m_clock;
    QTimer m_retry;
    bool m_isFollowing = false;
    bool m_isDue = false;
    QString m_warning; ///< The last, so that one that was dismissed does not come back with each retry.
};

} // namespace gpudesk
