#include "ui/booking/Reminders.h"

#include "core/watch/OwnBookings.h"

#include <QSysInfo>

#include <algorithm>

namespace gpudesk {
namespace {

/// Timers stand still while the computer sleeps, so the clock is read often rather than once, at the right time.
constexpr Seconds reminderTick = 15s;

} // namespace

Reminders::Reminders(LiveCalendar &calendar, const HostSource &hosts, QSettings &settings, QWidget *parent)
    : Banner("reminder", parent), m_calendar(calendar), m_hosts(hosts), m_settings(settings)
{
    m_switch.setObjectName("remindMe");
    m_switch.setCheckable(true);
    m_switch.setChecked(settings.value("reminders", true).toBool());
    connect(&m_switch, &QAction::toggled, this, [this](bool isOn) {
        m_settings.setValue("reminders", isOn);
        review();
    });
    connect(addButton(Tr::tr("Turn off"), "stopReminders"), &Button::clicked, &m_switch, &QAction::toggle);
    connect(addButton(Tr::tr("Dismiss"), "dismissReminder"), &Button::clicked, this, [this] {
        m_inBanner.clear();
        clear();
    });
    connect(&calendar, &LiveCalendar::changed, this, &Reminders::review);
    connect(&m_clockTick, &QTimer::timeout, this, &Reminders::review);
}

void Reminders::start(const QDBusConnection &bus)
{
    m_desktop.emplace(bus);
    m_clockTick.start(reminderTick);
    review();
}

void Reminders::review()
{
    if (!m_desktop)
        return;
    const Lab &lab = m_calendar.lab();
    const Calendar &calendar = m_calendar.calendar();
    const Instant now = m_calendar.now();
    const QList<Reminder> standing =
        m_switch.isChecked() ? remindersAbout(ownBookings(lab, calendar, m_hosts, now), lab, calendar.gpus, now)
                             : QList<Reminder>();
    withdrawAllBut(standing);
    for (const Reminder &reminder : standing) {
        if (reminder.due.contains(now) && markAsGiven(reminder))
            give(reminder);
    }
}

/// False if it has been given already, be it by another window or before a restart. A window that was left
/// open on another computer does not count.
bool Reminders::markAsGiven(const Reminder &reminder)
{
    m_settings.sync();
    const QString setting = "remindersGivenOn/" + QSysInfo::machineHostName();
    QStringList given = m_settings.value(setting).toStringList();
    if (given.contains(reminder.key))
        return false;
    given.removeIf([now = formatIso(m_calendar.now())](const QString &key) { return key < now; });
    m_settings.setValue(setting, given << reminder.key);
    m_settings.sync();
    return true;
}

void Reminders::give(const Reminder &reminder)
{
    m_desktop->show(reminder.title, reminder.body).then(this, [this, reminder](const Result<uint> &id) {
        if (id)
            m_onDesktop.insert(reminder.key, *id);
        else
            m_inBanner.insert(reminder.key, reminder.title + ": " + reminder.body);
        review(); // The booking may have changed meanwhile.
    });
}

void Reminders::withdrawAllBut(const QList<Reminder> &standing)
{
    const auto isStale = [&](const QString &key) { return std::ranges::count(standing, key, &Reminder::key) == 0; };
    for (const QString &key : m_onDesktop.keys()) {
        if (isStale(key))
            m_desktop->withdraw(m_onDesktop.take(key));
    }
    m_inBanner.removeIf([&](QMap<QString, QString>::iterator shown) { return isStale(shown.key()); });
    sayAbridged(Tone::Info, m_inBanner.values().join('\n'));
}

} // namespace gpudesk
