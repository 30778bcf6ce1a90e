#include "core/bench/Findings.h"

#include "core/base/Numbers.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {

QString describeScaling(const BenchRun &run, const BenchResult &result)
{
    const std::optional<double> scaling = run.scalingOf(result);
    if (!scaling)
        return {};
    return Tr::tr("%1: %2, %3 efficiency")
        .arg(result.deviceLabel(), formatTimes(scaling), formatReading(100 * *scaling / result.deviceCount, "%"));
}

QString describeBreakEven(const QList<Comparison> &comparisons, const Version &work)
{
    const std::optional<BreakEven> breakEven = breakEvenOf(comparisons, work);
    if (!breakEven)
        return {};
    const QString slower = formatNumber(double(breakEven->slowerAt.value_or(0)));
    const QString faster = formatNumber(double(breakEven->fasterFrom.value_or(0)));
    if (!breakEven->fasterFrom)
        return Tr::tr("With transfers, %1 is still faster on the CPU at n = %2.").arg(work.workloadTitle(), slower);
    if (!breakEven->slowerAt)
        return Tr::tr("With transfers, %1 beats the CPU at every size, from n = %2.").arg(work.workloadTitle(), faster);
    return Tr::tr("With transfers, %1 breaks even between n = %2 and %3.").arg(work.workloadTitle(), slower, faster);
}

QStringList describeMatlabTrial(const BenchRun &run, const Comparison &comparison)
{
    const Comparison::Entry best = comparison.best(&Speedup::kernelOnly);
    if (run.preset != "matlab" || !best.speedup.kernelOnly)
        return {};
    const auto against = [](std::optional<double> seconds, std::optional<double> speedup) {
        return Tr::tr("%1, %2 as fast").arg(formatSeconds(seconds), formatTimes(speedup));
    };
    return {Tr::tr("The MATLAB trial: C = A * B for two %1 × %1 double matrices.").arg(best.result.sizeTitle()),
            Tr::tr("On the CPU (%1): %2.")
                .arg(comparison.baseline.variantTitle(), formatSeconds(comparison.baseline.medianSeconds)),
            Tr::tr("As gpuArrays, with C left on the device (%1): %2.")
                .arg(best.result.implementationTitle(), against(best.result.medianSeconds, best.speedup.kernelOnly)),
            Tr::tr("With gather(C), which brings it back: %1.")
                .arg(against(best.result.medianWithResultSeconds, best.speedup.withResult))};
}

QStringList describeFindings(const BenchRun &run)
{
    const QList<Comparison> comparisons = compareWithCpu(run);
    QStringList lines;
    for (const Comparison &comparison : comparisons)
        lines << describeMatlabTrial(run, comparison);
    for (const Comparison &comparison : largestOf(comparisons))
        lines << describeBreakEven(comparisons, comparison.problem);
    // The table tells of a kernel that is not right.
    if (const auto verdict = KernelVerdict::of(run); verdict && verdict->kind == KernelVerdict::Kind::Right)
        lines << verdict->sentence;
    lines.removeAll(QString());
    return lines;
}

std::optional<Error> faultOf(const BenchRun &run)
{
    if (const std::optional<KernelVerdict> verdict = KernelVerdict::of(run)) {
        switch (verdict->kind) {
        case KernelVerdict::Kind::DoesNotCompile:
            return Error{"compile-error", verdict->sentence};
        case KernelVerdict::Kind::Wrong:
            return Error{"wrong-answer", verdict->sentence};
        case KernelVerdict::Kind::Stopped:
            return Error{"version-failed", verdict->sentence};
        case KernelVerdict::Kind::NotRun:
            return Error{"kernel-not-run", verdict->sentence};
        case KernelVerdict::Kind::Right:
            break;
        }
    }
    if (run.hasWrongAnswer())
        return Error{"wrong-answer", Tr::tr("A version gave a wrong answer.")};
    if (std::ranges::any_of(run.skipped, &SkippedVersion::failed))
        return Error{"version-failed", Tr::tr("A version crashed or hung.")};
    if (run.results.isEmpty())
        return Error{"nothing-ran", Tr::tr("Every version was skipped.")};
    return std::nullopt;
}

} // namespace gpudesk
