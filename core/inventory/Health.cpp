#include "core/inventory/Health.h"

#include "core/base/Tr.h"

#include <algorithm>
#include <array>

namespace gpudesk {
namespace {

using Severity = HealthIssue::Severity;

QString formatCount(const Reading &count)
{
    return QString::number(count.value_or(0), 'f', 0);
}

HealthIssue throttleIssue(Throttle throttle)
{
    switch (throttle) {
    case Throttle::PowerCap:
        return {Severity::Note, "throttled", Tr::tr("At its power limit"),
                Tr::tr("The power limit holds the clocks down, as is usual under full load.")};
    case Throttle::Heat:
        return {Severity::Warning, "throttled", Tr::tr("Too hot"), Tr::tr("The card has slowed down to stay cool.")};
    case Throttle::PowerSupply:
        return {Severity::Warning, "throttled", Tr::tr("Power brake"),
                Tr::tr("The power supply has made the card slow down.")};
    case Throttle::Hardware:
        return {Severity::Warning, "throttled", Tr::tr("Slowed down"),
                Tr::tr("The hardware has cut the clocks by half or more, because of heat or power.")};
    case Throttle::Unspecified:
        break;
    }
    return {Severity::Note, "throttled", Tr::tr("Throttled"), Tr::tr("The driver reports throttling, but no cause.")};
}

QList<HealthIssue> memoryIssues(const Gpu &gpu)
{
    QList<HealthIssue> issues;
    if (gpu.eccUncorrected > 0.0) {
        issues.append({Severity::Fault, "ecc-uncorrected", Tr::tr("Memory errors"),
                       Tr::tr("Uncorrected ECC errors since the driver was loaded: %1. Results may be wrong. Tell the "
                              "host's administrator.")
                           .arg(formatCount(gpu.eccUncorrected))});
    } else if (gpu.eccUncorrectedEver > 0.0) {
        issues.append({Severity::Note, "ecc-history", Tr::tr("Earlier memory errors"),
                       Tr::tr("Uncorrected ECC errors in the card's life: %1, but none since the driver was loaded.")
                           .arg(formatCount(gpu.eccUncorrectedEver))});
    }
    if (gpu.eccCorrected > 0.0) {
        issues.append({Severity::Note, "ecc-corrected", Tr::tr("Corrected memory errors"),
                       Tr::tr("Corrected ECC errors since the driver was loaded: %1. They do not affect results.")
                           .arg(formatCount(gpu.eccCorrected))});
    }
    return issues;
}

/// An idle card may narrow its link to save power. Nearly all lower its generation, so that says nothing.
HealthIssue linkIssue(const Gpu &gpu)
{
    const bool isWorking = gpu.utilizationPercent > 0.0;
    const QString message =
        isWorking ? Tr::tr("The PCIe link has %1 of its %2 lanes, which slows copies to and from the card.")
                  : Tr::tr("The PCIe link has %1 of its %2 lanes. It may widen under load.");
    return {isWorking ? Severity::Warning : Severity::Note, "pcie-narrowed",
            Tr::tr("PCIe ×%1 of ×%2").arg(formatCount(gpu.pcieWidth), formatCount(gpu.pcieMaxWidth)),
            message.arg(formatCount(gpu.pcieWidth), formatCount(gpu.pcieMaxWidth))};
}

} // namespace

QJsonObject HealthIssue::toJson() const
{
    const char *word = std::array{"note", "warning", "fault"}.at(static_cast<size_t>(severity));
    return {{"code", code}, {"severity", word}, {"message", message}};
}

QList<HealthIssue> healthOf(const Gpu &gpu)
{
    if (gpu.lost) {
        return {{Severity::Fault, "lost", Tr::tr("Lost"),
                 Tr::tr("The card at %1 no longer answers. The host needs a reboot: tell its administrator.")
                     .arg(gpu.busId)}};
    }
    QList<HealthIssue> issues = memoryIssues(gpu);
    if (gpu.needsReset) {
        issues.append({Severity::Fault, "needs-reset", Tr::tr("Needs a reset"),
                       Tr::tr("The driver asks for a reset or repair of the card. Tell the host's administrator.")});
    }
    for (const Throttle throttle : gpu.throttles)
        issues << throttleIssue(throttle);
    if (gpu.pcieWidth > 0.0 && gpu.pcieWidth < gpu.pcieMaxWidth)
        issues << linkIssue(gpu);
    std::ranges::stable_sort(issues, std::greater(), &HealthIssue::severity);
    return issues;
}

bool isFaulty(const Gpu &gpu)
{
    return gpu.lost || gpu.needsReset || gpu.eccUncorrected > 0.0;
}

} // namespace gpudesk
