#include "tests/benchmarks/hosts/Puppet.h"

#include "app/desktop/Application.h"
#include "app/desktop/Desktop.h"
#include "tests/testlab/Testing.h"

#include <QElapsedTimer>
#include <QSet>
#include <QSocketNotifier>
#include <QTextStream>
#include <QTimer>
#include <QWindow>

#include <unistd.h>

#include <ctime>

namespace gpudesk {
namespace {

void say(const QString &line)
{
    QTextStream(stdout) << line << '\n';
}

/// Input waits as long as a timer does.
class StallWatch
{
public:
    StallWatch()
    {
        m_beat.setTimerType(Qt::PreciseTimer);
        m_beat.callOnTimeout([this] { note(); });
    }

    void start()
    {
        m_wall.start();
        m_busyMs = busyMs();
        m_beat.start(2ms);
    }

    QString stop()
    {
        m_beat.stop();
        return QString("%1 %2").arg(m_longestMs).arg(m_longestBusyMs);
    }

private:
    static double busyMs()
    {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
    }

    void note()
    {
        const double before = std::exchange(m_busyMs, busyMs());
        m_longestBusyMs = std::max(m_longestBusyMs, m_busyMs - before);
        m_longestMs = std::max(m_longestMs, m_wall.restart());
    }

    QTimer m_beat;
    QElapsedTimer m_wall;
    double m_busyMs = 0;
    qint64 m_longestMs = 0;
    double m_longestBusyMs = 0;
};

class Puppet : public QObject
{
public:
    explicit Puppet(Workspace &workspace) : m_workspace(workspace), m_desktop(workspace)
    {
        m_desktop.window().attend();
        connect(&workspace.hosts(), &HostSource::snapshotChanged, this, &Puppet::take);
        connect(&m_orders, &QSocketNotifier::activated, this, &Puppet::obey);
        afterFrame([this] {
            say("usable");
            m_stalls.start();
        });
    }

private:
    /// The screens gather changes with timers of no length, which go first.
    void afterFrame(const std::function<void()> &action)
    {
        QTimer::singleShot(1ms, this, [this, action] {
            sendPostedEvents();
            if (!m_desktop.window().windowHandle()->isExposed())
                return afterFrame(action);
            action();
        });
    }

    static void sendPostedEvents()
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    }

    void take(const HostSnapshot &snapshot)
    {
        if (snapshot.state == HostState::Pending)
            return;
        if (snapshot.state != HostState::Ok)
            return say("failed " + snapshot.host + ": " + snapshot.problem);
        // Facts come with a copy of the last reading, which has the same uptime.
        const Reading uptime = snapshot.system.uptimeSeconds;
        const bool isFirst = !m_uptimes.contains(snapshot.host);
        m_readings += std::exchange(m_uptimes[snapshot.host], uptime) != uptime ? 1 : 0;
        if (isFirst && m_uptimes.size() == hostCount())
            afterFrame([] { say("full"); });
        if (snapshot.facts)
            m_described << snapshot.host;
        if (m_described.size() == hostCount())
            m_allDescribed.resolve(Done());
    }

    void obey()
    {
        QByteArray order(64, '\0');
        order.resize(std::max<ssize_t>(read(STDIN_FILENO, order.data(), order.size()), 0));
        if (order == "facts") {
            m_allDescribed.reply().then(this, [](const Result<> &) { say("facts"); });
        } else if (order == "refresh") {
            refreshAll();
        } else if (order == "ask") {
            refreshAll();
            say("ask");
        } else if (order == "readings") {
            say(QString("readings %1").arg(m_readings));
        } else if (order == "stall") {
            say("stall " + m_stalls.stop());
        } else if (order == "minimise") {
            m_desktop.window().showMinimized();
            say("minimise");
        } else {
            m_desktop.window().close();
        }
    }

    void refreshAll()
    {
        QList<Reply<HostSnapshot>> replies;
        for (const LabHost &host : m_workspace.lab().hosts)
            replies << m_workspace.hosts().refresh(host.name);
        whenAll(this, replies).then(this, [this](const auto &) { afterFrame([] { say("refresh"); }); });
    }

    qsizetype hostCount() const { return m_workspace.lab().hosts.size(); }

    Workspace &m_workspace;
    Desktop m_desktop;
    QSocketNotifier m_orders{STDIN_FILENO, QSocketNotifier::Read};
    StallWatch m_stalls;
    QHash<QString, Reading> m_uptimes;
    int m_readings = 0;
    QSet<QString> m_described;
    Promise<> m_allDescribed;
};

} // namespace

int runPuppet(char *programName, const QString &folder, const QString &sshConfig)
{
    const auto application = makeApplication(Graphics::Offscreen, programName, [] { return 1; });
    const std::unique_ptr<Workspace> workspace =
        must(Workspace::open({folder + "/lab.toml", folder, sshConfig}, std::make_unique<SystemClock>()));
    Puppet puppet(*workspace);
    return QCoreApplication::exec();
}

} // namespace gpudesk
