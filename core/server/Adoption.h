#pragma once

#include "core/booking/Booking.h"

namespace gpudesk {

/// What became of one booking of an adopted ledger.
struct AdoptedBooking
{
    enum class Fate { Adopted, AlreadyThere, Refused };

    Booking original;
    QString id{}; ///< In the server's ledger. It is the original's unless that was taken.
    Fate fate = Fate::Adopted;
    std::optional<Error> refusal{};
};

struct AdoptionOutcome
{
    QList<AdoptedBooking> bookings;
    GpuTable originalGpus;
};

/**
 * Moves an embedded ledger into a server's, in one transaction, with its series, its history and its log. The lab's
 * rules are not asked, but a card still has one holder at a time. What has been adopted once is not adopted again.
 */
struct Adoption
{
    QString sourcePath; ///< It is only read.
    QString ledgerPath;
    QHash<QString, QString> newNames{}; ///< For people whose account on the server has another name.
    bool isDryRun = false;

    /// It blocks. The server may be running.
    Result<AdoptionOutcome> run(const Lab &lab, const Clock &clock) const;
};

} // namespace gpudesk
