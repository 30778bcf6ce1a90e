#include "ui/jobs/QueueView.h"

#include "core/base/Text.h"

#include <QComboBox>

namespace gpudesk {
namespace {

/// A large cluster queues far more than anybody reads, or a table fills without a pause.
constexpr qsizetype mostQueueRows = 1000;

QList<TextTable::Column> queueColumns()
{
    using Kind = TextTable::Column::Kind;
    return {{Tr::tr("ID")},
            {Tr::tr("Name"), Kind::Wide},
            {Tr::tr("User")},
            {Tr::tr("Queue")},
            {Tr::tr("State")},
            {Tr::tr("CPUs"), Kind::Number},
            {Tr::tr("GPUs"), Kind::Number},
            {Tr::tr("Nodes, or why it waits"), Kind::Wide},
            {Tr::tr("Start")},
            {Tr::tr("Ends by")}};
}

TextTable::Row queueRow(const QueuedJob &job, const QString &login, const QTimeZone &zone)
{
    const auto count = [](std::optional<int> number) { return number ? QString::number(*number) : unknownMark(); };
    const auto time = [&](std::optional<Instant> at) { return at ? formatInstant(*at, zone) : unknownMark(); };
    const bool isOwn = job.user == login;
    const QString where = job.isRunning ? job.nodes.join(", ") : job.reason;
    return {{job.id, job.name, isOwn ? Tr::tr("%1 (you)").arg(job.user) : job.user, job.queue, job.state,
             count(job.processors), count(job.gpus), where, time(job.start), time(job.end)},
            joinDotted({job.name, where}),
            isOwn ? std::optional(Tone::Info) : std::nullopt};
}

} // namespace

QueueView::QueueView(const JobServices &services)
    : m_services(services), m_cluster(new QComboBox),
      m_table(new TextTable("queue", queueColumns(), Tr::tr("No jobs to show.")))
{
    m_cluster->setObjectName("queueCluster");
    m_cluster->setAccessibleName(Tr::tr("Cluster"));
    m_summary->setObjectName("queueSummary");
    for (const LabHost &host : services.lab().loginNodes())
        m_cluster->addItem(joinDotted({host.name, schedulerTitle(*host.scheduler)}), host.name);
    QHBoxLayout *heading = makeRow({m_cluster, m_summary}, 12);
    heading->setStretchFactor(m_summary, 1);
    setLayout(makeColumn({heading, m_problem, makeFrame("card", makeColumn({m_table}), 6)}, 12));
    layout()->setContentsMargins(0, 12, 0, 0);

    connect(m_cluster, &QComboBox::currentIndexChanged, this, &QueueView::showQueue);
    connect(&services.hosts, &HostSource::snapshotChanged, this, [this](const HostSnapshot &snapshot) {
        if (isVisible() && snapshot.host == m_cluster->currentData().toString())
            showQueue();
    });
}

void QueueView::refresh()
{
    const QString host = m_cluster->currentData().toString();
    if (m_services.hosts.snapshot(host).state == HostState::Ok) // The poller knows when to try the others again.
        m_services.hosts.refresh(host);
}

void QueueView::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    showQueue();
    refresh();
}

void QueueView::showQueue()
{
    const HostSnapshot snapshot = m_services.hosts.snapshot(m_cluster->currentData().toString());
    QList<QueuedJob> jobs = snapshot.scheduler.value_or(SchedulerReport()).jobs;
    std::ranges::stable_sort(
        jobs, {}, [&](const QueuedJob &job) { return std::pair(job.user != snapshot.login, !job.isRunning); });
    QList<TextTable::Row> rows;
    for (const QueuedJob &job : jobs.first(std::min(jobs.size(), mostQueueRows)))
        rows << queueRow(job, snapshot.login, m_services.lab().timeZone);
    m_table->setRows(rows);

    const qsizetype running = std::ranges::count_if(jobs, &QueuedJob::isRunning);
    const QString counts =
        joinDotted({Tr::tr("%1 running").arg(running), Tr::tr("%1 waiting").arg(jobs.size() - running),
                    rows.size() < jobs.size() ? Tr::tr("the first %1 are shown").arg(rows.size()) : QString()});
    const QString otherwise = snapshot.state == HostState::Pending ? Tr::tr("Asking the scheduler…") : QString();
    m_summary->setText(snapshot.scheduler ? counts : otherwise);
    m_problem->sayAbridged(Tone::Warning, snapshot.scheduler ? QString() : snapshot.problem);
}

} // namespace gpudesk
