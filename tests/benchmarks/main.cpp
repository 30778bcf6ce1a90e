// Times the calendar in a large lab, with a long history and with a tenth of it. docs/speed.md says what is timed.

#include "core/booking/EmbeddedLedger.h"
#include "core/demo/Demo.h"
#include "core/watch/SlotSearch.h"
#include "tests/benchmarks/CrowdedLab.h"
#include "tests/benchmarks/Measures.h"
#include "ui/calendar/CalendarScreen.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTemporaryDir>

#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>

namespace gpudesk {
namespace {

constexpr qsizetype storedBookings = 100'000;
/// What ended before this is history. It lies beyond all that the week shows and the rules look at.
constexpr Seconds recentPast = 7 * 24h;
/// The two ledgers take turns, so that whatever else the machine does hits both alike.
constexpr int rounds = 5;
constexpr int framesPerDrag = 200;
const QString caller = "me";

struct FixedClock final : Clock
{
    Instant now() const override { return std::chrono::sys_days(std::chrono::January / 12 / 2027) + 9h; }
};

/// Has seen every card at work all the time, which is the most that a frame can have to paint.
class BusyWatch final : public Oversight
{
public:
    explicit BusyWatch(const Lab &lab) : m_lab(lab) {}

    Reply<QList<UseTrace>> traces(const Interval &period, Seconds step) override
    {
        QList<qint8> percents(period.length() / step + 1);
        std::ranges::generate(percents, [i = 0]() mutable { return static_cast<qint8>(1 + i++ * 37 % 100); });
        QList<UseTrace> found;
        for (const LabHost &host : m_lab.hosts) {
            for (int slot = 0; slot < host.gpus.size(); ++slot)
                found.append({host.name, slot, period.start, step, percents});
        }
        return found;
    }

    Reply<QList<Incident>> incidents(const IncidentQuery & /*query*/) override { return unasked(); }
    Reply<QList<UsageRow>> usage(const UsageQuery & /*query*/) override { return unasked(); }
    Reply<QList<Ban>> bans() override { return unasked(); }
    Reply<Ban> ban(const Ban & /*ban*/) override { return unasked(); }
    Reply<Ban> unban(const QString & /*user*/, const QString & /*liftedBy*/) override { return unasked(); }

private:
    static Error unasked() { return {"unsupported", "The calendar asks for traces alone."}; }

    const Lab &m_lab;
};

/// In milliseconds. Processor time is the steadier on a busy machine.
struct Times
{
    QList<double> wall;
    QList<double> processor;

