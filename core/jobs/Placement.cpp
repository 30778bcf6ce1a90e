#include "core/jobs/Placement.h"

#include "core/jobs/ModelSpelling.h"
#include "core/watch/BanRefusal.h"
#include "core/watch/GpuSelection.h"
#include "core/watch/OwnBookings.h"

namespace gpudesk {

Placement::Placement(const Lab &lab, const Clock &clock, Ledger &ledger, HostSource &hosts)
    : m_lab(lab), m_clock(clock), m_ledger(ledger), m_hosts(hosts)
{}

Reply<JobRequest> Placement::settle(const JobRequest &request)
{
    if (!request.booking.isEmpty())
        return settleByBooking(request);
    JobRequest settled = request;
    if (request.host.isEmpty() && request.kind == JobRequest::Kind::Reservation) {
        if (m_lab.loginNodes().size() != 1)
            return Error::badArguments(Tr::tr("Name the login node of the cluster whose nodes you want."));
        settled.host = m_lab.loginNodes().first().name;
    }
    if (settled.host.isEmpty() && request.resources.gpus == 0)
        return Error::badArguments(Tr::tr("Name the host on which the job is to run."));
    if (!settled.host.isEmpty()) {
        const Result<LabHost> host = m_lab.requireHost(settled.host);
        if (!host)
            return host.error();
        if (host->seat && !host->scheduler) {
            settled.host = host->seat->loginNode;
            settled.resources.nodeNames = QStringList{host->seat->nodeName};
        }
        settled.resources.gpuModel = modelAsSpeltBy(settled.host, request.resources.gpuModel, m_lab, m_hosts);
        // The launcher of a plain host says best why it has no nodes or GPUs to hand out.
        if (host->isInCluster() || request.kind == JobRequest::Kind::Reservation || request.resources.asksForShare())
            return unlessBanned(settled);
    }
    return readCalendar().andThen(this, std::bind_front(&Placement::withOwnBooking, this, settled));
}

Reply<Job> Placement::claimFor(const Job &job)
{
    if (job.request.booking.isEmpty())
        return job;
    return m_ledger.find(job.request.booking).andThen(this, [this, job](const Booking &booking) {
        return readCalendar().andThen(this, std::bind_front(&Placement::claimUnder, this, job, booking));
    });
}

Reply<Calendar> Placement::readCalendar()
{
    return m_ledger.read(Interval::from(m_clock.now() - GpuStatus::longestOverrun));
}

/// A scheduler's job needs nothing else of the ledger, so one that cannot be read does not stop it.
Reply<JobRequest> Placement::unlessBanned(const JobRequest &request)
{
    if (!m_lab.server)
        return request;
    return m_ledger.read({m_clock.now(), m_clock.now()})
        .andAlways(this, [this, request](const Result<Calendar> &read) -> Result<JobRequest> {
            const std::optional<Error> refusal =
                read ? refusalIfBanned(read->caller, m_lab, m_clock.now()) : std::nullopt;
            return refusal ? Result<JobRequest>(*refusal) : request;
        });
}

Reply<JobRequest> Placement::settleByBooking(const JobRequest &asked)
{
    return m_ledger.find(asked.booking).andThen(this, [this, asked](const Booking &booking) {
        JobRequest settled = asked;
        settled.host = booking.host;
        const LabHost *host = m_lab.host(booking.host);
        QString fault;
        if (host && host->isInCluster())
            fault = Tr::tr("Booking %1 is on %2, whose scheduler gives out the GPUs. Leave the booking out.");
        else if (!asked.host.isEmpty() && asked.host != booking.host)
            fault = Tr::tr("Booking %1 is on another host, %2.");
        return fault.isEmpty() ? Result<JobRequest>(settled) : Error::badArguments(fault.arg(booking.id, booking.host));
    });
}

Result<JobRequest> Placement::withOwnBooking(JobRequest request, const Calendar &calendar) const
{
    if (const std::optional<Error> refusal = refusalIfBanned(calendar.caller, m_lab, m_clock.now()))
        return *refusal;
    if (request.resources.gpus == 0) {
        if (calendar.caller.mayUse(*m_lab.host(request.host)))
            return request;
        return Error{"closed", Tr::tr("%1 is closed to you.").arg(request.host), Error::Kind::Refused};
    }
    const Instant now = m_clock.now();
    QList<Booking> own = ownBookings(m_lab, calendar, m_hosts, now);
    own.removeIf([&](const Booking &booking) {
        const LabHost *host = m_lab.host(booking.host);
        return !host || host->isInCluster() || (!request.host.isEmpty() && booking.host != request.host);
    });
    if (own.isEmpty()) {
        const QString where = request.host.isEmpty() ? Tr::tr("any host") : request.host;
        return Error{"no-booking",
                     Tr::tr("You have no booking on %1, and a job sees only booked GPUs. Book some, or start it "
                            "with no GPU.")
                         .arg(where),
                     Error::Kind::Refused};
    }
    // A guess between two would put the work on the wrong cards.
    if (own.size() > 1 && std::max(own[0].interval.start, now) == std::max(own[1].interval.start, now)) {
        return Error::badArguments(
            Tr::tr("Your bookings %1 and %2 could both take the job. Name one of them.").arg(own[0].id, own[1].id));
    }
    request.host = own.first().host;
    request.booking = own.first().id;
    return request;
}

Reply<Job> Placement::claimUnder(const Job &job, const Booking &booking, const Calendar &calendar)
{
    if (booking.cancelled)
        return Error{"past", Tr::tr("Booking %1 was cancelled.").arg(booking.id), Error::Kind::Refused};
    if (const std::optional<Error> refusal = refusalIfBanned(calendar.caller, m_lab, m_clock.now()))
        return *refusal;
    const HostSnapshot known = m_hosts.snapshot(booking.host);
    const bool mustAsk = GpuSelection::needsHost(booking, calendar) && known.state != HostState::Ok;
    const Reply<HostSnapshot> answer = mustAsk ? m_hosts.refresh(booking.host) : known;
    return answer.andThen(this, [=, this](const HostSnapshot &snapshot) -> Result<Job> {
        if (mustAsk && snapshot.state != HostState::Ok)
            return snapshot.error();
        const Result<GpuSelection> selection = GpuSelection::of(booking, m_lab, calendar, snapshot, m_clock.now());
        if (!selection)
            return selection.error();
        Job placed = job;
        placed.request.host = booking.host;
        placed.claim = GpuClaim{booking.interval, booking.gpuSlots, selection->variables};
        return placed;
    });
}

} // namespace gpudesk
