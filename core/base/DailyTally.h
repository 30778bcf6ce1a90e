#pragma once

#include "core/base/Time.h"

#include <QHash>

namespace gpudesk {

/// What each person has used of a daily limit. A day begins with the first use after the last one has ended.
template <typename Use>
class DailyTally
{
public:
    Use &of(const QString &name, Instant now)
    {
        if (!m_day.contains(now)) {
            m_day = {now, now + 24h};
            m_uses.clear();
        }
        return m_uses[name];
    }

    Instant endOfDay() const { return m_day.end; }

private:
    Interval m_day{};
    QHash<QString, Use> m_uses;
};

} // namespace gpudesk
