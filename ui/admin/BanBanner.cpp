#include "ui/admin/BanBanner.h"

#include "core/base/Text.h"

namespace gpudesk {

BanBanner::BanBanner(LiveCalendar &calendar, QWidget *parent) : Banner("banBanner", parent), m_calendar(calendar)
{
    // Nothing announces that a ban has run out.
    m_expiryCheck.setInterval(1min);
    connect(&m_expiryCheck, &QTimer::timeout, &calendar, &LiveCalendar::reload);
    connect(&calendar, &LiveCalendar::changed, this, &BanBanner::followCalendar);
}

void BanBanner::followCalendar()
{
    const std::optional<Ban> &ban = m_calendar.calendar().caller.ban;
    if (!ban) {
        m_expiryCheck.stop();
        return clear();
    }
    const Lab &lab = m_calendar.lab();
    QString text = Tr::tr("You are banned from booking and benchmarks until %1, for this reason: “%2”.")
                       .arg(formatInstant(ban->period.end, lab.timeZone), printable(ban->reason));
    if (!lab.contact.isEmpty())
        text += ' ' + Tr::tr("Questions? Ask %1.").arg(lab.contact);
    sayAbridged(Tone::Bad, text);
    m_expiryCheck.start();
}

} // namespace gpudesk
