#include "core/remote/SshConnection.h"

#include "core/base/Tr.h"
#include "core/remote/SessionLoop.h"
#include "core/remote/SshChannel.h"
#include "core/remote/SshSession.h"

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
        m_loop.post([this, id, commandLine] {
            m_channels.try_emplace(id, m_session->transport().handle(), commandLine, m_route.timeout, listener(id));
        });
    }

    void withChannel(int id, std::function<void(SshChannel &)> action)
    {
        m_loop.post([this, id, action = std::move(action)] {
            if (const auto found = m_channels.find(id); found != m_channels.end())
                action(found->second);
        });
    }

    void stop()
    {
        const std::scoped_lock lock(m_mutex);
        m_face = nullptr;
        m_loop.stop();
    }

    // For the connection's thread.

    void run()
    {
        const ConnectionReport report = m_session.emplace(m_route, m_loop.stopToken(), m_attempt).open();
        if (!report.failure)
            tellFace([report](SshConnection &face) { emit face.reported(report); });
        const Error error = report.failure ? report.failure->error
                                           : m_loop.run(m_session->transport(), [this] { return advanceChannels(); });
        tellFace([report, error](SshConnection &face) {
            face.m_ended = true;
            face.failCommands(error);
            if (report.failure)
                emit face.reported(report);
        });
        m_channels.clear();
        m_session.reset();
    }

private:
    Result<SessionLoop::Wishes> advanceChannels()
    {
        SessionLoop::Wishes wishes;
        for (auto &[id, channel] : m_channels) {
            channel.advance();
            if (channel.isOverdue()) {
                return Error{"timeout", Tr::tr("The host is connected, but started no command within %1.")
                                            .arg(formatDuration(m_route.timeout))};
            }
            wishes.deadline = std::min(wishes.deadline, channel.deadline());
        }
        std::erase_if(m_channels, [](const auto &entry) { return entry.second.isOver(); });
        return wishes;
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

    void tellFace(std::function<void(SshConnection &)> news)
    {
        const std::scoped_lock lock(m_mutex);
        if (SshConnection *face = m_face)
            QMetaObject::invokeMethod(
                face, [face, news = std::move(news)] { news(*face); }, Qt::QueuedConnection);
    }

    std::mutex m_mutex; ///< Guards m_face.
    SshConnection *m_face;

    const SshRoute m_route;
    const AttemptTime m_attempt = AttemptTime::clock::now();
    SessionLoop m_loop;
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

SshConnection::SshConnection(const SshRoute &route)
    : m_engine(std::make_shared<Engine>(this, route)), m_thread([engine = m_engine] { engine->run(); })
{}

SshConnection::~SshConnection()
{
    m_engine->stop();
    failCommands({"cancelled", Tr::tr("The connection was closed.")});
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
