#include "ui/window/MainWindow.h"

#include "core/base/Files.h"
#include "core/client/JoinedServer.h"
#include "core/setup/SshAliases.h"
#include "ui/access/AccessBanners.h"
#include "ui/access/HiveBanners.h"
#include "ui/access/ServerBanners.h"
#include "ui/admin/AdminScreen.h"
#include "ui/benchmarks/BenchmarksScreen.h"
#include "ui/calendar/CalendarScreen.h"
#include "ui/calendar/Folds.h"
#include "ui/checks/DevicesTab.h"
#include "ui/checks/DoctorDialog.h"
#include "ui/checks/RoomCheckDialog.h"
#include "ui/files/FilesButton.h"
#include "ui/hosts/HostsScreen.h"
#include "ui/hosts/Terminal.h"
#include "ui/jobs/JobNewsBanner.h"
#include "ui/jobs/JobsScreen.h"
#include "ui/results/ComparingPages.h"
#include "ui/results/ResultsScreen.h"
#include "ui/welcome/SetupDialog.h"
#include "ui/window/BookingOffers.h"
#include "ui/window/BookingWork.h"
#include "ui/window/FileActions.h"
#include "ui/window/LabBanners.h"
#include "ui/window/OwnBookingCard.h"
#include "ui/window/Sidebar.h"
#include "ui/window/StatusLine.h"
#include "ui/window/WindowMemory.h"

#include <QApplication>
#include <QBuffer>
#include <QCloseEvent>
#include <QScrollBar>
#include <QShortcut>
#include <QStatusBar>

namespace gpudesk {

MainWindow::MainWindow(const Services &services)
    : m_services(services), m_hosts(new HostsScreen(services.calendar, services.hosts, services.trust)),
      m_calendar(new CalendarScreen(services.calendar, services.hosts, services.oversight)),
      m_benchmarks(new BenchmarksScreen(services.bench, services.calendar)),
      m_results(new ResultsScreen(services.bench.store, services.lab.timeZone)),
      m_jobs(new JobsScreen({services.jobs, services.calendar, services.hosts, services.clock})),
      m_admin(new AdminScreen(services.calendar, services.oversight)),
      m_ownBooking(new OwnBookingCard(services.calendar, services.hosts, this)), m_banners(new LabBanners(services)),
      m_access(new AccessBanners(services.lab, services.bench.runner.shells, services.hosts)),
      m_work(new BookingWork(services))
{
    setWindowTitle(services.lab.name.isEmpty() ? QString("gpudesk") : services.lab.name + " – gpudesk");
    setWindowIcon(QIcon(":/icons/gpudesk.svg"));
    addFilesButton(m_hosts->page(), services.bench.runner.shells);
    addTerminalButton(m_hosts->page(), services.bench.runner.shells);
    addFileActions(*m_calendar, m_services, [this](const Setup &setup) { offerSetup(setup); });
    keepFolds(m_calendar->view(), services.settings);
    addComparingPages(*m_results, services.bench.store, services.calendar);
    addScreen(m_hosts, "hosts", Tr::tr("Hosts"));
    addScreen(m_calendar, "calendar", Tr::tr("Calendar"));
    addScreen(m_benchmarks, "benchmarks", Tr::tr("Benchmarks"));
    addScreen(m_results, "results", Tr::tr("Results"));
    addScreen(m_jobs, "jobs", Tr::tr("Jobs"));
    addScreen(m_admin, "admin", Tr::tr("Lab admin"));
    layOut();

    if (!services.isDemo)
        addHostChecks();
    connectScreens();
    connectWork();
    connectAdmin();
    connect(new QShortcut(Qt::CTRL | Qt::Key_Q, this), &QShortcut::activated, this, &QWidget::close);
    showScreen(m_hosts);
}

void MainWindow::attend()
{
    m_work->attend();
    new WindowMemory(*this, m_services.settings);
}

Reply<> MainWindow::whenFilled()
{
    // A part that fails shows its failure, which is as filled as it gets.
    const auto settled = [this](const auto &reply) {
        const Promise<> promise;
        reply.then(this, [promise](const auto &) { promise.resolve(Done()); });
        return promise.reply();
    };
    QList<Reply<>> parts{settled(m_results->showRun()), settled(m_benchmarks->workloadsListed()),
                         settled(m_jobs->reload())};
    for (const LabHost &host : m_services.lab.hosts)
        parts << settled(m_services.hosts.refresh(host.name));
    return whenAll(this, parts).andThen(this, [this](const QList<Done> &) { return m_services.calendar.reload(); });
}

Reply<QStringList> MainWindow::saveScreenshots(const QString &folder)
{
    QStringList paths;
    Reply<> saved = Done();
    for (int i = 0; i < m_screens->count(); ++i) {
        QWidget *screen = m_screens->widget(i);
        paths << folder + '/' + screen->objectName() + ".png";
        saved = saved.andThen(this, [this, screen](Done) { return showInFull(screen); })
                    .andThen(this, [this, path = paths.last()](Done) { return saveScreenshot(path); });
    }
    return saved.andThen(this, [paths](Done) -> Result<QStringList> { return paths; });
}

WindowPlace MainWindow::place() const
{
    return {saveGeometry(),
            isActiveWindow(),
            m_screens->currentIndex(),
            m_hosts->page().host().name,
            m_calendar->period(),
            m_calendar->view().verticalScrollBar()->value()};
}

void MainWindow::takePlace(const WindowPlace &place)
{
    restoreGeometry(place.geometry);
    setAttribute(Qt::WA_ShowWithoutActivating, !place.isActive);
    m_calendar->view().setPeriod(place.period);
    showScreen(m_screens->widget(std::min(place.screen, m_screens->count() - 1)));
    // The calendar has no rows until then, and the hosts screen would go to the user's booking.
    m_services.calendar.reload().then(this, [this, place](const Result<> &) {
        m_hosts->selectHost(place.host);
        m_calendar->view().verticalScrollBar()->setValue(place.scrolled);
    });
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!m_benchmarks->hasUnsavedWork())
        return QMainWindow::closeEvent(event);
    event->ignore();
    showScreen(m_benchmarks);
    m_benchmarks->settleUnsavedWork([this] { close(); });
}

