#include "ui/results/Headlines.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Comparison.h"

#include <algorithm>

namespace gpudesk {
namespace {

QString times(std::optional<double> speedup)
{
    return speedup ? formatFigure(*speedup) + "×" : unknownMark();
}

/// The entry that is fastest by `measure`, or an empty one.
Comparison::Entry bestEntry(const BenchRun &run, const Version &problem, std::optional<double> Speedup::*measure)
{
    for (const Comparison &comparison : compareWithCpu(run)) {
        if (comparison.problem.solvesSameProblem(problem))
            return std::ranges::max(comparison.entries, {}, [&](const auto &entry) { return entry.speedup.*measure; });
    }
    return {};
}

QString nameOf(const Version &version)
{
    return version.backend.isEmpty() ? Tr::tr("nothing to compare") : version.implementationTitle();
}

} // namespace

void Headlines::Tile::set(const QString &captionText, const QString &figureText, const QString &noteText) const
{
    caption->setText(captionText);
    figure->setText(figureText);
    note->setText(noteText);
}

Headlines::Headlines()
{
    QHBoxLayout *row = makeRow({}, 10);
    for (const Tile *tile : {&m_kernel, &m_transfers, &m_baseline, &m_verification}) {
        QFrame *card = makeFrame("card", makeColumn({tile->caption, tile->figure, tile->note}, 2), 11);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(card, 1);
    }
    m_kernel.figure->setObjectName("kernelSpeedup");
    m_verification.figure->setObjectName("verification");
    setLayout(row);
}

void Headlines::showProblem(const BenchRun &run, const Version &problem)
{
    const auto caption = [&](const QString &what) { return joinDotted({problem.workloadTitle(), what}); };

    const Comparison::Entry kernel = bestEntry(run, problem, &Speedup::kernelOnly);
    m_kernel.set(caption(Tr::tr("Kernel only")), times(kernel.speedup.kernelOnly), nameOf(kernel.result));

    const Comparison::Entry whole = bestEntry(run, problem, &Speedup::withTransfers);
    m_transfers.set(caption(Tr::tr("With transfers")), times(whole.speedup.withTransfers),
                    joinDotted({nameOf(whole.result), Tr::tr("inputs up, result back")}));

    const BenchResult *baseline = run.baselineFor(problem);
    m_baseline.set(caption(Tr::tr("Best CPU version")),
                   formatSeconds(baseline ? baseline->medianSeconds : std::nullopt),
                   baseline ? joinDotted({baseline->variantTitle(), baseline->device}) : Tr::tr("none was measured"));
    showVerification(run, problem);
}

void Headlines::showVerification(const BenchRun &run, const Version &problem)
{
    int checked = 0;
    int wrong = 0;
    for (const BenchResult &result : run.results) {
        checked += result.solvesSameProblem(problem) ? 1 : 0;
        wrong += result.solvesSameProblem(problem) && !result.verified ? 1 : 0;
    }
    m_verification.set(joinDotted({problem.workloadTitle(), Tr::tr("Answers checked")}),
                       wrong == 0 ? Tr::tr("Passed") : Tr::tr("%1 wrong").arg(wrong),
                       Tr::tr("%n version(s) against a reference", nullptr, checked));
    setTone(m_verification.figure, wrong == 0 ? Tone::Good : Tone::Bad);
}

} // namespace gpudesk

#include "moc_Headlines.cpp"
