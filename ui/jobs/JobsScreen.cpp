#include "ui/jobs/JobsScreen.h"

#include "core/base/Text.h"
#include "ui/jobs/JobDialog.h"
#include "ui/jobs/JobPanel.h"
#include "ui/jobs/QueueView.h"

#include <QTabWidget>

namespace gpudesk {
namespace {

constexpr Seconds jobsPollInterval = 10s;
constexpr int mostJobsInView = 6;

QList<TextTable::Column> jobColumns()
{
    using Kind = TextTable::Column::Kind;
    return {{Tr::tr("ID"), Kind::Number},
            {Tr::tr("Name")},
            {Tr::tr("State")},
            {Tr::tr("Host")},
            {Tr::tr("Submitted")},
            {Tr::tr("Run time"), Kind::Number},
            {Tr::tr("What"), Kind::Wide}};
}

TextTable::Row jobRow(const Job &job, bool isHostSilent, const QTimeZone &zone, Instant now)
{
    constexpr qsizetype longestWhat = 400;
    const JobStatus &status = job.status;
    const bool isStale = isHostSilent && !status.isOver();
    const std::optional<Instant> until = status.isOver() || isStale ? status.ended : now;
    const QString what = job.request.work.command.isEmpty()
                             ? joinDotted({job.request.resources.describe(), job.explain(zone, now)})
                             : job.request.work.command.left(longestWhat);
    return {{job.id, job.request.name,
             isStale ? Tr::tr("%1, when last seen").arg(job.describeState()) : job.describeState(), job.request.host,
             formatInstant(job.submitted, zone),
             status.started && until ? formatDuration(std::max(*until - *status.started, 0s)) : unknownMark(), what},
            what,
            toneOf(job) == Tone::Bad ? std::optional(Tone::Bad) : std::nullopt};
}

} // namespace

JobsScreen::JobsScreen(const JobServices &services)
    : m_services(services), m_tabs(new QTabWidget),
      m_table(new TextTable("jobList", jobColumns(),
                            Tr::tr("No jobs yet. A job runs your command on a host or a cluster,\nand goes on when "
                                   "you close gpudesk. \"New job\" starts one."))),
      m_panel(new JobPanel(services)), m_queue(new QueueView(services))
{
    const bool hasClusters = !services.lab().loginNodes().isEmpty();
    auto *start = new Button(Tr::tr("&New job…"), "newJob", "primary");
    auto *reserve = new Button(Tr::tr("&Reserve nodes…"), "reserveNodes");
    m_tabs->setObjectName("jobTabs");
    m_tabs->setTabBarAutoHide(true);
    m_tabs->addTab(makeOwnJobs(), Tr::tr("My jobs"));
    if (hasClusters)
        m_tabs->addTab(m_queue, Tr::tr("Queue"));
    else
        m_queue->setParent(this);
    layOutScreen(this, Tr::tr("Jobs"), {Stretch(), reserve, start}, {m_problem, m_tabs});
    m_queue->hide();
    reserve->setVisible(hasClusters);
    setFocusProxy(m_table);

    connect(start, &Button::clicked, this, [this] { compose({}); });
    connect(reserve, &Button::clicked, this, [this] { compose({.kind = JobRequest::Kind::Reservation}); });
    connect(m_panel, &JobPanel::repeatRequested, this, &JobsScreen::compose);
    connect(&services.desk, &JobDesk::changed, this, &JobsScreen::reload);
    connect(&m_ticker, &QTimer::timeout, this, &JobsScreen::poll);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &row) {
        if (row.isValid() && m_table->model()->rowCount() == m_jobs.size()) {
            m_chosen = m_jobs[row.row()].id;
            m_panel->setJob(m_jobs[row.row()]);
        }
    });
    m_ticker.start(jobsPollInterval);
    showJobs();
    reload();
}

Reply<> JobsScreen::reload()
{
    return m_services.desk.store().all().andThen(this, [this](const QList<Job> &jobs) -> Result<> {
        m_jobs = jobs;
        showJobs();
        return Done();
    });
}

Reply<> JobsScreen::whenLogShown() const
{
    return m_panel->whenLogShown();
}

void JobsScreen::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    poll();
}

QWidget *JobsScreen::makeOwnJobs()
{
    m_table->setAccessibleName(Tr::tr("My jobs"));
    QVBoxLayout *column = makeColumn({makeFrame("card", makeColumn({m_table}), 6), m_panel}, 12);
    column->setStretchFactor(m_panel, 1);
    column->setContentsMargins(0, m_services.lab().loginNodes().isEmpty() ? 0 : 12, 0, 0); // Below the tabs, if any.
    auto *page = new QWidget;
    page->setLayout(column);
    return page;
}

void JobsScreen::poll()
{
    if (m_queue->isVisible())
        m_queue->refresh();
    if (!isVisible() || std::exchange(m_isPolling, true))
        return;
    m_services.desk.refreshAll().then(this, [this](const Result<JobList> &list) {
        m_isPolling = false;
        m_silent = list ? list->silent : m_silent;
        QStringList problems = list ? m_silent.values() : QStringList(list.error().message);
        problems.removeDuplicates();
        m_problem->sayAbridged(Tone::Warning, problems.join('\n'));
        reload();
    });
}

void JobsScreen::showJobs()
{
    QList<TextTable::Row> rows;
    for (const Job &job : std::as_const(m_jobs))
        rows << jobRow(job, m_silent.contains(job.request.host), m_services.lab().timeZone, m_services.clock.now());
    m_table->setHeightFollowsRows(mostJobsInView);
    m_table->setRows(rows);
    if (m_jobs.isEmpty()) { // The table has the whole screen for its advice.
        m_table->setMinimumHeight(0);
        m_table->setMaximumHeight(QWIDGETSIZE_MAX);
    }
    showChosen();
    m_panel->setHidden(m_jobs.isEmpty());
}

/// Rows shift as jobs come and go, and the choice stays with its job.
void JobsScreen::showChosen()
{
    if (m_jobs.isEmpty())
        return;
    const auto found = std::ranges::find(std::as_const(m_jobs), m_chosen, &Job::id);
    const int row = found == m_jobs.cend() ? 0 : int(found - m_jobs.cbegin());
    m_chosen = m_jobs[row].id;
    if (m_table->currentIndex().row() != row || !m_table->selectionModel()->hasSelection())
        m_table->setCurrentIndex(m_table->model()->index(row, 0));
    m_panel->setJob(m_jobs[row]);
}

void JobsScreen::compose(const JobRequest &request)
{
    auto *dialog = new JobDialog(m_services, request, this);
    connect(dialog, &JobDialog::started, this, [this](const Job &job) {
        m_chosen = job.id;
        m_tabs->setCurrentIndex(0);
        reload();
    });
    dialog->open();
}

} // namespace gpudesk
