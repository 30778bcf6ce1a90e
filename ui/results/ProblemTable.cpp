#include "ui/results/ProblemTable.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QHeaderView>

#include <algorithm>

namespace gpudesk {
namespace {

/// A sweep's ladder, which leaves a small screen room for the versions below.
constexpr int mostProblemsInView = 7;
constexpr int problemRowHeight = 25;

QList<TextTable::Column> problemColumns()
{
    using Kind = TextTable::Column::Kind;
    return {{Tr::tr("Problem"), Kind::Wide},
            {Tr::tr("Device rate"), Kind::Number},
            {Tr::tr("Speedup"), Kind::Number},
            {Tr::tr("With transfers"), Kind::Number}};
}

TextTable::Row problemRow(const BenchRun &run, const Comparison &comparison, const Version &problem)
{
    const Comparison::Entry best = comparison.best(&Speedup::kernelOnly);
    const BenchResult *fastest = best.result.rate ? &best.result : run.fastestWhere(problem, &Version::isOnOneDevice);
    const bool isWrong = std::ranges::any_of(
        run.results, [&](const BenchResult &result) { return !result.verified && result.solvesSameProblem(problem); });
    const QString name =
        joinDotted({run.hostLabel(problem.host), problem.operation, problem.precision.toUpper(), problem.sizeTitle()});
    return {{isWrong ? Tr::tr("%1 (a wrong answer)").arg(name) : name, fastest ? fastest->rateTitle() : unknownMark(),
             formatTimes(best.speedup.kernelOnly),
             formatTimes(comparison.best(&Speedup::withTransfers).speedup.withTransfers)},
            name,
            isWrong ? std::optional(Tone::Bad) : std::nullopt};
}

} // namespace

Version mostTelling(const QList<Comparison> &comparisons, const QList<Version> &problems)
{
    std::optional<double> greatest;
    Version found = problems.first();
    for (const Comparison &comparison : largestOf(comparisons)) {
        const std::optional<double> speedup = comparison.best(&Speedup::withTransfers).speedup.withTransfers;
        const auto isIt = [&](const Version &problem) { return problem.solvesSameProblem(comparison.problem); };
        if (speedup > greatest && std::ranges::any_of(problems, isIt)) {
            greatest = speedup;
            found = comparison.problem;
        }
    }
    return found;
}

ProblemTable::ProblemTable() : TextTable("problemTable", problemColumns(), {})
{
    setAccessibleName(Tr::tr("Problems"));
    verticalHeader()->setDefaultSectionSize(problemRowHeight);
    setHeightFollowsRows(mostProblemsInView);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &current) {
        if (current.isValid())
            emit problemChosen(m_problems.at(current.row()));
    });
}

void ProblemTable::showWorkload(const BenchRun &run, const QList<Comparison> &comparisons, const QString &workload)
{
    selectionModel()->clear();
    m_problems = run.problems();
    m_problems.removeIf([&](const Version &problem) { return problem.workload != workload; });
    QList<Row> rows;
    for (const Version &problem : std::as_const(m_problems))
        rows << problemRow(run, comparisonOf(comparisons, problem), problem);
    setRows(rows);
    setHidden(rows.size() < 2);

    const Version telling = mostTelling(comparisons, m_problems);
    const auto isIt = [&](const Version &problem) { return problem.solvesSameProblem(telling); };
    selectRow(static_cast<int>(std::ranges::find_if(m_problems, isIt) - m_problems.begin()));
}

void ProblemTable::resizeEvent(QResizeEvent *event)
{
    TextTable::resizeEvent(event);
    scrollTo(currentIndex());
}

} // namespace gpudesk

#include "moc_ProblemTable.cpp"
