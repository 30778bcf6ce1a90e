#include "app/server/LabServices.h"

#include "core/mail/Outbox.h"
#include "core/oversight/RecordedOversight.h"
#include "core/server/HostsService.h"
#include "core/server/LabService.h"
#include "core/server/LedgerService.h"
#include "core/server/PolledHosts.h"
#include "core/server/ServerKey.h"
#include "core/server/WatchService.h"
#include "core/watchman/Watchman.h"

#include <QDebug>

namespace gpudesk {
namespace {

void logTrouble(const QString &problem)
{
    qWarning().noquote() << problem;
}

} // namespace

Result<std::unique_ptr<LabServices>> LabServices::open(const LabFile &file, const ServerOptions &options,
                                                       const Clock &clock)
{
    std::unique_ptr<LabServices> services(new LabServices(file, options, clock));
    if (const Result<> opened = services->openParts(); !opened)
        return opened.error();
    return services;
}

LabServices::LabServices(LabFile file, ServerOptions options, const Clock &clock)
    : m_file(std::move(file)), m_options(std::move(options)), m_clock(clock), m_directory(m_file.lab)
{}

LabServices::~LabServices() = default;

Result<> LabServices::openParts()
{
    auto ledger = ServedLedger::open(m_options.dataPath("ledger.sqlite"), m_file.lab, m_clock, m_directory);
    if (!ledger)
        return ledger.error();
    m_ledger = std::move(*ledger);
    if (const Result<> opened = openOversight(); !opened)
        return opened.error();
    openMail();
    if (const Result<> opened = openHosts(); !opened)
        return opened.error();
    openWatch();

    m_services.push_back(std::make_unique<LabService>(m_file.sharedText));
    m_services.push_back(std::make_unique<LedgerService>(*m_ledger));
    m_services.push_back(std::make_unique<HostsService>(m_hosts->source(), m_hosts->names(), m_clock));
    m_services.push_back(std::make_unique<WatchService>(*m_oversight, m_clock));
    return Done();
}

Result<> LabServices::openOversight()
{
    auto oversight = RecordedOversight::open(m_options.dataPath("watch.sqlite"), m_file.lab, m_clock, *m_ledger);
    if (!oversight)
        return oversight.error();
    m_oversight = std::move(*oversight);
    m_directory.setBans(std::bind_front(&RecordedOversight::banOn, m_oversight.get()));
    m_ledger->followBans(*m_oversight);
    return Done();
}

void LabServices::openMail()
{
    m_outbox = std::make_unique<Outbox>(m_options.dataPath("outbox.sqlite"), m_file.mail, m_file.lab, m_clock);
    QObject::connect(m_outbox.get(), &Outbox::troubled, logTrouble);
    if (!m_file.mail)
        return;
    m_reminders = std::make_unique<ReminderMail>(*m_ledger, *m_outbox, *m_file.mail, m_file.lab, m_clock);
    QObject::connect(m_reminders.get(), &ReminderMail::troubled, logTrouble);
}

Result<> LabServices::openHosts()
{
    if (const Result<ServerKey> key = ServerKey::in(m_options.dataFolder); !key)
        return key.error();
    m_hosts = std::make_unique<PolledHosts>(m_file.lab, m_clock, m_options.dataFolder, m_options.sshConfigFile);
    QObject::connect(m_hosts.get(), &PolledHosts::troubled, logTrouble);
    QObject::connect(m_hosts.get(), &PolledHosts::recovered, [](const QString &news) { qInfo().noquote() << news; });
    m_hosts->watch(*m_ledger);
    return Done();
}

void LabServices::openWatch()
{
    const Precinct precinct{m_file.lab, m_file.watch, m_clock, *m_ledger, *m_oversight, *m_outbox};
    m_watchman = std::make_unique<Watchman>(precinct, m_hosts->source(), m_hosts->shells());
    QObject::connect(m_watchman.get(), &Watchman::troubled, logTrouble);
}

QList<Service *> LabServices::services() const
{
    QList<Service *> all;
    for (const auto &service : m_services)
        all.append(service.get());
    return all;
}

LabServices::Counts LabServices::counts() const
{
    return {m_watchman->trails(), m_reminders ? m_reminders->tally() : ReminderMail::Tally(), m_ledger->tally()};
}

void LabServices::takeOver(const Counts &counts)
{
    m_watchman->takeOver(counts.graces);
    if (m_reminders)
        m_reminders->takeOver(counts.reminders);
    m_ledger->takeOver(counts.changes);
}

} // namespace gpudesk
