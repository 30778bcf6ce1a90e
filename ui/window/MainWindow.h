#pragma once

#include "core/base/Language.h"
#include "ui/window/Services.h"

#include <QMainWindow>
#include <QStackedWidget>

#include <functional>

namespace gpudesk {

class AccessBanners;
class AdminScreen;
class BenchmarksScreen;
class BookingWork;
class CalendarScreen;
class HostsScreen;
class JobsScreen;
class LabBanners;
class OwnBookingCard;
class ResultsScreen;

/// Where the user is in a window, for the one that replaces it.
struct WindowPlace
{
    QByteArray geometry;
    bool isActive = false;
    int screen = 0;
    QString host;
    Interval period; ///< Of the calendar, with how far that is scrolled.
    int scrolled = 0;
};

/// Holds the screens, and leads from one to another.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Services &services);

    /// For a window that somebody sees: puts it as they left it, and starts the reminders, which come unasked.
    void attend();
    /// Arrives once every screen has what it first shows, and every host has answered or failed.
    Reply<> whenFilled();
    /// Shows each screen in turn and saves it as NAME.png in `folder`.
    Reply<QStringList> saveScreenshots(const QString &folder);

    WindowPlace place() const;
    /// Before it is shown.
    void takePlace(const WindowPlace &place);

signals:
    /// This window is ready to give way to one on the user's new `setup`, or without one, on the server's new lab file.
    void reopeningRequested(const std::optional<gpudesk::Setup> &setup);
    /// The same, for a window in another language.
    void languageRequested(gpudesk::Language language);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addScreen(QWidget *screen, const QString &name, const QString &title);
    void layOut();
    /// Returns its banners.
    QWidget *followServer();
    bool isAtWork() const;
    void addHostChecks();
    void connectScreens();
    void connectWork();
    void connectAdmin();
    void setUpLab();
    void offerSetup(const Setup &setup);
    void reopenUnlessRunning(const std::optional<Setup> &setup, const QString &question, const QString &details);
    void reopen(const std::optional<Setup> &setup);
    void switchLanguage(Language language);
    void afterSettlingWork(const std::function<void()> &proceed);
    void showScreen(QWidget *screen);
    Reply<> showInFull(QWidget *screen);
    Result<> saveScreenshot(const QString &path);

    Services m_services;
    QStackedWidget *m_screens = new QStackedWidget;
    HostsScreen *m_hosts;
    CalendarScreen *m_calendar;
    BenchmarksScreen *m_benchmarks;
    ResultsScreen *m_results;
    JobsScreen *m_jobs;
    AdminScreen *m_admin;
    OwnBookingCard *m_ownBooking;
    LabBanners *m_banners;
    AccessBanners *m_access;
    BookingWork *m_work;
};

} // namespace gpudesk
