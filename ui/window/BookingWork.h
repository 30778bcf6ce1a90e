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

    /// Starts what comes unasked: the reminders.
    void attend();
    QAction *reminderSwitch() const;

    void openTerminalOn(const Booking &booking);
    void copyLineFor(const Booking &booking);
    /// Offers nothing for somebody else's booking.
    void addActionsFor(QMenu *menu, const Booking &booking);
    /// Shows the checklist for a booking that the user has released, unless it is somebody else's or the lab is
    /// offline.
    void seeOff(const Booking &booking);

private:
    Reply<GpuSelection> select(const Booking &booking);
    void showChecklist(const QString &host);

    Services m_services;
    Reminders *m_reminders;
    Banner *m_notice;
};

} // namespace gpudesk
