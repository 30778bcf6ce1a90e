#include "ui/benchmarks/RunPanel.h"

#include "core/bench/Findings.h"
#include "core/bench/KernelVerdict.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Between two drawings of the chart. They take a processor from a run on this very computer.
constexpr auto chartPause = 1s;

QList<ChartKind> kindsOfOneRun()
{
    QList<ChartKind> kinds = ChartKind::all();
    kinds.removeIf([](const ChartKind &kind) { return kind.needsOtherRuns; });
    return kinds;
}

QTabBar *makeTabsFor(QStackedWidget *pages)
{
    auto *tabs = new QTabBar;
    tabs->setObjectName("liveTabs");
    tabs->setAccessibleName(Tr::tr("View of the results"));
    tabs->setDrawBase(false);
    tabs->addTab(Tr::tr("Chart"));
    tabs->addTab(Tr::tr("Table"));
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    return tabs;
}

QString promiseOfChart()
{
    return Tr::tr("Each version is checked against a reference, then timed.\nThe chart fills in as the run goes.");
}

QString describeStop(const BenchRun &run)
{
    const auto finished = std::ranges::count(run.hosts, QString(), &RunHost::interruption);
    if (finished == 0)
        return Tr::tr("Stopped");
    return Tr::tr("Finished on %1 of %n host(s)", nullptr, static_cast<int>(run.hosts.size())).arg(finished);
}

} // namespace

RunPanel::RunPanel() : m_chart(new ChartPanel("liveChart", kindsOfOneRun())), m_tabs(makeTabsFor(m_pages))
{
    m_activity->setObjectName("benchActivity");
    m_progress->setObjectName("benchProgress");
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_progress->setTextVisible(false);
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_table->setMinimumHeight(64); // The heading and the latest result.
    m_chartPause.setSingleShot(true);
    m_chartPause.setInterval(chartPause);
    m_pages->addWidget(m_chart);
    m_pages->addWidget(m_table);
    QVBoxLayout *column = makeColumn(
        {makeRow({m_activity, Stretch(), m_steps, m_results, m_tabs}, 14), m_progress, m_warnings, m_message, m_pages},
        6);
    column->setStretchFactor(m_pages, 1);
    setLayout(column);
    m_chart->setPlaceholder(promiseOfChart());
    m_results->hide();
    connect(&m_chartPause, &QTimer::timeout, this, &RunPanel::drawChart);
    connect(m_results, &Button::clicked, this, [this] { emit chartRequested(m_run.id); });
}

void RunPanel::follow(const Benchmark &benchmark)
{
    m_chart->setPlaceholder(promiseOfChart());
    showRun(benchmark.run());
    m_notices.clear();
    m_warnings->clear();
    m_message->clear();
    m_results->hide();
    showProgress(0, 0, Tr::tr("Starting"));

    connect(&benchmark, &Benchmark::progressed, this, &RunPanel::showProgress);
    connect(&benchmark, &Benchmark::warned, this, &RunPanel::addNotice);
    connect(&benchmark, &Benchmark::booked, this, &RunPanel::showNote);
    connect(&benchmark, &Benchmark::runChanged, this, [this, &benchmark] { showRun(benchmark.run()); });
}

void RunPanel::showRun(const BenchRun &run)
{
    m_run = run;
    m_table->follow(run);
    m_table->scrollToBottom();
    if (run.results.isEmpty())
        drawChart();
    else if (!m_chartPause.isActive())
        m_chartPause.start();
}

/// A chart of one workload follows the one that is being measured.
void RunPanel::drawChart()
{
    const QList<BenchResult> &results = m_run.results;
    m_chart->setSource({m_run, results.isEmpty() ? std::nullopt : std::optional<Version>(results.last())});
}

void RunPanel::showEnd(const BenchRun &run, const Result<> &outcome)
{
    m_activity->setText(outcome ? Tr::tr("Finished") : describeStop(run));
    QStringList warnings; // Without the hosts that failed, which the message names from here on.
    for (const RunHost &host : run.hosts)
        warnings << host.warnings;
    m_warnings->sayAbridged(Tone::Warning, warnings.join(' '));
    m_run = run;
    m_chartPause.stop();
    m_chart->setPlaceholder({});
    drawChart();
    m_steps->clear();
    m_progress->setRange(0, 1);
    m_progress->setValue(outcome ? 1 : 0);
    m_results->setHidden(run.results.isEmpty());
    if (!outcome)
        m_message->sayAbridged(outcome.error().code == "cancelled" ? Tone::Neutral : Tone::Bad,
                               outcome.error().message);
    else if (const std::optional<Error> fault = faultOf(run))
        m_message->sayAbridged(Tone::Bad, fault->message);
    else if (const std::optional<KernelVerdict> verdict = KernelVerdict::of(run))
        m_message->sayAbridged(Tone::Good, verdict->sentence);
    layout()->activate(); // The message takes its room from the table.
    m_table->scrollToBottom();
}

void RunPanel::showProgress(int done, int total, const QString &activity)
{
    m_activity->setText(activity);
    m_steps->setText(total > 0 ? Tr::tr("Step %1 of %2").arg(std::min(done + 1, total)).arg(total) : QString());
    m_progress->setRange(0, total);
    m_progress->setValue(done);
}

void RunPanel::addNotice(const QString &sentence)
{
    m_notices << sentence;
    m_warnings->sayAbridged(Tone::Warning, m_notices.join(' '));
}

} // namespace gpudesk

#include "moc_RunPanel.cpp"
