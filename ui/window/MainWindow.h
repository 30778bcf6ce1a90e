#pragma once

#include "ui/window/Services.h"

#include <QButtonGroup>
#include <QMainWindow>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace gpudesk {

class AccessBanners;
class BenchmarksScreen;
class BookingWork;
class CalendarScreen;
class HostsScreen;
class JobsScreen;
class LabBanners;
class OwnBookingCard;
class ResultsScreen;

/// Holds the screens, and leads from one to another.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Services &services);

    /// For a window that somebody sees: starts the reminders, which come unasked.
    void attend();
    /// Arrives once every screen has what it first shows, and every host has answered or failed.
    Reply<> whenFilled();
    /// Shows each screen in turn and saves it as NAME.png in `folder`.
    Result<QStringList> saveScreenshots(const QString &folder);

signals:
    /// The user has changed their setup, and is ready for this window to give way to one on that lab.
    void reopeningRequested(const QString &labFile);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QWidget *makeSidebar();
    void addScreen(QWidget *screen, const QString &name, const QString &title);
    void addTensorHiveLogin(QVBoxLayout &content);
    void addHostChecks();
    void connectScreens();
    void connectWork();
    void setUpLab();
    void offerSetup(const Setup &setup);
    void reopen(const QString &labFile);
    void showScreen(QWidget *screen);
    void toggleTheme();

    Services m_services;
    QStackedWidget *m_screens = new QStackedWidget;
    QButtonGroup m_navigation;
    QVBoxLayout *m_navigationColumn;
    QVBoxLayout *m_loginButtons = new QVBoxLayout;
    HostsScreen *m_hosts;
    CalendarScreen *m_calendar;
    BenchmarksScreen *m_benchmarks;
    ResultsScreen *m_results;
    JobsScreen *m_jobs;
    OwnBookingCard *m_ownBooking;
    LabBanners *m_banners;
    AccessBanners *m_access;
    BookingWork *m_work;
};

} // namespace gpudesk
