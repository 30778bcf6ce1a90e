#include "core/bench/Amdahl.h"

#include "core/base/Tr.h"

#include <QLocale>

namespace gpudesk {

Result<Amdahl> Amdahl::of(const Comparison &comparison, Measure measure, double share)
{
    const bool isWhole = measure == Measure::WithTransfers;
    const auto member = isWhole ? &Speedup::withTransfers : &Speedup::kernelOnly;
    const Comparison::Entry best = comparison.best(member);
    const std::optional<double> speedup = best.speedup.*member;
    if (!speedup) {
        return Error{"no-speedup", Tr::tr("There is no speedup to start from. It takes a workload that was verified "
                                          "both on the CPU and on a device.")};
    }
    return Amdahl{*speedup, share,
                  QString("%1, %2, %3 (%4)")
                      .arg(best.result.workloadTitle(), best.result.sizeLabel(),
                           isWhole ? Tr::tr("with transfers") : Tr::tr("kernel only"),
                           best.result.implementationTitle())};
}

std::optional<double> Amdahl::ceiling() const
{
    return share < 1 ? std::optional(1 / (1 - share)) : std::nullopt;
}

QString Amdahl::describe() const
{
    const QString outcome = Tr::tr("If %1 of your program's time runs %2 as fast, the whole program runs %3 as fast.")
                                .arg(formatShare(share), formatTimes(speedup), formatTimes(gain()));
    if (!ceiling())
        return outcome;
    return outcome + ' '
           + Tr::tr("No GPU can take it past %1, as the other %2 stays on the CPU.")
                 .arg(formatTimes(ceiling()), formatShare(1 - share));
}

QString formatShare(double share)
{
    return QLocale().toString(100 * share, 'g', 6) + " %";
}

} // namespace gpudesk
