#include "core/booking/EmbeddedLedger.h"

#include "core/booking/KeeperThread.h"

#include <QCryptographicHash>

namespace gpudesk {

EmbeddedLedger::EmbeddedLedger(QString path, const Lab &lab, const Clock &clock, QString owner) : m_lab(lab)
{
    m_keeper = std::make_unique<KeeperThread>([this, &clock, file = std::move(path), name = std::move(owner)] {
        Result<Bookkeeper> keeper = Bookkeeper::open(file, m_lab, clock);
        if (keeper) {
            m_owner = keeper->person(name);
            m_owner.admin = true;
        }
        return keeper;
    });
    connect(m_keeper.get(), &KeeperThread::changedElsewhere, this, &Ledger::changed);
}

EmbeddedLedger::~EmbeddedLedger() = default;

QString EmbeddedLedger::pathFor(const Lab &lab, const QString &dataFolder)
{
    constexpr qsizetype longestName = 200; // File names end at 255 bytes, and SQLite adds "-journal".
    QByteArray name = lab.name.toUtf8().toPercentEncoding();
    if (name.size() > longestName)
        name = QCryptographicHash::hash(name, QCryptographicHash::Sha256).toHex();
    return dataFolder + (name.isEmpty() ? "/ledger.sqlite" : "/ledger-" + name + ".sqlite");
}

QString EmbeddedLedger::caveat() const
{
    if (!m_lab.hasRemoteHosts())
        return {};
    return Tr::tr("Only you see these bookings: they are kept on this computer, not on a lab server.");
}

Reply<Calendar> EmbeddedLedger::read(const Interval &period)
{
    m_keeper->watchFile();
    return m_keeper->run([this, period](Bookkeeper &keeper) { return keeper.read(keeper.amended(m_owner), period); });
}

Reply<Booking> EmbeddedLedger::find(const QString &id)
{
    return m_keeper->run([id](Bookkeeper &keeper) { return keeper.file().booking(id); });
}

Reply<Person> EmbeddedLedger::person(const QString &name)
{
    return m_keeper->run([name](Bookkeeper &keeper) -> Result<Person> { return keeper.person(name); });
}

Reply<QList<LogEntry>> EmbeddedLedger::log(const LogQuery &query)
{
    return m_keeper->run([query](Bookkeeper &keeper) { return keeper.file().log(query); });
}

Reply<BatchOutcome> EmbeddedLedger::apply(const Batch &batch)
{
    Reply<BatchOutcome> applied =
        m_keeper->run([this, batch](Bookkeeper &keeper) { return keeper.apply(keeper.amended(m_owner), batch); });
    applied.then(this, [this](const Result<BatchOutcome> &outcome) {
        if (outcome && outcome->isWritten)
            emit changed();
    });
    return applied;
}

Reply<> EmbeddedLedger::noteCards(const QString &host, const QList<Gpu> &cards)
{
    return m_keeper->run([host, cards](Bookkeeper &keeper) { return keeper.noteCards(host, cardsOf(cards)); })
        .andThen(this, [this](bool differs) -> Result<> {
            if (differs)
                emit changed();
            return Done();
        });
}

Reply<> EmbeddedLedger::adoptHistory(const QList<Booking> &bookings)
{
    return m_keeper->run([bookings](Bookkeeper &keeper) { return keeper.adoptHistory(bookings); })
        .andThen(this, [this](Done) -> Result<> {
            emit changed();
            return Done();
        });
}

} // namespace gpudesk
