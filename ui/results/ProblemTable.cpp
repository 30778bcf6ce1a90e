#include "ui/results/ProblemTable.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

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

ProblemTable::ProblemTable() : TextTable("problemTable", problemColumns(), {})
{
    setAccessibleName(Tr::tr("Problems"));
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex &current) {
        if (current.isValid())
            emit problemChosen(m_problems.at(current.row()));
    });
}

void ProblemTable::showWorkload(const BenchRun &run, const QList<Comparison> &comparisons, const Version &chosen)
{
    selectionModel()->clear();
    m_problems = run.problems();
    m_problems.removeIf([&](const Version &problem) { return problem.workload != chosen.workload; });
    QList<Row> rows;
    for (const Version &problem : std::as_const(m_problems))
        rows << problemRow(run, comparisonOf(comparisons, problem), problem);
    setRows(rows);

    const auto isIt = [&](const Version &problem) { return problem.solvesSameProblem(chosen); };
    selectRow(static_cast<int>(std::ranges::find_if(m_problems, isIt) - m_problems.begin()));
}

void ProblemTable::resizeEvent(QResizeEvent *event)
{
    TextTable::resizeEvent(event);
    scrollTo(currentIndex());
}

} // namespace gpudesk

#include "moc_ProblemTable.cpp"
