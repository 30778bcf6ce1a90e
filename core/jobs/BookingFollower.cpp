#include "core/jobs/BookingFollower.h"

#include "core/base/SharedHome.h"

namespace gpudesk {
namespace {

/// A ledger or a host that does not answer is no reason to give up a job.
bool endsTheClaim(const Error &error)
{
    return error.kind == Error::Kind::Refused || error.code == "not-found";
}

/// Empty for a job that had left the waiting line anyway.
Reply<QString> bringInLine(JobDesk &desk, const Job &job, const Result<Job> &placed, const QTimeZone &zone, Instant now)
{
    const auto describe = [=](const Job &after) -> Result<QString> {
        const QString subject = Tr::tr("Job %1 (%2)").arg(after.id, after.request.name);
        if (after.status.state == JobState::Stopped)
            return Tr::tr("%1 is withdrawn. %2").arg(subject, after.status.reason);
        if (!placed)
            return Tr::tr("%1 had started already, and is left alone.").arg(subject);
        return Tr::tr("%1 has moved with its booking on %2. %3")
            .arg(subject, after.request.host, after.explain(zone, now))
            .trimmed();
    };
    return desk.refresh(job).andThen(&desk, [=, &desk](const Job &fresh) -> Reply<QString> {
        if (fresh.status.state != JobState::Waiting)
            return QString();
        return (placed ? desk.move(fresh, *placed) : desk.withdraw(fresh, placed.error().message))
            .andThen(&desk, describe);
    });
}

Reply<JobNews> followBooking(JobDesk &desk, const Job &job, const QTimeZone &zone, Instant now)
{
    const auto follow = [=, &desk](const Result<Job> &placed) -> Reply<QString> {
        if (placed && *placed == job)
            return QString();
        if (!placed && !endsTheClaim(placed.error()))
            return placed.error();
        return bringInLine(desk, job, placed, zone, now);
    };
    const auto report = [job](const Result<QString> &outcome) -> Result<JobNews> {
        const QString warning = Tr::tr("Job %1 (%2) could not follow its booking, and may still start as it was "
                                       "planned. gpudesk tries again whenever it lists your jobs. %3");
        return outcome ? JobNews{job.id, *outcome}
                       : JobNews{job.id, warning.arg(job.id, job.request.name, outcome.error().message), true};
    };
    return desk.placement().claimFor(job).andAlways(&desk, follow).andAlways(&desk, report);
}

} // namespace

Reply<QList<JobNews>> followBookings(JobDesk &desk, const Lab &lab, const Clock &clock)
{
    const auto followEach = [&desk, zone = lab.timeZone, now = clock.now()](const QList<Job> &jobs) {
        QList<Reply<JobNews>> news;
        for (const Job &job : jobs) {
            if (job.claim && job.status.state == JobState::Waiting && !isAnotherComputersLocal(job.request.host))
                news << followBooking(desk, job, zone, now);
        }
        return whenAll(&desk, news);
    };
    return desk.store().all().andThen(&desk, followEach).andThen(&desk, [](QList<JobNews> news) {
        news.removeIf([](const JobNews &each) { return each.text.isEmpty(); });
        return Result<QList<JobNews>>(news);
    });
}

} // namespace gpudesk
