#include "core/bench/BenchRequest.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

/// The classic trial: A * B for two 10,000 × 10,000 doubles. MATLAB calls a library, so naive versions say nothing.
Result<BenchRequest> asMatlabTrial(BenchRequest request)
{
    const auto allows = [](const QStringList &chosen, const char *only) { return chosen.count(only) == chosen.size(); };
    if (!allows(request.workloads, "matmul") || !allows(request.precisions, "fp64") || request.sweep
        || request.kernel) {
        return Error::badArguments(Tr::tr("The MATLAB trial is matmul in FP64, and takes no other workload or "
                                          "precision, no sweep and no kernel of your own."));
    }
    request.workloads = QStringList{"matmul"};
    request.precisions = QStringList{"fp64"};
    if (request.variants.isEmpty())
        request.variants = QStringList{"tuned", "cublas", "clblast", "openblas"};
    if (request.sizes.isEmpty())
        request.sizes = QStringList{"10000"};
    return request;
}

Result<> checkKernelOf(const BenchRequest &request)
{
    const Result<QString> backend = KernelFile::backendOf(request.kernel->path);
    if (!backend)
        return backend.error();
    if (!request.usesBackend(*backend)) {
        return Error::badArguments(
            Tr::tr("%1 needs the back end %2, which is not among those chosen.").arg(request.kernel->name(), *backend));
    }
    if (!request.variants.isEmpty() && !request.variants.contains("own"))
        return Error::badArguments(
            Tr::tr("%1 is the variant \"own\", which is not among those chosen.").arg(request.kernel->name()));
    return request.kernel->check();
}

} // namespace

Result<BenchRequest> BenchRequest::completed() const
{
    for (const QString &workload : workloads) {
        if (workload.startsWith('-'))
            return Error::badArguments(Tr::tr("\"%1\" is not a workload.").arg(workload));
    }
    if (sweep && !sizes.isEmpty())
        return Error::badArguments(Tr::tr("A sweep chooses its own sizes. Leave out either it or them."));
    if (const Result<> checked = kernel ? checkKernelOf(*this) : Done(); !checked)
        return checked.error();
    if (preset == "matlab")
        return asMatlabTrial(*this);
    if (!preset.isEmpty())
        return Error::badArguments(Tr::tr("There is no preset \"%1\". Choose from: matlab.").arg(preset));
    return *this;
}

Seconds BenchRequest::likelyLength() const
{
    // A workload has up to some fifteen versions, each verified and then sampled for up to a few seconds. The sizes of
    // a sweep are mostly small. The start is for the runner's first use of a host and for the devices' peaks.
    constexpr Seconds start = 1min;
    constexpr Seconds quickWorkload = 10s;
    constexpr Seconds fullWorkload = 1min;
    constexpr Seconds matlabTrial = 10min; // A desktop's CPU takes half a minute for one product.
    constexpr qsizetype wholeSuite = 16;
    constexpr qsizetype sweepWeight = 4;

    if (preset == "matlab")
        return start + matlabTrial;
    const qsizetype workloadCount = workloads.isEmpty() ? (kernel ? 1 : wholeSuite) : workloads.size();
    const qsizetype sizeCount = sweep ? sweepWeight : std::clamp<qsizetype>(sizes.size(), 1, 2 * sweepWeight);
    return start + (quick ? quickWorkload : fullWorkload) * workloadCount * sizeCount;
}

QStringList BenchRequest::runnerArguments(const BenchTarget &target) const
{
    QStringList arguments = QStringList{"bench"} + workloads;
    const auto add = [&](const char *option, const QString &value) {
        if (!value.isEmpty())
            arguments << option << value;
    };
    add("--backend", backends.join(','));
    add("--gpus", target.gpuUuids.join(','));
    add("--device", target.deviceIds.join(','));
    add("--operation", operations.join(','));
    add("--precision", precisions.join(','));
    add("--variant", variants.join(','));
    add("--size", sizes.join(','));
    add("--cuda-home", cudaHome);
    if (kernel)
        arguments << "--kernel" << kernel->name() << "--kernel-bytes" << QString::number(runnerInput().size());
    if (threads > 0)
        arguments << "--threads" << QString::number(threads);
    if (sweep)
        arguments << "--sweep";
    if (quick)
        arguments << "--quick";
    if (forceNvrtc)
        arguments << "--nvrtc";
    return arguments;
}

Result<QStringList> parseSizes(const QString &text)
{
    // No leading zero: "1,000" is more likely a thousand than two sizes.
    static const QRegularExpression pattern(R"(^\s*([1-9]\d{0,17})\s*(?:[xX×]\s*([1-9]\d{0,17})\s*)?$)");
    QStringList sizes;
    for (const QString &item : text.split(',')) {
        const QRegularExpressionMatch match = pattern.match(item);
        if (!match.hasMatch()) {
            return Error::badArguments(
                Tr::tr("\"%1\" is not a list of sizes. Write whole numbers above 0 with commas only between them, "
                       "such as 1024,4096, or a shape such as 256x4096.")
                    .arg(text));
        }
        sizes << match.capturedTexts().mid(1).join('x');
    }
    sizes.removeDuplicates();
    return sizes;
}

} // namespace gpudesk
