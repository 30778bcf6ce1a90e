#include "ui/jobs/JobNewsBanner.h"

namespace gpudesk {

JobNewsBanner::JobNewsBanner(JobDesk &desk, const LiveCalendar &calendar, const Clock &clock, QWidget *parent)
    : Banner("jobNews", parent), m_desk(desk), m_lab(calendar.lab()), m_clock(clock)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(30s);
    connect(addButton(Tr::tr("Dismiss"), "dismissJobNews"), &Button::clicked, this, &Banner::clear);
    connect(&calendar, &LiveCalendar::changed, this, &JobNewsBanner::follow);
    connect(&m_retry, &QTimer::timeout, this, &JobNewsBanner::follow);
}

void JobNewsBanner::follow()
{
    m_isDue = m_isFollowing;
    if (std::exchange(m_isFollowing, true))
        return;
    followBookings(m_desk, m_lab, m_clock).then(this, [this](const Result<QList<JobNews>> &news) {
        m_isFollowing = false;
        if (news) // The Jobs screen says so if the store cannot be read.
            tell(*news);
        if (m_isDue)
            follow();
    });
}

void JobNewsBanner::tell(const QList<JobNews> &news)
{
    QStringList lines;
    std::ranges::transform(news, std::back_inserter(lines), &JobNews::text);
    const bool needsAttention = std::ranges::any_of(news, &JobNews::needsAttention);
    if (needsAttention)
        m_retry.start();
    const QString text = lines.join('\n');
    if (std::exchange(m_warning, needsAttention ? text : QString()) != text)
        sayAbridged(needsAttention ? Tone::Warning : Tone::Info, text);
}

} // namespace gpudesk
