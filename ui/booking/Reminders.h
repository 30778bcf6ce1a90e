#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/watch/Reminder.h"
#include "ui/booking/DesktopNotifier.h"
#include "ui/widgets/Banner.h"

#include <QAction>
#include <QSettings>
#include <QTimer>

namespace gpudesk {

/// Gives each reminder once: on the desktop, or in this banner where that fails. It takes back one that has ceased to
/// be true.
class Reminders : public Banner
{
public:
    Reminders(LiveCalendar &calendar, const HostSource &hosts, QSettings &settings, QWidget *parent);

    /// Nothing is given before. Without a bus that is connected, all goes to the banner.
    void start(const QDBusConnection &bus);
    /// Checked while the user wants reminders.
    QAction *switchAction() { return &m_switch; }

private:
    void review();
    bool markAsGiven(const Reminder &reminder);
    void give(const Reminder &reminder);
    void withdrawAllBut(const QList<Reminder> &standing);

    LiveCalendar &m_calendar;
    const HostSource &m_hosts;
    QSettings &m_settings;
    QAction m_switch{Tr::tr("Remind me before a start and an end")};
    QTimer m_clockTick;
    std::optional<DesktopNotifier> m_desktop;
    QMap<QString, uint> m_onDesktop;   ///< By key.
    QMap<QString, QString> m_inBanner; ///< Likewise.
};

} // namespace gpudesk
