#pragma once

#include "core/bench/Manners.h"
#include "core/bench/RunStore.h"
#include "core/bench/RunnerCall.h"
#include "core/booking/Ledger.h"
#include "core/inventory/HostSource.h"

#include <QSet>

namespace gpudesk {

/// What a benchmark works with. All of it outlives the benchmark.
struct BenchServices
{
    RunnerAccess runner;
    RunStore &store;
    HostSource &hosts;
    Ledger &ledger;
    const Clock &clock;
    QString queuedRunsFolder{}; ///< See QueuedRun.
    /// Whether the ledger is known to have no card of a host, also while it cannot be read.
    std::function<bool(const QString &host)> isUnbookable = [](const QString &) { return false; };
};

/// The calendar from now on. Where no booking could be in the request's way, a ledger that cannot be read gives an
/// empty one, and for hosts outside the lab it is not even asked. The reply belongs to `receiver`.
Reply<Calendar> calendarFor(const BenchServices &services, const BenchRequest &request, QObject *receiver);

/// Asks the user whether to make the booking that a run needs: `need` says why, and `question` which.
using BookingConsent = std::function<Reply<bool>(const QString &need, const QString &question)>;

/// What comes before a run: asks the ledger and every host, puts each to Manners, and books what the user agrees to.
class Preflight : public QObject
{
    Q_OBJECT

public:
    Preflight(BenchServices services, BenchRequest request, BookingConsent consent, QObject *parent = nullptr);

    /// One for each target, in order. What stops one host is in its clearance; only the ledger can fail them all.
    Reply<QList<Clearance>> outcome() const { return m_outcome.reply(); }

signals:
    void progressed(const QString &host, const QString &activity, int done, int total);
    /// `summary` is a sentence for the user.
    void booked(const gpudesk::Booking &booking, const QString &summary);

private:
    Reply<Calendar> readCalendar();
    Manners mannersFor(const BenchTarget &target, const Calendar &calendar) const;
    Reply<> visit(const BenchTarget &target, const Calendar &calendar);
    Reply<HostSnapshot> freshSnapshot(const LabHost &host);
    Reply<> listDevices(const LabHost &host);
    void judge();
    void offerBooking(const Clearance &clearance, const GpuTable &gpus);
    void book(Booking booking, const GpuTable &gpus);

    BenchServices m_services;
    BenchRequest m_request;
    BookingConsent m_consent;
    QHash<QString, Site> m_sites;
    QHash<QString, Error> m_failures;
    QSet<QString> m_offeredHosts;
    Promise<QList<Clearance>> m_outcome;
};

} // namespace gpudesk
