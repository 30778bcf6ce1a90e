#include "ui/benchmarks/RunPanel.h"

#include "core/bench/Findings.h"

#include <algorithm>

namespace gpudesk {
namespace {

QString describeStop(const BenchRun &run)
{
    const auto finished = std::ranges::count(run.hosts, QString(), &RunHost::interruption);
    if (finished == 0)
        return Tr::tr("Stopped");
    return Tr::tr("Finished on %1 of %n host(s)", nullptr, static_cast<int>(run.hosts.size())).arg(finished);
}

} // namespace

RunPanel::RunPanel()
{
    m_activity->setObjectName("benchActivity");
    m_progress->setObjectName("benchProgress");
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_progress->setTextVisible(false);
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_table->setMinimumHeight(64); // The heading and the latest result.
    QVBoxLayout *column =
        makeColumn({makeRow({m_activity, Stretch(), m_steps, m_chart}), m_progress, m_warnings, m_message, m_table});
    column->setStretchFactor(m_table, 1);
    setLayout(column);
    m_chart->hide();
    connect(m_chart, &Button::clicked, this, [this] { emit chartRequested(m_runId); });
}

void RunPanel::follow(const Benchmark &benchmark)
{
    m_runId = benchmark.run().id;
    m_notices.clear();
    m_warnings->clear();
    m_message->clear();
    m_chart->hide();
    m_table->follow(benchmark.run());
    showProgress(0, 0, Tr::tr("Starting"));

    connect(&benchmark, &Benchmark::progressed, this, &RunPanel::showProgress);
    connect(&benchmark, &Benchmark::warned, this, &RunPanel::addNotice);
    connect(&benchmark, &Benchmark::booked, this, &RunPanel::showNote);
    connect(&benchmark, &Benchmark::runChanged, this, [this, &benchmark] {
        m_table->follow(benchmark.run());
        m_table->scrollToBottom();
    });
}

void RunPanel::showEnd(const BenchRun &run, const Result<> &outcome)
{
    m_activity->setText(outcome ? Tr::tr("Finished") : describeStop(run));
    QStringList warnings; // Without the hosts that failed, which the message names from here on.
    for (const RunHost &host : run.hosts)
        warnings << host.warnings;
    m_warnings->sayAbridged(Tone::Warning, warnings.join(' '));
    m_steps->clear();
    m_progress->setRange(0, 1);
    m_progress->setValue(outcome ? 1 : 0);
    m_chart->setHidden(run.results.isEmpty());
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