    /// `clock` says whose processor time counts: the process's, or this thread's.
    void measure(clockid_t clock, const std::function<void()> &work)
    {
        const auto used = [clock] {
            timespec time{};
            clock_gettime(clock, &time);
            return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
        };
        const double before = used();
        QElapsedTimer timer;
        timer.start();
        work();
        wall << static_cast<double>(timer.nsecsElapsed()) / 1e6;
        processor << used() - before;
    }
};

struct Subject
{
    QString path;
    Times opening{};
    Times dragging{};
    Times scrolling{};
    Times shading{};
    Times finding{};
};

void waitUntil(const std::function<bool()> &condition)
{
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void require(bool holds, const QString &otherwise)
{
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

void store(const QString &path, const Lab &lab, const Clock &clock, const QList<Booking> &bookings)
{
    EmbeddedLedger ledger(path, lab, clock, caller);
    std::optional<Result<>> stored;
    ledger.adoptHistory(bookings).then(&ledger, [&](const Result<> &result) { stored = result; });
    waitUntil([&] { return stored.has_value(); });
    require(bool(*stored), *stored ? QString() : stored->error().message);
}

/// The Calendar screen at its size in a window of 1366 × 768, from the closed file to the painted week.
class Session : public QObject
{
public:
    Session(const QString &path, const Lab &lab, const Clock &clock, HostSource &hosts)
        : m_hosts(hosts), m_ledger(path, lab, clock, caller), m_calendar(lab, clock, m_ledger, hosts), m_watch(lab)
    {
        bool isRead = false;
        const auto reading = connect(&m_calendar, &LiveCalendar::changed, this, [&] { isRead = true; });
        m_view.viewport()->installEventFilter(this);
        m_screen.resize(1194, 744);
        m_screen.show();
        waitUntil([&] { return isRead && m_screen.isActiveWindow(); });
        disconnect(reading);
        require(m_calendar.problem().isEmpty(), m_calendar.problem());
        m_view.measuredUse().read();
        paintFrame([this] { m_view.viewport()->update(); });
    }

    /// Carries a booking all over the screen, far enough in each frame for the rules to be asked again. With
    /// `scrolls`, the view also moves in both directions in each, as at full speed beyond a corner.
    void drag(bool scrolls, Times &frames, Times &shading)
    {
        const QRectF area = m_view.grid().timeArea().adjusted(20, 20, -20, -20);
        send(QEvent::MouseButtonPress, middleOfFutureBooking());
        shading.measure(CLOCK_PROCESS_CPUTIME_ID, [&] {
            send(QEvent::MouseMove, area.center());
            require(m_view.proposal().has_value(), "The drag has not begun.");
            waitUntil([this] { return !m_view.forbiddenTime().isBusy(); });
        });
        for (int frame = 0; frame < framesPerDrag; ++frame) {
            const QPointF swing(area.width() * std::sin(frame * 0.11), area.height() * std::sin(frame * 0.17));
            frames.measure(CLOCK_THREAD_CPUTIME_ID, [&] {
                paintFrame([&] {
                    if (scrolls) {
                        m_view.setPeriod(m_view.grid().scale.panned(8));
                        m_view.verticalScrollBar()->setValue(m_view.grid().scrolledBy + 16);
                    }
                    send(QEvent::MouseMove, area.center() + swing / 2);
                });
            });
        }
        m_view.abortDrag();
    }

    void find(Times &times) const
    {
        for (const auto &[count, length] : {std::pair(1, 2h), {2, 24h}, {4, 72h}}) {
            times.measure(CLOCK_THREAD_CPUTIME_ID, [&, query = SlotQuery{count, length}] {
                const Calendar &calendar = m_calendar.calendar();
                QList<HostOverview> hosts;
                for (const LabHost &host : m_calendar.lab().hosts)
                    hosts << HostOverview::of(host, m_hosts.snapshot(host.name), calendar, m_calendar.now());
                const SlotOffers found = SlotSearch(m_calendar.lab(), calendar, hosts, m_calendar.now()).find(query);
                require(!found.offers.isEmpty(), "The search has found nothing.");
            });
        }
    }

protected:
    bool eventFilter(QObject * /*viewport*/, QEvent *event) override
    {
        m_isPainted |= event->type() == QEvent::Paint;
        return false;
    }

private:
    void paintFrame(const std::function<void()> &cause)
    {
        m_isPainted = false;
        cause();
        QCoreApplication::processEvents();
        waitUntil([this] { return m_isPainted; });
    }

    void send(QEvent::Type type, QPointF point) const
    {
        QMouseEvent event(type, point, point, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                          {});
        QCoreApplication::sendEvent(m_view.viewport(), &event);
    }

    QPointF middleOfFutureBooking() const
    {
        const CalendarGrid &grid = m_view.grid();
        for (const int row : grid.visibleRows()) {
            for (const Booking &booking : grid.bookingsIn(row, m_calendar.calendar())) {
                const QRectF box = grid.boxesOf(booking).first();
                if (booking.interval.start > m_calendar.now() && booking.gpuSlots.size() > 1
                    && grid.timeArea().contains(box))
                    return box.center();
            }
        }
        throw std::runtime_error("There is no booking to drag.");
    }

    const HostSource &m_hosts;
    EmbeddedLedger m_ledger;
    LiveCalendar m_calendar;
    BusyWatch m_watch;
    CalendarScreen m_screen{m_calendar, m_hosts, &m_watch};
    CalendarView &m_view = *m_screen.findChild<CalendarView *>();
    bool m_isPainted = false;
};

void measureRound(Subject &subject, const Lab &lab, const Clock &clock, HostSource &hosts)
{
    std::optional<Session> session;
    subject.opening.measure(CLOCK_PROCESS_CPUTIME_ID, [&] { session.emplace(subject.path, lab, clock, hosts); });
    session->find(subject.finding);
    session->drag(false, subject.dragging, subject.shading);
    session->drag(true, subject.scrolling, subject.shading);
}

void report(const Subject &full, const Subject &tenth)
{
    const auto line = [&](const char *name, Times Subject::*times, double share, const char *target) {
        std::printf("%-38s %7s", name, target);
        for (const auto clock : {&Times::wall, &Times::processor}) {
            const double longer = percentile((full.*times).*clock, share);
            const double shorter = percentile((tenth.*times).*clock, share);
            std::printf(" %10.1f %7.1f %6.2f", longer, shorter, longer / shorter);
        }
        std::printf("\n");
    };
    std::printf("\n%46s %25s %25s\n", "", "elapsed, ms", "processor, ms");
    std::printf("%-38s %7s %10s %7s %6s %10s %7s %6s\n", "", "target", "full", "tenth", "ratio", "full", "tenth",
                "ratio");
    line("Opening the week, median", &Subject::opening, 0.5, "200");
    line("Drag frame, 99th percentile", &Subject::dragging, 0.99, "8");
    line("The same while scrolling", &Subject::scrolling, 0.99, "8");
    line("Find, 90th percentile", &Subject::finding, 0.9, "50");
    line("Until all on screen is shaded, median", &Subject::shading, 0.5, "");
}

void run(const QDir &folder)
{
    const Result<Lab> lab = crowdedLab();
    require(bool(lab), lab ? QString() : lab.error().message);
    const FixedClock clock;
    DemoHosts hosts(*lab, clock, caller);
    qsizetype gpus = 0;
    for (const LabHost &host : lab->hosts) {
        hosts.refresh(host.name);
        gpus += host.gpus.size();
    }

    QList<Booking> history = crowdedBookings(*lab, caller, clock.now(), storedBookings);
    QList<Booking> recent = history;
    const auto isHistory = [&](const Booking &booking) { return booking.interval.end < clock.now() - recentPast; };
    recent.removeIf(isHistory);
    history.removeIf(std::not_fn(isHistory));
    std::printf(
        "%lld GPUs. %lld bookings from a week ago to four weeks ahead, and %lld older ones or a tenth of those.\n",
        gpus, recent.size(), history.size());

    std::array subjects{Subject{folder.filePath("full.sqlite")}, Subject{folder.filePath("tenth.sqlite")}};
    for (const auto &[path, share] : {std::pair(subjects[0].path, 1), {subjects[1].path, 10}}) {
        QList<Booking> bookings = recent + history.first(history.size() / share);
        std::ranges::reverse(bookings); // A ledger grows towards the present.
        if (!QFile::exists(path))
            store(path, *lab, clock, bookings);
    }
    for (int round = 0; round < rounds; ++round) {
        for (Subject &subject : subjects)
            measureRound(subject, *lab, clock, hosts);
    }
    report(subjects[0], subjects[1]);
}

} // namespace
} // namespace gpudesk

int main(int argc, char **argv)
{
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    gpudesk::Theme::light().apply();
    try {
        const QTemporaryDir scratch;
        gpudesk::run(QCoreApplication::arguments().value(1, scratch.path()));
        return 0;
    } catch (const std::exception &exception) {
        std::fprintf(stderr, "%s\n", exception.what());
        return 1;
    }
}