void MainWindow::addScreen(QWidget *screen, const QString &name, const QString &title)
{
    screen->setObjectName(name);
    screen->setWindowTitle(title);
    m_screens->addWidget(screen);
}

void MainWindow::layOut()
{
    QVBoxLayout *banners = makeColumn({m_banners}, 0);
    QVBoxLayout *loginButtons = makeColumn({m_access->makeForgetButton(this)}, 4);
    if (m_services.tensorHive) {
        auto *hive = new HiveBanners(*m_services.tensorHive);
        banners->addWidget(hive);
        loginButtons->addWidget(hive->makeLogOutButton(this));
    }
    if (m_services.server)
        banners->addWidget(followServer());
    banners->addWidget(m_access);
    banners->addWidget(m_work);
    banners->addWidget(new JobNewsBanner(m_services.jobs, m_services.calendar, m_services.clock, this));

    auto *sidebar = new Sidebar(m_services, *m_screens, loginButtons, m_ownBooking);
    connect(sidebar, &Sidebar::screenChosen, this, &MainWindow::showScreen);
    connect(sidebar, &Sidebar::setupRequested, this, &MainWindow::setUpLab);
    connect(sidebar, &Sidebar::houseRulesRequested, m_banners, &LabBanners::showHouseRules);
    connect(sidebar, &Sidebar::languagePicked, this, &MainWindow::switchLanguage);
    connect(m_banners, &LabBanners::setupRequested, this, &MainWindow::setUpLab);

    QVBoxLayout *content = makeColumn({makeFrame("banners", banners, 0), m_screens}, 0);
    content->setStretchFactor(m_screens, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(makeRow({sidebar, content}, 0));
    statusBar()->addWidget(new StatusLine(m_services.calendar, m_services.hosts), 1);
    statusBar()->setSizeGripEnabled(false);
    resize(1366, 768);
}

QWidget *MainWindow::followServer()
{
    auto *banners = new ServerBanners(*m_services.server);
    connect(banners, &ServerBanners::setupRequested, this, &MainWindow::setUpLab);
    connect(banners, &ServerBanners::reloadRequested, this, [this] {
        reopenUnlessRunning({}, Tr::tr("Stop the benchmark and use the new lab file now?"),
                            Tr::tr("Its finished results are kept."));
    });

    auto *lull = new QTimer(this);
    lull->setInterval(250ms);
    connect(m_services.server, &JoinedServer::labChanged, lull, qOverload<>(&QTimer::start));
    connect(lull, &QTimer::timeout, this, [this, banners, lull] {
        if (isAtWork())
            return banners->offerReload();
        lull->stop();
        emit reopeningRequested({});
    });
    return banners;
}

/// Whether a new window would take something from the user, or spring up at them.
bool MainWindow::isAtWork() const
{
    return m_benchmarks->isRunning() || m_benchmarks->hasUnsavedWork() || m_calendar->view().drag() || isMinimized()
           || QApplication::activePopupWidget() || std::ranges::any_of(findChildren<QDialog *>(), &QWidget::isVisible);
}

void MainWindow::addHostChecks()
{
    HostDetail *page = &m_hosts->page();
    auto *devices = new DevicesTab(m_services.bench.runner);
    devices->setHost(page->host());
    page->addTab(devices, Tr::tr("Devices"));
    connect(page, &HostDetail::hostChanged, devices, &DevicesTab::setHost);
    connect(page->addButton(Tr::tr("Check"), "checkHost"), &Button::clicked, this, [this, page] {
        (new DoctorDialog(m_services.bench.runner, m_services.hosts, page->host(), this))->show();
    });
}

void MainWindow::setUpLab()
{
    offerSetup(m_services.setup);
}

void MainWindow::offerSetup(const Setup &setup)
{
    auto *dialog =
        new SetupDialog(m_services.setupFile, m_services.setup, sshAliasesIn(m_services.sshConfigFile), this);
    dialog->fillIn(setup);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (std::exchange(m_services.setup, dialog->setup()) == dialog->setup())
            return;
        reopenUnlessRunning(m_services.setup, Tr::tr("Stop the benchmark and connect now?"),
                            Tr::tr("Its finished results are kept. Otherwise your changes apply at the next start."));
    });
    dialog->open();
}

