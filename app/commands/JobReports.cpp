#include "app/commands/JobReports.h"

#include "core/base/Json.h"
#include "core/jobs/BookingFollower.h"

namespace gpudesk {

QString describeJob(const CommandContext &context, const Job &job)
{
    return Tr::tr("Job %1 (%2) on %3: %4. %5")
        .arg(job.id, job.request.name, job.request.host, job.describeState(),
             job.explain(context.lab().timeZone, context.now()))
        .trimmed();
}

Report reportOnJobs(const CommandContext &context, const JobList &list)
{
    const QTimeZone &zone = context.lab().timeZone;
    QList<QStringList> rows{
        {Tr::tr("ID"), Tr::tr("NAME"), Tr::tr("HOST"), Tr::tr("SUBMITTED"), Tr::tr("STATE"), Tr::tr("NOTE")}};
    for (const Job &job : list.jobs) {
        const bool isStale = !job.status.isOver() && list.silent.contains(job.request.host);
        rows << QStringList{job.id,
                            job.request.name,
                            job.request.host,
                            formatDateAndTime(job.submitted, zone),
                            job.describeState(),
                            isStale ? Tr::tr("As last seen") : job.explain(zone, context.now())};
    }
    QJsonObject silent;
    for (auto host = list.silent.begin(); host != list.silent.end(); ++host) {
        silent[host.key()] = host.value();
        Console::note(host.key() + ": " + host.value());
    }
    return {{{"jobs", json::array(list.jobs, &Job::toJson)}, {"silent_hosts", silent}},
            list.jobs.isEmpty() ? Tr::tr("No jobs yet. `gpudesk job start` starts one.") : formatTable(rows)};
}

Reply<Report> withJobsFollowing(CommandContext &context, const Report &report)
{
    Workspace &workspace = context.workspace();
    return followBookings(workspace.jobs(), workspace.lab(), workspace.clock())
        .andAlways(&context, [report](const Result<QList<JobNews>> &news) -> Result<Report> {
            if (!news) // The command itself has done its work.
                Console::note(Tr::tr("Waiting jobs could not follow their bookings. %1").arg(news.error().message));
            QJsonArray entries;
            for (const JobNews &each : news ? *news : QList<JobNews>()) {
                Console::note(each.text);
                entries << QJsonObject{{"job", each.job}, {"message", each.text}, {"followed", !each.needsAttention}};
            }
            Report extended = report;
            if (!entries.isEmpty())
                extended.json["job_news"] = entries;
            return extended;
        });
}

} // namespace gpudesk
