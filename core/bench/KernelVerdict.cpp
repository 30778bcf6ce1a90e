#include "core/bench/KernelVerdict.h"

#include "core/base/Numbers.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// "transpose FP32, n = 1,024, on opencl:0"
QString describeSetting(const BenchRun &run, const Version &version)
{
    return Tr::tr("%1, %2, on %3")
        .arg(version.workloadTitle(), version.sizeLabel(),
             QString(run.hostLabel(version.host) + ' ' + version.deviceId).trimmed());
}

/// "0.35× the speed of the tuned version"
QStringList describeRivals(const BenchRun &run, const BenchResult &own)
{
    QStringList rivals;
    for (const BenchResult &other : run.results) {
        if (other.solvesSameProblem(own) && other.deviceId == own.deviceId && !other.isOwn() && other.rate > 0.0) {
            rivals << Tr::tr("%1 the speed of the %2 version")
                          .arg(formatTimes(*own.rate / *other.rate), other.variantTitle());
        }
    }
    return rivals;
}

KernelVerdict verdictOn(const BenchRun &run, const BenchResult &own)
{
    const QString setting = describeSetting(run, own);
    if (!own.verified) {
        return {KernelVerdict::Kind::Wrong,
                Tr::tr("%1 gives a wrong answer (%2). %3").arg(own.kernelFile, setting, own.problem)};
    }
    const QString speed =
        own.rate ? (QStringList{own.rateTitle()} + describeRivals(run, own)).join(", ") + '.' : own.problem;
    return {KernelVerdict::Kind::Right, Tr::tr("%1 is right (%2): %3").arg(own.kernelFile, setting, speed)};
}

KernelVerdict verdictOn(const BenchRun &run, const SkippedVersion &own)
{
    using Kind = KernelVerdict::Kind;
    if (own.diagnostics) {
        // Some failures, such as a linker's, name no line: then only the log says why.
        const QString log = std::ranges::any_of(*own.diagnostics, &Diagnostic::isError) ? QString() : own.reason;
        return {Kind::DoesNotCompile, Tr::tr("%1 does not compile. %2").arg(own.kernelFile, log).trimmed(),
                *own.diagnostics};
    }
    const QString what = own.failed ? Tr::tr("%1 did not finish (%2). %3") : Tr::tr("%1 was not run (%2). %3");
    return {own.failed ? Kind::Stopped : Kind::NotRun, what.arg(own.kernelFile, describeSetting(run, own), own.reason)};
}

} // namespace

std::optional<KernelVerdict> KernelVerdict::of(const BenchRun &run)
{
    QList<KernelVerdict> verdicts;
    for (const BenchResult &result : run.results) {
        // Of right answers the last is told, which is the largest. Of wrong ones the first, which is easiest to debug.
        if (result.isOwn())
            verdicts.insert(result.verified ? 0 : verdicts.size(), verdictOn(run, result));
    }
    const bool hasRun = !verdicts.isEmpty();
    for (const SkippedVersion &skipped : run.skipped) {
        if (skipped.isOwn() && (skipped.failed || skipped.diagnostics || !hasRun))
            verdicts << verdictOn(run, skipped);
    }
    if (verdicts.isEmpty())
        return std::nullopt;
    return *std::ranges::max_element(verdicts, {}, &KernelVerdict::kind);
}

} // namespace gpudesk
