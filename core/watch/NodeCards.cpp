#include "core/watch/NodeCards.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/booking/Scheduled.h"

namespace gpudesk {
namespace {

/// A job comes before the reservation that it runs in.
std::optional<Booking> runningJobOn(const GpuStatus &status, const HostSnapshot &snapshot, const Calendar &calendar,
                                    Instant now)
{
    for (const Booking &booking : calendar.bookings.on(snapshot.host)) {
        const auto isIt = [&](const QueuedJob &job) { return scheduledId(snapshot.host, job.id) == booking.id; };
        if (booking.gpuSlots.contains(status.record.slot) && booking.interval.start <= now
            && std::ranges::any_of(snapshot.scheduler->jobs, isIt))
            return booking;
    }
    return std::nullopt;
}

} // namespace

void judgeNodeCard(GpuStatus &status, const LabHost &host, const HostSnapshot &snapshot, const Calendar &calendar,
                   Instant now)
{
    const SchedulerReport &report = *snapshot.scheduler;
    const QString scheduler = schedulerTitle(report.scheduler);
    const std::optional<Booking> job = runningJobOn(status, snapshot, calendar, now);
    const auto conclude = [&status](GpuState state, const QString &sentence) {
        status.state = state;
        status.schedulersWord = sentence.trimmed();
    };
    status.booking = job ? job : status.booking;
    status.unbookedUsers.clear();
    status.overrun.reset();
    const Booking held = status.booking.value_or(Booking());

    if (job) {
        conclude(job->isFor(calendar.caller) ? GpuState::Yours : GpuState::InUse, joinDotted({job->user, job->title}));
    } else if (report.gpusInUse.value_or(QList<int>()).contains(status.record.index) || status.isBusy()) {
        conclude(GpuState::InUse, Tr::tr("In use, by a job that %1 does not show.").arg(scheduler));
    } else if (status.booking) {
        const GpuState reserved = held.isFor(calendar.caller) ? GpuState::Yours : GpuState::BookedIdle;
        conclude(held.kind == Booking::Kind::Maintenance ? GpuState::Maintenance : reserved,
                 joinDotted({held.user, held.title}));
    } else if (!report.takesJobs) {
        conclude(GpuState::Closed, Tr::tr("The node takes no jobs. %1").arg(joinDotted({report.state, report.reason})));
    } else if (!calendar.caller.mayUse(host)) {
        conclude(GpuState::Closed, {});
    } else if (!report.gpusInUse) {
        conclude(GpuState::Unknown, Tr::tr("%1 does not say which of the node's GPUs are in use.").arg(scheduler));
    } else {
        conclude(GpuState::Free, Tr::tr("%1 has given it to no job.").arg(scheduler));
    }
}

QString describeScheduling(const HostSnapshot &snapshot)
{
    if (!snapshot.scheduler)
        return {};
    const SchedulerReport &report = *snapshot.scheduler;
    QStringList parts{schedulerTitle(report.scheduler), report.state, report.reason};
    if (report.processorsInUse && snapshot.system.processors)
        parts << Tr::tr("%1 of %2 CPUs in use").arg(*report.processorsInUse).arg(*snapshot.system.processors);
    if (report.loginNode == snapshot.host) {
        const auto running = std::ranges::count(report.jobs, true, &QueuedJob::isRunning);
        parts << Tr::tr("%1 running").arg(running) << Tr::tr("%1 waiting").arg(report.jobs.size() - running);
    }
    return joinDotted(parts << report.queues.join(", "));
}

QStringList queuedJobCells(const QueuedJob &job, Instant now)
{
    const auto count = [](std::optional<int> number) { return number ? QString::number(*number) : unknownMark(); };
    const QString left = job.isRunning && job.end
                             ? formatDuration(std::chrono::ceil<std::chrono::minutes>(std::max(*job.end - now, 0s)))
                             : unknownMark();
    return {job.id,
            job.user,
            job.name,
            job.state,
            job.queue,
            count(job.gpus),
            count(job.processors),
            left,
            job.isRunning ? job.nodes.join(", ") : job.reason};
}

} // namespace gpudesk
