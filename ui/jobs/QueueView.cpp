#include "ui/jobs/QueueView.h"

#include "core/base/Text.h"

#include <QComboBox>

namespace gpudesk {

QueueView::QueueView(const JobServices &services)
    : m_services(services), m_cluster(new QComboBox), m_table(new QueueTab("queue"))
{
    m_cluster->setObjectName("queueCluster");
    m_cluster->setAccessibleName(Tr::tr("Cluster"));
    m_summary->setObjectName("queueSummary");
    for (const LabHost &host : services.lab().loginNodes())
        m_cluster->addItem(joinDotted({host.name, schedulerTitle(*host.scheduler)}), host.name);
    QHBoxLayout *heading = makeRow({m_cluster, m_summary}, 12);
    heading->setStretchFactor(m_summary, 1);
    setLayout(makeColumn({heading, m_problem, makeFrame("card", makeColumn({m_table}), 6)}, 12));
    m_table->layout()->setContentsMargins({});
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
    m_table->showJobs(snapshot, m_services.calendar.now());

    const QList<QueuedJob> jobs = snapshot.scheduler.value_or(SchedulerReport()).jobs;
    const qsizetype running = std::ranges::count_if(jobs, &QueuedJob::isRunning);
    const QString counts = joinDotted(
        {Tr::tr("%1 running").arg(running), Tr::tr("%1 waiting").arg(jobs.size() - running),
         jobs.size() > QueueTab::mostRows ? Tr::tr("the first %1 are shown").arg(QueueTab::mostRows) : QString()});
    const QString otherwise = snapshot.state == HostState::Pending ? Tr::tr("Asking the scheduler…") : QString();
    m_summary->setText(snapshot.scheduler ? counts : otherwise);
    m_problem->sayAbridged(Tone::Warning, snapshot.scheduler ? QString() : snapshot.problem);
}

} // namespace gpudesk
