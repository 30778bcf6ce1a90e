#include "ui/hosts/QueueTab.h"

#include "core/base/Tr.h"
#include "core/watch/NodeCards.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {
namespace {

QList<TextTable::Column> queueColumns()
{
    using Kind = TextTable::Column::Kind;
    return {{Tr::tr("Job")},
            {Tr::tr("User")},
            {Tr::tr("Name"), Kind::Wide},
            {Tr::tr("State")},
            {Tr::tr("Queue")},
            {Tr::tr("GPUs"), Kind::Number},
            {Tr::tr("CPUs"), Kind::Number},
            {Tr::tr("Left"), Kind::Number},
            {Tr::tr("Nodes or reason"), Kind::Wide}};
}

} // namespace

QueueTab::QueueTab(const QString &objectName)
    : m_table(new TextTable(objectName, queueColumns(), Tr::tr("The scheduler shows no job here.")))
{
    m_table->setAccessibleName(Tr::tr("Queue"));
    setLayout(makeColumn({m_table}));
    layout()->setContentsMargins(0, 10, 0, 0);
}

void QueueTab::showJobs(const HostSnapshot &snapshot, Instant now)
{
    QList<QueuedJob> jobs = snapshot.scheduler.value_or(SchedulerReport()).jobs;
    std::ranges::stable_sort(
        jobs, {}, [&](const QueuedJob &job) { return std::pair(job.user != snapshot.login, !job.isRunning); });
    QList<TextTable::Row> rows;
    for (const QueuedJob &job : jobs.first(std::min(jobs.size(), mostRows))) {
        const QStringList cells = queuedJobCells(job, now);
        rows.append({cells, job.name + '\n' + cells.last(),
                     job.user == snapshot.login ? std::optional(Tone::Info) : std::nullopt});
    }
    m_table->setRows(rows);
}

} // namespace gpudesk
