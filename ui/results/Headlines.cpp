#include "ui/results/Headlines.h"

#include "core/base/Numbers.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {

Headlines::Headlines()
{
    setLayout(makeRow({m_kernel, m_transfers, m_context, m_verification}, 10));
}

void Headlines::showProblem(const BenchRun &run, const QList<Comparison> &comparisons, const Version &problem)
{
    const Comparison comparison = comparisonOf(comparisons, problem);
    if (comparison.entries.isEmpty())
        showRate(run, problem);
    else
        showSpeedups(run, comparison);

    if (!comparison.own.isEmpty())
        showOwnKernel(comparison.own.first());
    else if (const std::optional<BreakEven> breakEven = breakEvenOf(comparisons, problem))
        showBreakEven(*breakEven);
    else
        showBaseline(run, problem);
    showVerification(run, problem);

    for (Tile *tile : {m_kernel, m_transfers, m_context, m_verification})
        tile->setSubject(problem.workloadTitle());
}

void Headlines::showSpeedups(const BenchRun &run, const Comparison &comparison)
{
    const bool isTrial = run.preset == "matlab";
    const Comparison::Entry kernel = comparison.best(&Speedup::kernelOnly);
    m_kernel->set(isTrial ? Tr::tr("On gpuArrays") : Tr::tr("Kernel only"), formatTimes(kernel.speedup.kernelOnly),
                  joinDotted({kernel.result.implementationTitle(), run.hostLabel(kernel.result.host),
                              kernel.result.sizeLabel()}));

    const auto measure = isTrial ? &Speedup::withResult : &Speedup::withTransfers;
    const Comparison::Entry whole = comparison.best(measure);
    const QString way = isTrial ? Tr::tr("result back") : Tr::tr("inputs up, result back");
    m_transfers->set(isTrial ? Tr::tr("With gather") : Tr::tr("With transfers"), formatTimes(whole.speedup.*measure),
                     whole.speedup.*measure ? joinDotted({whole.result.implementationTitle(), way})
                                            : Tr::tr("not measured"));
}

/// For a problem that has nothing to compare, such as a transfer.
void Headlines::showRate(const BenchRun &run, const Version &problem)
{
    const BenchResult *fastest = run.fastestWhere(problem, &Version::isOnOneDevice);
    const BenchResult result = fastest ? *fastest : BenchResult();
    m_kernel->set(Tr::tr("Best rate"), result.rateTitle(),
                  fastest ? joinDotted({result.implementationTitle(), result.device}) : Tr::tr("not measured"));
    m_transfers->set(Tr::tr("Its time"), formatSeconds(result.medianSeconds), problem.sizeLabel());
}

void Headlines::showOwnKernel(const Comparison::Entry &own)
{
    m_context->set(Tr::tr("Your kernel"), own.result.verified ? formatTimes(own.speedup.kernelOnly) : Tr::tr("Wrong"),
                   own.result.implementationTitle());
}

void Headlines::showBreakEven(const BreakEven &breakEven)
{
    const QString slower = formatNumber(double(breakEven.slowerAt.value_or(0)));
    if (!breakEven.fasterFrom)
        return m_context->set(Tr::tr("Pays off at"), Tr::tr("No size"), Tr::tr("up to %1, with transfers").arg(slower));
    m_context->set(Tr::tr("Pays off from"), "n = " + formatNumber(double(*breakEven.fasterFrom)),
                   breakEven.slowerAt ? Tr::tr("with transfers; not yet at %1").arg(slower)
                                      : Tr::tr("with transfers; the smallest size measured"));
}

void Headlines::showBaseline(const BenchRun &run, const Version &problem)
{
    const BenchResult *baseline = run.baselineFor(problem);
    m_context->set(Tr::tr("Best CPU version"), formatSeconds(baseline ? baseline->medianSeconds : std::nullopt),
                   baseline ? joinDotted({baseline->variantTitle(), baseline->device}) : Tr::tr("none was measured"));
}

void Headlines::showVerification(const BenchRun &run, const Version &problem)
{
    int checked = 0;
    int wrong = 0;
    for (const BenchResult &result : run.results) {
        checked += result.solvesSameProblem(problem) ? 1 : 0;
        wrong += result.solvesSameProblem(problem) && !result.verified ? 1 : 0;
    }
    m_verification->set(Tr::tr("Answers checked"), wrong == 0 ? Tr::tr("Passed") : Tr::tr("%1 wrong").arg(wrong),
                        Tr::tr("%n version(s) against a reference", nullptr, checked));
    m_verification->setFigureTone(wrong == 0 ? Tone::Good : Tone::Bad);
}

} // namespace gpudesk

#include "moc_Headlines.cpp"