void MainWindow::reopenUnlessRunning(const std::optional<Setup> &setup, const QString &question, const QString &details)
{
    if (!m_benchmarks->isRunning())
        return reopen(setup);
    askToConfirm(this, question, details, Tr::tr("Stop and connect"), [this, setup] { reopen(setup); });
}

void MainWindow::reopen(const std::optional<Setup> &setup)
{
    afterSettlingWork([this, setup] { emit reopeningRequested(setup); });
}

void MainWindow::switchLanguage(Language language)
{
    const auto proceed = [this, language] {
        afterSettlingWork([this, language] {
            m_services.settings.setValue("language", codeOf(language));
            emit languageRequested(language);
        });
    };
    if (!m_benchmarks->isRunning())
        return proceed();
    askToConfirm(this, Tr::tr("Stop the benchmark and change the language now?"),
                 Tr::tr("The window has to open anew. The benchmark's finished results are kept."),
                 Tr::tr("Stop and change"), proceed);
}

void MainWindow::afterSettlingWork(const std::function<void()> &proceed)
{
    if (!m_benchmarks->hasUnsavedWork())
        return proceed();
    showScreen(m_benchmarks);
    m_benchmarks->settleUnsavedWork([this, proceed] { afterSettlingWork(proceed); });
}

void MainWindow::connectScreens()
{
    connect(m_hosts, &HostsScreen::bookingRequested, this, [this](const QString &host) {
        showScreen(m_calendar);
        m_calendar->newBooking(host);
    });
    connect(m_hosts, &HostsScreen::roomCheckRequested, this,
            [this] { (new RoomCheckDialog(m_services.bench, m_services.isDemo, this))->show(); });
    connect(m_hosts, &HostsScreen::benchmarkRequested, this, [this](const QString &host) {
        showScreen(m_benchmarks);
        m_benchmarks->selectHost(host);
    });
    connect(m_benchmarks, &BenchmarksScreen::runStored, m_results, &ResultsScreen::showRun);
    connect(m_benchmarks, &BenchmarksScreen::resultsRequested, this, [this](const QString &id) {
        m_results->showRun(id).then(this, [this](const Result<> &) {
            if (m_screens->currentWidget() == m_benchmarks)
                showScreen(m_results);
        });
    });
    connect(m_results, &ResultsScreen::repeatRequested, this, [this](const BenchRun &run) {
        showScreen(m_benchmarks);
        m_benchmarks->repeat(run);
    });
    connect(m_results, &ResultsScreen::benchmarkRequested, this, [this] { showScreen(m_benchmarks); });
    connect(m_ownBooking, &OwnBookingCard::editRequested, this, [this](const Booking &booking) {
        showScreen(m_calendar);
        m_calendar->edit(booking);
    });
    connect(m_ownBooking, &OwnBookingCard::giveUpRequested, this, [this](const Booking &booking) {
        showScreen(m_calendar);
        m_calendar->giveUp(booking);
    });
    // The window opens on the host that the user has booked.
    m_services.calendar.reload().then(this, [this](const Result<> &) {
        if (const std::optional<Booking> own = m_ownBooking->booking())
            m_hosts->selectHost(own->host);
    });
}

