#include "core/remote/SshConnection.h"

#include "core/base/Tr.h"
#include "core/remote/SshChannel.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <map>
#include <mutex>

namespace gpudesk {

/// What runs on the connection's thread. The two sides talk only by posting closures to each other.
class SshConnection::Engine
{
public:
    Engine(SshConnection *face, SshRoute route) : m_face(face), m_route(std::move(route)) {}

    // For the face's thread.

    void start(int id, const QByteArray &commandLine)
    {
        post([this, id, commandLine] {
            m_channels.try_emplace(id, m_session->handle(), commandLine, QDeadlineTimer(m_route.timeout), listener(id));
        });
    }

    void withChannel(int id, std::function<void(SshChannel &)> action)
    {
        post([this, id, action = std::move(action)] {
            if (const auto found = m_channels.find(id); found != m_channels.end())
                action(found->second);
        });
    }

    void stop()
    {
        const std::scoped_lock lock(m_mutex);
        m_face = nullptr;
        m_stop.request_stop();
        eventfd_write(m_wake.get(), 1);
    }

    // For the connection's thread.

    void run()
    {
        m_session.emplace();
        const Result<> opened = m_session->open(m_route, m_stop.get_token());
        const Error error = opened ? serve() : opened.error();
        tellFace([error, key = m_session->unknownKey()](SshConnection &face) {
            face.m_ended = true;
            emit face.ended(key);
            face.failCommands(error);
        });
        m_channels.clear();
        m_session.reset();
    }

private:
    Error serve()
    {
        const std::unique_ptr<ssh_event_struct, decltype(&ssh_event_free)> reader(ssh_event_new(), ssh_event_free);
        ssh_event_add_session(reader.get(), m_session->handle());
        ssh_set_counters(m_session->handle(), nullptr, &m_traffic);
        while (!m_stop.stop_requested()) {
            runPosted();
            const bool broken = ssh_event_dopoll(reader.get(), 0) == SSH_ERROR;
            const uint64_t packetsSeen = m_traffic.in_packets;
            const QDeadlineTimer deadline = advanceChannels();
            if (broken || m_session->isClosed())
                break;
            if (deadline.hasExpired()) {
                return {"timeout", Tr::tr("The host is connected, but started no command within %1.")
                                       .arg(formatDuration(m_route.timeout))};
            }
            // Advancing one channel may have read what another was waiting for.
            if (m_traffic.in_packets == packetsSeen)
                sleep(deadline);
        }
        return m_session->lostError();
    }

    /// Returns the earliest of their deadlines.
    QDeadlineTimer advanceChannels()
    {
        QDeadlineTimer earliest(QDeadlineTimer::Forever);
        for (auto &[id, channel] : m_channels) {
            channel.advance();
            earliest = std::min(earliest, channel.deadline());
        }
        std::erase_if(m_channels, [](const auto &entry) { return entry.second.isOver(); });
        return earliest;
    }

    void sleep(const QDeadlineTimer &deadline)
    {
        std::array<pollfd, 2> watched{
            {{m_session->socket(), m_session->awaitedEvents(), 0}, {m_wake.get(), POLLIN, 0}}};
        poll(watched.data(), watched.size(), static_cast<int>(deadline.remainingTime()));
        eventfd_t ignored = 0;
        eventfd_read(m_wake.get(), &ignored);
    }

    SshChannel::Listener listener(int id)
    {
        const auto forward = [this, id](auto signal) {
            return [this, id, signal](const auto &...arguments) {
                tellFace([id, signal, arguments...](SshConnection &face) {
                    if (Process *process = face.m_processes.value(id))
                        emit(process->*signal)(arguments...);
                });
            };
        };
        const auto finish = [this, id](const Result<int> &exitStatus) {
            tellFace([id, exitStatus](SshConnection &face) {
                if (Process *process = face.m_processes.take(id))
                    emit process->finished(exitStatus);
            });
        };
        return {forward(&Process::started), forward(&Process::outputReceived), forward(&Process::errorOutputReceived),
                finish};
    }

    void post(std::function<void()> job)
    {
        const std::scoped_lock lock(m_mutex);
        m_posted.push_back(std::move(job));
        eventfd_write(m_wake.get(), 1);
    }

    void runPosted()
    {
        std::unique_lock lock(m_mutex);
        const auto jobs = std::exchange(m_posted, {});
        lock.unlock();
        for (const auto &job : jobs)
            job();
    }

    void tellFace(std::function<void(SshConnection &)> news)
    {
        const std::scoped_lock lock(m_mutex);
        if (SshConnection *face = m_face)
            QMetaObject::invokeMethod(
                face, [face, news = std::move(news)] { news(*face); }, Qt::QueuedConnection);
    }

    std::mutex m_mutex; ///< Guards the next two.
    SshConnection *m_face;
    std::vector<std::function<void()>> m_posted;

    const SshRoute m_route;
    const Descriptor m_wake{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)};
    std::stop_source m_stop;
    ssh_counter_struct m_traffic{};
    std::optional<SshSession> m_session;
    std::map<int, SshChannel> m_channels;
};

class SshConnection::RemoteProcess final : public Process
{
public:
    RemoteProcess(SshConnection *connection, int id) : m_connection(connection), m_id(id) {}

    ~RemoteProcess() override
    {
        withChannel(&SshChannel::cancel);
        if (m_connection)
            m_connection->m_processes.remove(m_id);
    }

    void write(const QByteArray &input) override
    {
        withChannel([input](SshChannel &channel) { channel.write(input); });
    }

    void closeInput() override { withChannel(&SshChannel::closeInput); }

private:
    void withChannel(std::function<void(SshChannel &)> action)
    {
        if (m_connection)
            m_connection->m_engine->withChannel(m_id, std::move(action));
    }

    QPointer<SshConnection> m_connection;
    int m_id;
};

SshConnection::SshConnection(const SshRoute &route) : m_engine(std::make_shared<Engine>(this, route))
{
    std::packaged_task<void()> task([engine = m_engine] { engine->run(); });
    m_threadDone = task.get_future();
    m_thread = std::thread(std::move(task));
}

SshConnection::~SshConnection()
{
    m_engine->stop();
    failCommands({"cancelled", Tr::tr("The connection was closed.")});
    // Only a hung `ssh -G` or file system can keep the thread, which then owns all that it still touches.
    if (m_threadDone.wait_for(500ms) == std::future_status::ready)
        m_thread.join();
    else
        m_thread.detach();
}

std::unique_ptr<Process> SshConnection::start(const QStringList &command)
{
    const int id = ++m_lastId;
    auto process = std::make_unique<RemoteProcess>(this, id);
    m_processes.insert(id, process.get());
    m_engine->start(id, shellQuote(command).toUtf8());
    return process;
}

void SshConnection::failCommands(const Error &error)
{
    for (const QPointer<Process> &process : std::exchange(m_processes, {})) {
        QMetaObject::invokeMethod(
            process, [process, error] { emit process->finished(error); }, Qt::QueuedConnection);
    }
}

} // namespace gpudesk

#include "moc_SshConnection.cpp"
