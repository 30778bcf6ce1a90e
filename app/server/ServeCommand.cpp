#include "app/server/LabServices.h"
#include "app/server/Log.h"
#include "app/server/ReloadTrigger.h"
#include "app/server/ServerCommands.h"
#include "app/terminal/Interrupts.h"
#include "core/base/Tr.h"
#include "core/protocol/UnixSocket.h"
#include "core/server/DataFolder.h"
#include "core/server/Dispatcher.h"
#include "core/server/LabService.h"
#include "core/server/Listener.h"

#include <QDebug>
#include <QFileInfo>

namespace gpudesk {
namespace {

/// How long a reload or a stop waits for the requests under way. New ones wait meanwhile.
constexpr Seconds patienceWithRequests = 5s;

void logFindings(const LabFile &file)
{
    for (const QString &warning : file.warnings)
        qWarning().noquote() << warning;
    if (std::ranges::none_of(file.lab.roles, &Role::admin))
        qWarning().noquote() << Tr::tr("The lab has no administrator. Give one of its [roles] admin = true.");
}

/// The server, from its start to its stop.
class Daemon : public QObject
{
public:
    explicit Daemon(ServerContext &context)
        : QObject(&context), m_options(context.options()), m_clock(context.clock()), m_trigger(m_options.labFile)
    {}

    Reply<Report> run()
    {
        if (const Result<> started = start(); !started)
            return started.error();
        connect(&m_trigger, &ReloadTrigger::triggered, this, &Daemon::reload);
        connect(&m_interrupts, &Interrupts::interrupted, this, &Daemon::stop);
        qInfo().noquote() << Tr::tr("gpudesk-server %1 is listening on %2.").arg(GPUDESK_VERSION, m_options.socket);
        notifySupervisor("READY=1");
        return m_end.reply();
    }

private:
    Result<> start()
    {
        const Result<LabFile> file = m_options.readLabFile();
        if (!file)
            return file.error();
        Result<Descriptor> lock = lockDataFolder(m_options.dataFolder);
        if (!lock)
            return lock.error();
        m_lock = std::move(*lock);
        auto listener = Listener::open(m_options.socket, m_dispatcher, m_options.limits);
        if (!listener)
            return listener.error();
        m_listener = std::move(*listener);
        logFindings(*file);
        warnOfSocketFolder();
        return putInForce(*file, {});
    }

    void warnOfSocketFolder() const
    {
        if (const Result<> safe = checkSocketFolder(m_options.socket); !safe)
            qWarning().noquote() << Tr::tr("Clients will refuse this socket. %1").arg(safe.error().message);
        const QFileInfo folder(QFileInfo(m_options.socket).absolutePath());
        if (!folder.permission(QFile::ExeGroup) && !folder.permission(QFile::ExeOther))
            qWarning().noquote() << Tr::tr("No other user can connect: %1 is closed to them.").arg(folder.filePath());
    }

    Result<> putInForce(const LabFile &file, const LabServices::Counts &counts)
    {
        m_services.reset();
        auto services = LabServices::open(file, m_options, m_clock);
        if (!services)
            return services.error();
        m_services = std::move(*services);
        m_services->takeOver(counts);
        m_inForce = file;
        m_dispatcher.resume(m_services->directory(), m_services->services());
        return Done();
    }

    void reload()
    {
        const Result<LabFile> file = m_options.readLabFile();
        if (!file)
            return keepOldFile(file.error());
        if (!std::exchange(m_next, *file))
            m_dispatcher.pause(patienceWithRequests).then(this, [this](const Result<> &) { changeOver(); });
    }

    void changeOver()
    {
        const LabFile file = *std::exchange(m_next, std::nullopt);
        if (m_isStopping || !m_services) // Without them, an earlier reload has ended the server.
            return;
        const LabServices::Counts counts = m_services->counts();
        if (const Result<> changed = putInForce(file, counts); changed) {
            logFindings(file);
            qInfo().noquote() << Tr::tr("Reloaded %1.").arg(m_options.labFile);
        } else if (const Result<> restored = putInForce(LabFile(m_inForce), counts); restored) {
            keepOldFile(changed.error());
        } else {
            return m_end.resolve(restored.error());
        }
        emit m_dispatcher.announced(LabService::changedEvent, {});
    }

    static void keepOldFile(const Error &error)
    {
        qWarning().noquote() << Tr::tr("The earlier lab file stays in force. %1").arg(error.message);
    }

    void stop()
    {
        m_isStopping = true;
        notifySupervisor("STOPPING=1");
        m_dispatcher.pause(patienceWithRequests).then(this, [this](const Result<> &) {
            qInfo().noquote() << Tr::tr("Stopped.");
            m_end.resolve(Report());
        });
    }

    const ServerOptions &m_options;
    const Clock &m_clock;
    Interrupts m_interrupts;
    ReloadTrigger m_trigger;
    Descriptor m_lock;
    LabFile m_inForce;
    std::optional<LabFile> m_next;
    std::unique_ptr<LabServices> m_services;
    Dispatcher m_dispatcher;
    std::unique_ptr<Listener> m_listener;
    bool m_isStopping = false;
    Promise<Report> m_end;
};

} // namespace

Reply<Report> serveLab(ServerContext &context)
{
    return (new Daemon(context))->run();
}

} // namespace gpudesk