void MainWindow::connectWork()
{
    auto *offers = new BookingOffers(m_services, *m_calendar, m_hosts->page());
    connect(offers, &BookingOffers::calendarWanted, this, [this] { showScreen(m_calendar); });
    connect(m_hosts, &HostsScreen::findRequested, offers, &BookingOffers::findGpu);
    connect(m_ownBooking, &OwnBookingCard::extendRequested, offers, &BookingOffers::extend);
    connect(m_ownBooking, &OwnBookingCard::terminalRequested, m_work, &BookingWork::openTerminalOn);
    connect(m_ownBooking, &OwnBookingCard::lineRequested, m_work, &BookingWork::copyLineFor);
    connect(m_calendar, &CalendarScreen::bookingMenuOpening, m_work, &BookingWork::addActionsFor);
    connect(m_calendar, &CalendarScreen::released, m_work, &BookingWork::seeOff);
    m_calendar->moreMenu().addAction(m_work->reminderSwitch());
}

void MainWindow::connectAdmin()
{
    connect(m_admin, &AdminScreen::bookingRequested, this, [this](const Booking &booking) {
        showScreen(m_calendar);
        m_calendar->showBooking(booking);
    });
    connect(m_admin, &AdminScreen::hostRequested, this, [this](const QString &host) {
        showScreen(m_hosts);
        m_hosts->selectHost(host);
    });
}

void MainWindow::showScreen(QWidget *screen)
{
    m_screens->setCurrentWidget(screen);
    screen->setFocus();
}

/// Some screens read a part of what they show only once they are on view.
Reply<> MainWindow::showInFull(QWidget *screen)
{
    showScreen(screen);
    if (screen == m_calendar)
        return m_calendar->view().measuredUse().read();
    if (screen == m_jobs)
        return m_jobs->whenLogShown();
    return screen == m_admin ? m_admin->reload() : Done();
}

Result<> MainWindow::saveScreenshot(const QString &path)
{
    QCoreApplication::sendPostedEvents(); // Layouts settle through posted events.
    QCoreApplication::sendPostedEvents();
    QBuffer png;
    grab().save(&png, "PNG");
    const Result<> made = makeFolderFor(path);
    return made ? writeFile(path, png.data()) : made;
}

} // namespace gpudesk

#include "moc_MainWindow.cpp"
