#pragma once

#include "core/watch/GpuSelection.h"
#include "ui/window/Services.h"

class QMenu;

namespace gpudesk {

class Banner;
class Reminders;

/// Leads from a booking to the work on it, and away again. Its banners stand above every screen.
class BookingWork : public QWidget
{
public:
    explicit BookingWork(const Services &services);

    /// Starts what comes unasked: the reminders, and the checklist when a booking of the user's is released.
    void attend();
    QAction *reminderSwitch() const;

    void openTerminalOn(const Booking &booking);
    void copyLineFor(const Booking &booking);
    /// Offers nothing for somebody else's booking.
    void addActionsFor(QMenu *menu, const Booking &booking);

private:
    Reply<GpuSelection> select(const Booking &booking);
    void noticeReleases();
    void showChecklist(const QString &host);

    Services m_services;
    Reminders *m_reminders;
    Banner *m_notice;
    QList<Booking> m_own; ///< Before the calendar's latest change.
};

} // namespace gpudesk
