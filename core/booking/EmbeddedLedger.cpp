#include "core/booking/EmbeddedLedger.h"

#include "core/booking/Bookkeeper.h"

#include <QCryptographicHash>

namespace gpudesk {

EmbeddedLedger::EmbeddedLedger(QString path, const Lab &lab, const Clock &clock, QString owner)
    : m_path(std::move(path)), m_lab(lab), m_clock(clock)
{
    m_owner.name = std::move(owner);
    // Commands in a terminal write to the same file, and file watchers miss changes on NFS.
    m_lookout.setInterval(1s);
    connect(&m_lookout, &QTimer::timeout, this, &EmbeddedLedger::lookForForeignChanges);
}

EmbeddedLedger::~EmbeddedLedger()
{
    m_worker.run([this]() -> Result<> {
        m_keeper.reset();
        return Done();
    });
}

QString EmbeddedLedger::pathFor(const Lab &lab, const QString &dataFolder)
{
    constexpr qsizetype longestName = 200; // File names end at 255 bytes, and SQLite adds "-journal".
    QByteArray name = lab.name.toUtf8().toPercentEncoding();
    if (name.size() > longestName)
        name = QCryptographicHash::hash(name, QCryptographicHash::Sha256).toHex();
    return dataFolder + (name.isEmpty() ? "/ledger.sqlite" : "/ledger-" + name + ".sqlite");
}

template <typename Job>
auto EmbeddedLedger::withKeeper(Job job)
{
    return m_worker.run([this, job = std::move(job)]() -> std::invoke_result_t<Job, Bookkeeper &> {
        if (const Result<> opened = openKeeper(); !opened)
            return opened.error();
        return job(*m_keeper);
    });
}

QString EmbeddedLedger::caveat() const
{
    if (!m_lab.hasRemoteHosts())
        return {};
    return Tr::tr("Only you see these bookings: they are kept on this computer, not on a lab server.");
}

Reply<Calendar> EmbeddedLedger::read(const Interval &period)
{
    if (!m_lookout.isActive())
        m_lookout.start();
    return withKeeper([this, period](Bookkeeper &keeper) { return keeper.read(m_owner, period); });
}

Reply<Booking> EmbeddedLedger::find(const QString &id)
{
    return withKeeper([id](Bookkeeper &keeper) { return keeper.file().booking(id); });
}

Reply<Person> EmbeddedLedger::person(const QString &name)
{
    return withKeeper([name](Bookkeeper &keeper) -> Result<Person> { return keeper.person(name); });
}

Reply<QList<LogEntry>> EmbeddedLedger::log(const LogQuery &query)
{
    return withKeeper([query](Bookkeeper &keeper) { return keeper.file().log(query); });
}

Reply<BatchOutcome> EmbeddedLedger::apply(const Batch &batch)
{
    Reply<BatchOutcome> applied =
        withKeeper([this, batch](Bookkeeper &keeper) { return keeper.apply(m_owner, batch); });
    applied.then(this, [this](const Result<BatchOutcome> &outcome) {
        if (outcome && outcome->isWritten)
            emit changed();
    });
    return applied;
}

Reply<> EmbeddedLedger::noteCards(const QString &host, const QList<Gpu> &cards)
{
    return withKeeper([host, cards](Bookkeeper &keeper) { return keeper.noteCards(host, cardsOf(cards)); })
        .andThen(this, [this](bool differs) -> Result<> {
            if (differs)
                emit changed();
            return Done();
        });
}

Reply<> EmbeddedLedger::adoptHistory(const QList<Booking> &bookings)
{
    return withKeeper([bookings](Bookkeeper &keeper) { return keeper.adoptHistory(bookings); })
        .andThen(this, [this](Done) -> Result<> {
            emit changed();
            return Done();
        });
}

Result<> EmbeddedLedger::openKeeper()
{
    if (m_keeper)
        return Done();
    Result<Bookkeeper> keeper = Bookkeeper::open(m_path, m_lab, m_clock);
    const Result<qint64> changes = keeper ? keeper->file().foreignChangeCount() : keeper.error();
    if (!changes)
        return changes.error();
    m_foreignChanges = *changes;
    m_keeper = std::make_unique<Bookkeeper>(std::move(*keeper));
    m_owner = m_keeper->person(m_owner.name);
    m_owner.admin = true;
    return Done();
}

void EmbeddedLedger::lookForForeignChanges()
{
    if (std::exchange(m_looking, true))
        return;
    withKeeper([this](Bookkeeper &keeper) -> Result<bool> {
        const Result<qint64> changes = keeper.file().foreignChangeCount();
        return changes && std::exchange(m_foreignChanges, *changes) != *changes;
    }).then(this, [this](const Result<bool> &differs) {
        m_looking = false;
        if (differs && *differs)
            emit changed();
    });
}

} // namespace gpudesk
