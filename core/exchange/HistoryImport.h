#pragma once

#include "core/exchange/CardPlaces.h"
#include "core/exchange/Import.h"

namespace gpudesk {

/**
 * Moves a foreign history into a ledger's file, in one transaction. The lab's rules are not asked, so this is for
 * whoever may write that file. A card still has one holder at a time, and what the ledger has ever held is not added
 * again, even if it has been moved or cancelled since.
 */
struct HistoryImport
{
    ForeignHistory history;
    QString ledgerPath; ///< Empty where the lab's bookings are not kept in a file on this computer.
    Interval period = ImportWindow::always;
    QList<StandIn> standIns{};

    /// Those that should report their cards first: all that the history names, or all of the lab if it names none.
    QStringList hostsToAsk(const Lab &lab) const;
    /// It blocks. The reservations of one holder, title, interval and host make one row, whose line is their first id.
    Result<ImportOutcome> run(const Lab &lab, const Clock &clock, ImportMode mode) const;
};

} // namespace gpudesk
