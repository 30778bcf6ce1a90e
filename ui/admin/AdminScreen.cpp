#include "ui/admin/AdminScreen.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "ui/admin/BanDialog.h"
#include "ui/admin/BansPage.h"
#include "ui/admin/IncidentsPage.h"
#include "ui/admin/UsagePage.h"
#include "ui/admin/WatchFilterRow.h"
#include "ui/admin/WatchTiles.h"
#include "ui/booking/LogView.h"
#include "ui/widgets/FileChoosers.h"

namespace gpudesk {
namespace {

/// Hours and durations grow without any announcement.
constexpr Seconds adminRefreshInterval = 1min;
/// A class that overruns opens an incident on each host, and one reading shows them all.
constexpr auto adminNewsPause = 200ms;

QString whyNoWatch()
{
    return Tr::tr(
        "Measured use, incidents and bans come from gpudesk-server, which watches the hosts day and night. If your "
        "lab runs one, name it in Set up the lab. To start one, see server.md in the manual.");
}

/// Why the server is away stands above the screen already.
QString whyNoRecords(const Error &error)
{
    return error.code == "server-away"
               ? Tr::tr("These records are kept at the server. They show again when it answers.")
               : error.message;
}

QStringList loginsIn(const WatchRecords &records)
{
    QStringList logins;
    for (const UsageRow &row : records.usage)
        logins << row.user;
    for (const Incident &incident : records.incidents)
        logins << incident.user;
    return logins;
}

} // namespace

AdminScreen::AdminScreen(LiveCalendar &calendar, Oversight *oversight)
    : m_calendar(calendar), m_oversight(oversight), m_filters(new WatchFilterRow(calendar)), m_tiles(new WatchTiles),
      m_log(new LogView(calendar, "adminLog", Tr::tr("No change is logged that fits the filters.")))
{
    m_pages->setObjectName("adminPages");
    if (oversight)
        addWatchPages();
    else
        m_problem->say(Tone::Info, whyNoWatch());
    addPage(m_log, Tr::tr("&Change log"), "changes", [this] { return m_log->csv(); });

    m_save->setToolTip(Tr::tr("The table that is on view"));
    m_absence->setObjectName("watchAbsence");
    m_absence->setAlignment(Qt::AlignCenter);
    layOutScreen(this, Tr::tr("Lab admin"), {Stretch(), m_filters, m_save, m_ban},
                 {m_problem, m_message, m_tiles, makeColumn({m_pages, m_absence})});
    layout()->setSpacing(8);
    m_tiles->hide();
    m_absence->hide();
    m_ban->hide();
    setFocusProxy(m_pages);
    Button *dismiss = m_message->addButton(Tr::tr("Dismiss"), "dismissAdminMessage");
    setTabOrder(m_ban, dismiss);

    connect(m_save, &Button::clicked, this, &AdminScreen::exportCsv);
    connect(dismiss, &Button::clicked, m_message, &Banner::clear);
    connect(m_filters, &WatchFilterRow::changed, this, &AdminScreen::reload);
    connect(&calendar, &LiveCalendar::changed, this, &AdminScreen::followCaller);
    connect(&calendar, &LiveCalendar::changed, this, &AdminScreen::followServer);
}

void AdminScreen::addPage(QWidget *page, const QString &title, const QString &fileName,
                          const std::function<QByteArray()> &csv)
{
    page->layout()->setContentsMargins(0, 10, 0, 0);
    m_pages->addTab(page, title);
    m_exports.append({fileName, csv});
}

void AdminScreen::addWatchPages()
{
    m_usage = new UsagePage;
    m_incidents = new IncidentsPage(m_calendar.lab());
    m_bans = new BansPage(m_calendar);
    addPage(m_usage, Tr::tr("&Usage"), "usage", [this] { return m_usage->csv(); });
    addPage(m_incidents, Tr::tr("&Incidents"), "incidents", [this] { return m_incidents->csv(); });
    addPage(m_bans, Tr::tr("B&ans"), "bans", [this] { return m_bans->csv(); });

    connect(m_incidents, &IncidentsPage::bookingRequested, this, &AdminScreen::showBooking);
    connect(m_incidents, &IncidentsPage::hostRequested, this, &AdminScreen::hostRequested);
    connect(m_incidents, &IncidentsPage::banRequested, this, &AdminScreen::askToBan);
    connect(m_bans, &BansPage::unbanRequested, this, &AdminScreen::unban);
    connect(m_ban, &Button::clicked, this, [this] { askToBan(m_filters->filter().user, {}); });

    m_newsPause.setSingleShot(true);
    connect(m_oversight, &Oversight::changed, this, [this] {
        if (!m_newsPause.isActive())
            m_newsPause.start(adminNewsPause);
    });
    connect(&m_newsPause, &QTimer::timeout, this, &AdminScreen::reloadIfVisible);
    connect(&m_ticker, &QTimer::timeout, this, &AdminScreen::reloadIfVisible);
    m_ticker.start(adminRefreshInterval);
}

/// The ledger says who the caller is, and a lab file that is reloaded can say otherwise.
void AdminScreen::followCaller()
{
    const Person &caller = m_calendar.calendar().caller;
    if (caller.name.isEmpty() || std::exchange(m_isForAdministrator, caller.admin) == caller.admin)
        return;
    setWindowTitle(caller.admin ? Tr::tr("Lab admin") : Tr::tr("My use"));
    findChild<Label *>({}, Qt::FindDirectChildrenOnly)->setText(windowTitle());
    if (m_oversight) {
        m_ban->setVisible(caller.admin);
        m_tiles->setShowsBans(caller.admin);
        m_usage->setOffersPeople(caller.admin);
        m_incidents->setMayBan(caller.admin);
        m_bans->setMayBan(caller.admin);
    }
    reloadIfVisible();
}

/// The oversight announces only the server's return, and the calendar its leaving too.
void AdminScreen::followServer()
{
    const bool isAway = m_calendar.calendar().outdatedSince.has_value();
    if (std::exchange(m_isServerAway, isAway) != isAway)
        reloadIfVisible();
}

void AdminScreen::showEvent(QShowEvent * /*event*/)
{
    reload();
}

void AdminScreen::reloadIfVisible()
{
    if (isVisible())
        reload();
}

Reply<> AdminScreen::reload()
{
    const WatchFilter filter = m_filters->filter();
    const QTimeZone &zone = m_calendar.lab().timeZone;
    m_log->setQuery({{}, filter.user, filter.host, filter.period(zone)});
    if (!m_oversight)
        return Done();

    const Promise<> shown;
    WatchRecords::read(*m_oversight, filter, zone, m_calendar.now())
        .then(this, [this, shown, filter, turn = ++m_latestLoad](const Result<WatchRecords> &records) {
            shown.resolve(Done());
            if (turn != m_latestLoad)
                return;
            if (records)
                present(*records, filter);
            showAbsence(records ? QString() : whyNoRecords(records.error()));
        });
    return shown.reply();
}

void AdminScreen::present(const WatchRecords &records, const WatchFilter &filter)
{
    m_tiles->setRecords(records, m_calendar.now());
    m_usage->setUsage(records.usage, joinDotted({m_calendar.lab().name, filter.user, filter.host}));
    m_incidents->setRecords(records);
    m_bans->setBans(records.bans);
    m_filters->learnNames(loginsIn(records));
}

/// Empty tables would say that nothing has happened, and those read before may be of another filter.
void AdminScreen::showAbsence(const QString &reason)
{
    const bool hasRecords = reason.isEmpty();
    m_absence->setText(reason);
    m_absence->setHidden(hasRecords);
    m_tiles->setVisible(hasRecords);
    m_pages->setVisible(hasRecords);
    m_save->setEnabled(hasRecords);
    m_ban->setEnabled(hasRecords);
}

void AdminScreen::showBooking(const QString &id)
{
    m_calendar.ledger().find(id).then(this, [this](const Result<Booking> &booking) {
        if (!booking)
            return m_message->sayAbridged(Tone::Bad, booking.error().message);
        emit bookingRequested(*booking);
    });
}

void AdminScreen::askToBan(const QString &user, const QString &reason)
{
    auto *dialog = new BanDialog(*m_oversight, m_calendar, this);
    dialog->completeFrom(m_filters->names());
    dialog->propose(user, reason);
    connect(dialog, &BanDialog::banned, this,
            [this](const Ban &ban) { m_message->sayAbridged(Tone::Good, ban.describe(m_calendar.lab().timeZone)); });
    dialog->open();
}

void AdminScreen::unban(const QString &user)
{
    m_oversight->unban(user, m_calendar.calendar().caller.name).then(this, [this](const Result<Ban> &lifted) {
        m_message->sayAbridged(lifted ? Tone::Good : Tone::Bad,
                               lifted ? Tr::tr("%1 is no longer banned.").arg(lifted->user) : lifted.error().message);
    });
}

void AdminScreen::exportCsv()
{
    const Export &page = m_exports.at(m_pages->currentIndex());
    QFileDialog *dialog = makeSaveChooser(this, Tr::tr("Export"), "CSV", page.fileName, "csv");
    connect(dialog, &QFileDialog::fileSelected, this, [this, csv = page.csv()](const QString &path) {
        const Result<> written = writeFile(path, csv);
        m_message->sayAbridged(written ? Tone::Good : Tone::Bad,
                               written ? Tr::tr("Exported to %1.").arg(path) : written.error().message);
    });
    dialog->open();
}

} // namespace gpudesk

#include "moc_AdminScreen.cpp"
