#pragma once

#include "core/watchman/Chore.h"
#include "core/watchman/Precinct.h"

namespace gpudesk {

/**
 * Does what recorded incidents call for: tells people, warns, and releases idle bookings.
 *
 * It works from the dockets on disk, and marks a step as done only afterwards. So a step that a crash has cut short is
 * taken again, and the Post drops the letters that it has already.
 */
class IncidentClerk : public QObject
{
    Q_OBJECT

public:
    explicit IncidentClerk(const Precinct &precinct);

    /// `longIdle` are bookings that the latest reading allows to release, if their holders' warning has run out.
    Reply<> attend(const QList<Booking> &longIdle = {});

signals:
    void told(const gpudesk::Incident &incident, const QList<gpudesk::Letter> &letters);

private:
    Reply<> attendToAll();
    Reply<> attendTo(const Docket &docket, const QHash<QString, Booking> &longIdle);
    Reply<> tell(Docket docket);
    Reply<> release(Docket docket, const Booking &booking);
    Reply<> concludeRelease(const Docket &docket);
    Reply<> post(const QList<Letter> &letters);
    Instant endOfNotice() const;
    bool needsWarning(const Docket &docket) const;

    const Precinct &m_precinct;
    QHash<QString, Booking> m_longIdle;
    Chore m_chore{[this] { return attendToAll(); }};
};

} // namespace gpudesk
