#include "core/booking/Ledger.h"

namespace gpudesk {

Reply<Booking> Ledger::applyOne(const Change &change)
{
    return apply({{change}}).andThen(this, [](const BatchOutcome &outcome) -> Result<Booking> {
        const Verdict &verdict = outcome.verdicts.first();
        if (verdict.refusal)
            return *verdict.refusal;
        return verdict.booking;
    });
}

} // namespace gpudesk

#include "moc_Ledger.cpp"
