#pragma once

#include "core/base/Database.h"
#include "core/oversight/Tallies.h"

namespace gpudesk {

/**
 * Measured use on disk. Sightings are kept as they came while a booking can still be dated back over them. Then they
 * are folded into tallies, which are exact for good, and into traces, which are thinned as they age.
 *
 * The caller provides the transactions.
 */
class UseRecords
{
public:
    static constexpr Seconds fineStep = 1min;
    static constexpr Seconds coarseStep = 15min;
    /// Long enough to look into last month's report on the last day of this one.
    static constexpr std::chrono::days fineLife{62};

    explicit UseRecords(Database &database) : m_database(database) {}

    Result<> add(const QList<Sighting> &sightings);
    /// Where those begin that have not been folded, or else the end of time.
    Result<Instant> earliestSighting();
    /// Folds what was seen in `period`. `tallies` is empty, and knows the bookings of that period.
    Result<> fold(const Interval &period, Tallies tallies);
    Result<> thin(Instant now);

    /// Adds all that was seen.
    Result<> addTo(Tallies &tallies);
    /// See Oversight::traces().
    Result<QList<UseTrace>> traces(const Interval &period, Seconds step);

private:
    Result<QList<Sighting>> sightingsIn(const Interval &period);
    Result<> save(const Tallies &tallies);
    Result<> trace(const QList<Sighting> &sightings);

    Database &m_database;
};

} // namespace gpudesk
