#include "core/demo/DemoWatch.h"

#include "core/demo/DemoHistory.h"
#include "core/oversight/UseRecords.h"
#include "core/oversight/WatchFile.h"

namespace gpudesk {
namespace {

Result<> writeDemoHistory(Database &database, const DemoHistory &history)
{
    for (const Ban &ban : history.bans) {
        if (const Result<Ban> imposed = BanRecords(database).impose(ban, ban.period.start); !imposed)
            return imposed.error();
    }
    const Result<bool> noted = IncidentRecords(database).note(history.incidents);
    return noted ? UseRecords(database).add(history.sightings) : noted.error();
}

Sighting demoSightingOf(const QString &host, const Gpu &gpu, const Interval &interval)
{
    Sighting seen{host, gpu.index, interval};
    if (gpu.utilizationPercent)
        seen.percent = static_cast<int>(*gpu.utilizationPercent);
    for (const GpuProcess &process : gpu.processes)
        seen.occupants.append({process.user, QStringList()});
    return seen;
}

} // namespace

template <typename Question>
auto DemoWatch::ask(Question question)
{
    if (!m_opening)
        m_opening = open();
    return m_opening->andThen(this, [this, question](Done) {
        catchUp();
        return question();
    });
}

DemoWatch::DemoWatch(QString path, const Lab &lab, const Clock &clock, Ledger &ledger, const HostSource &hosts)
    : m_path(std::move(path)), m_lab(lab), m_clock(clock), m_ledger(ledger), m_hosts(hosts)
{}

Reply<QList<Incident>> DemoWatch::incidents(const IncidentQuery &query)
{
    return ask([this, query] { return m_records->incidents(query); });
}

Reply<QList<UsageRow>> DemoWatch::usage(const UsageQuery &query)
{
    return ask([this, query] { return m_records->usage(query); });
}

Reply<QList<UseTrace>> DemoWatch::traces(const Interval &period, Seconds step)
{
    return ask([this, period, step] { return m_records->traces(period, step); });
}

Reply<QList<Ban>> DemoWatch::bans()
{
    return ask([this] { return m_records->bans(); });
}

Reply<Ban> DemoWatch::ban(const Ban &ban)
{
    return ask([this, ban] { return m_records->ban(ban); });
}

Reply<Ban> DemoWatch::unban(const QString &user, const QString &liftedBy)
{
    return ask([this, user, liftedBy] { return m_records->unban(user, liftedBy); });
}

Reply<> DemoWatch::open()
{
    const auto write = [this](const Calendar &calendar) {
        return m_writer.run([path = m_path, bookings = calendar.bookings, now = m_recordedUntil]() -> Result<> {
            const Result<std::unique_ptr<Database>> file = watchfile::open(path);
            if (!file)
                return file.error();
            return (*file)->transact([&] { return writeDemoHistory(**file, DemoHistory::of(bookings, now)); });
        });
    };
    // What the user has booked since the start did not begin an hour before it.
    return m_ledger.read({Instant(), m_recordedUntil - 1h})
        .andThen(this, write)
        .andThen(this, [this](Done) -> Result<> {
            Result<std::unique_ptr<RecordedOversight>> records =
                RecordedOversight::open(m_path, m_lab, m_clock, m_ledger);
            if (!records)
                return records.error();
            m_records = std::move(*records);
            connect(m_records.get(), &Oversight::changed, this, &Oversight::changed);
            return Done();
        });
}

/// The simulated work is steady, so the latest reading stands for all the time since the last question.
void DemoWatch::catchUp()
{
    const Interval since{m_recordedUntil, m_clock.now()};
    if (since.length() <= 0s)
        return;
    m_recordedUntil = since.end;
    for (const LabHost &host : m_lab.hosts) {
        const HostSnapshot snapshot = m_hosts.snapshot(host.name);
        for (const Gpu &gpu : snapshot.gpus)
            m_records->record({demoSightingOf(host.name, gpu, since)});
    }
}

} // namespace gpudesk
