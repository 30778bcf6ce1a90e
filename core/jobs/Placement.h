#pragma once

#include "core/booking/Ledger.h"
#include "core/inventory/HostSource.h"
#include "core/jobs/Job.h"

namespace gpudesk {

/// Works out from the calendar where a job runs, on which GPUs, and when.
class Placement : public QObject
{
public:
    Placement(const Lab &lab, const Clock &clock, Ledger &ledger, HostSource &hosts);

    /// Names the host, and on a plain one the booking: the user's running one, or else their next. A request for a
    /// cluster's node goes to its login node.
    Reply<JobRequest> settle(const JobRequest &request);
    /// The job on the host of its booking, with a claim to the GPUs as the booking is now. A booking that is cancelled,
    /// over or somebody else's is refused. A job without a booking stays as it is.
    Reply<Job> claimFor(const Job &job);

private:
    Reply<Calendar> readCalendar();
    Reply<JobRequest> unlessBanned(const JobRequest &request);
    Reply<JobRequest> settleByBooking(const JobRequest &asked);
    Result<JobRequest> withOwnBooking(JobRequest request, const Calendar &calendar) const;
    Reply<Job> claimUnder(const Job &job, const Booking &booking, const Calendar &calendar);

    const Lab &m_lab;
    const Clock &m_clock;
    Ledger &m_ledger;
    HostSource &m_hosts;
};

} // namespace gpudesk
