#pragma once

#include "core/base/Database.h"
#include "core/oversight/Incident.h"

namespace gpudesk {

/// An incident, and how far the server has got with it. That is on disk, so that a crash leaves nothing half done.
struct Docket
{
    /// These numbers are stored.
    enum class Stage { Untold = 0, Told = 1, Releasing = 2 };

    Incident incident;
    Stage stage = Stage::Untold;
    std::optional<Instant> releaseAt{}; ///< The time of which the holders of an idle booking were warned.
};

/// Incidents on disk. The caller provides the transactions.
class IncidentRecords
{
public:
    explicit IncidentRecords(Database &database) : m_database(database) {}

    /// Adds each, or brings it up to date: one is known by its start, host, kind, people and booking, not by its id.
    /// Says whether any has begun or ended.
    Result<bool> note(const QList<Incident> &incidents);
    Result<QList<Incident>> find(const IncidentQuery &query);

    /// Those that are open, or of which something remains to be done. The oldest first.
    Result<QList<Docket>> dockets();
    /// Its stage, its warning, and whether the booking was released.
    Result<> save(const Docket &docket);

private:
    Result<QList<Docket>> select(const QString &clauses, const QVariantList &values);
    Result<bool> note(const Incident &incident);

    Database &m_database;
};

} // namespace gpudesk
