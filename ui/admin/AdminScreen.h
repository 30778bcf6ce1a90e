#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/admin/WatchRecords.h"
#include "ui/widgets/Banner.h"

#include <QTabWidget>
#include <QTimer>

namespace gpudesk {

class BansPage;
class IncidentsPage;
class LogView;
class UsagePage;
class WatchFilterRow;
class WatchTiles;

/// Answers "who uses what, and does it go by the rules?": for an administrator of the lab, for others of themselves.
/// Its window title says which. It reads only while it is on view.
class AdminScreen : public QWidget
{
    Q_OBJECT

public:
    /// Without `oversight` it has only the change log.
    AdminScreen(LiveCalendar &calendar, Oversight *oversight);

    /// Arrives once the records, or the reason why there are none, are shown.
    Reply<> reload();

signals:
    void bookingRequested(const gpudesk::Booking &booking);
    void hostRequested(const QString &host);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addPage(QWidget *page, const QString &title, const QString &fileName, const std::function<QByteArray()> &csv);
    void addWatchPages();
    void followCaller();
    void followServer();
    void reloadIfVisible();
    void present(const WatchRecords &records, const WatchFilter &filter);
    void showAbsence(const QString &reason);
    void showBooking(const QString &id);
    void askToBan(const QString &user, const QString &reason);
    void unban(const QString &user);
    void exportCsv();

    struct Export
    {
        QString fileName;
        std::function<QByteArray()> csv;
    };

    LiveCalendar &m_calendar;
    Oversight *m_oversight;
    std::optional<bool> m_isForAdministrator;
    bool m_isServerAway = false;
    int m_latestLoad = 0;
    QTimer m_ticker;
    QTimer m_newsPause;
    QList<Export> m_exports; ///< One for each page.

    WatchFilterRow *m_filters;
    Button *m_save = new Button(Tr::tr("&Export CSV…"), "exportAdminCsv");
    Button *m_ban = new Button(Tr::tr("&Ban…"), "newBan", "primary");
    Banner *m_problem = new Banner("watchProblem", this);
    Banner *m_message = new Banner("adminMessage", this);
    WatchTiles *m_tiles;
    QTabWidget *m_pages = new QTabWidget;
    Label *m_absence = new Label("muted", {}, Label::Overflow::Wrap);
    UsagePage *m_usage = nullptr;
    IncidentsPage *m_incidents = nullptr;
    BansPage *m_bans = nullptr;
    LogView *m_log;
};

} // namespace gpudesk
