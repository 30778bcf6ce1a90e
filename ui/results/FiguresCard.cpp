#include "ui/results/FiguresCard.h"

#include "core/base/Tr.h"
#include "core/bench/Findings.h"
#include "core/bench/RunSummary.h"

#include <QHeaderView>

#include <algorithm>

namespace gpudesk {
namespace {

/// Six versions then fit under the chart on a small screen.
constexpr int figuresRowHeight = 24;

QStringList findingsOn(const BenchRun &run, const QList<Comparison> &comparisons, const Version &problem)
{
    QStringList findings = describeMatlabTrial(run, comparisonOf(comparisons, problem));
    findings << describeBreakEven(comparisons, problem);
    for (const BenchResult &result : run.results) {
        if (result.solvesSameProblem(problem) && run.scalingOf(result))
            findings << result.backendTitle() + ", " + describeScaling(run, result);
    }
    findings.removeAll(QString());
    return findings;
}

/// Why a row of the table has no figure or a doubtful one, or a back end no row.
QStringList remarksOn(const BenchRun &run, const Version &problem)
{
    QStringList remarks;
    for (const BenchResult &result : run.results) {
        const QString remark = QString(result.problem + ' ' + result.disturbance).trimmed();
        if (result.solvesSameProblem(problem) && !remark.isEmpty())
            remarks << result.implementationTitle() + ": " + remark;
    }
    const QList<Version> problems = run.problems();
    for (const SkippedVersion &skipped : run.skipped) {
        if (skipped.solvesSameProblem(problem))
            remarks << skipped.implementationTitle() + ": " + skipped.shortReason();
        else if (std::ranges::none_of(problems, [&](const Version &some) { return some.solvesSameProblem(skipped); }))
            remarks << run.about(skipped.host, skipped.title() + ": " + skipped.shortReason()); // It has no row at all.
    }
    return remarks + run.unavailableBackends();
}

} // namespace

FiguresCard::FiguresCard()
{
    m_workloads->setObjectName("resultWorkload");
    m_workloads->setAccessibleName(Tr::tr("Workload"));
    m_workloads->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_workloads->setMaxVisibleItems(20);
    m_remarks->setObjectName("remarks");
    m_table->setHeightFollowsRows();
    for (TextTable *table : std::initializer_list<TextTable *>{m_table, m_problems})
        table->verticalHeader()->setDefaultSectionSize(figuresRowHeight);

    setObjectName("figures");
    addTab(makeScroller(Tr::tr("Versions and findings"), makeColumn({m_table, m_findings, m_remarks, Stretch()})), {});
    addTab(m_problems, Tr::tr("All sizes"));
    setCornerWidget(m_workloads);

    connect(m_workloads, &QComboBox::activated, this, [this] { chooseWorkload(m_workloads->currentText()); });
    connect(m_problems, &ProblemTable::problemChosen, this, &FiguresCard::showProblem);
}

void FiguresCard::setRun(const BenchRun &run)
{
    m_run = run;
    m_comparisons = compareWithCpu(run);
    m_workloads->clear();
    m_workloads->addItems(RunSummary::of(run).workloads);
    chooseProblem(mostTelling(m_comparisons, run.problems()));
}

void FiguresCard::chooseProblem(const Version &problem)
{
    if (std::ranges::none_of(m_run.results, [&](const Version &result) { return result.solvesSameProblem(problem); }))
        return;
    m_workloads->setCurrentText(problem.workload);
    m_problems->showWorkload(m_run, m_comparisons, problem);
}

void FiguresCard::chooseWorkload(const QString &workload)
{
    QList<Version> problems = m_run.problems();
    problems.removeIf([&](const Version &problem) { return problem.workload != workload; });
    chooseProblem(mostTelling(m_comparisons, problems));
}

void FiguresCard::showProblem(const Version &problem)
{
    setTabText(0, Tr::tr("Versions at %1").arg(problem.sizeLabel()));
    m_findings->say(Tone::Info, findingsOn(m_run, m_comparisons, problem).join('\n'));
    m_table->showProblem(m_run, problem);
    m_remarks->setText(remarksOn(m_run, problem).join('\n'));
    emit problemChosen(problem);
}

} // namespace gpudesk

#include "moc_FiguresCard.cpp"
