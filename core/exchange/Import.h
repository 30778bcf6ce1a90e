#pragma once

#include "core/booking/Ledger.h"
#include "core/exchange/BookingFile.h"

namespace gpudesk {

/// What stands in where a row names no host, no GPUs or no user.
struct ImportDefaults
{
    QString host{};
    QList<int> gpuIndexes{};
    QString user{}; ///< Empty: the caller.

    /// `rows` with their gaps filled, and their hosts spelt as the lab spells them.
    QList<ImportRow> appliedTo(QList<ImportRow> rows, const Lab &lab) const;
};

/// What became of each row of a file, or what would.
struct ImportOutcome
{
    enum class Fate { Booked, AlreadyThere, Refused };

    QList<ImportRow> rows{};
    GpuTable gpus{};
    BatchOutcome batch{}; ///< Of the rows that reached the ledger.

    static Fate fateOf(const ImportRow &row);
    int count(Fate fate) const;
    /// "Imported 3 bookings. 1 row is booked already. 2 rows are refused."
    QString summary() const;
    /// An error that counts the refused rows, if there are any.
    std::optional<Error> refusal() const;
    /// "Imported", "Booked already", or why it is refused.
    QString describe(const ImportRow &row) const;
    /// Its line, user, host, GPUs, start, end and title, for a table.
    static QStringList cellsOf(const ImportRow &row, const QTimeZone &zone);
    /// A Booking with its "line", and the "error" of a refused one. What could not be read is null.
    QJsonObject toJson(const ImportRow &row) const;
};

enum class ImportMode { Preview, Write };

/// Books the rows that pass, in one transaction. Those that are booked already are left alone. `lab` must outlive it.
Reply<ImportOutcome> importRows(Ledger &ledger, const Lab &lab, const QList<ImportRow> &rows, ImportMode mode);

} // namespace gpudesk
