#pragma once

#include "core/base/Reply.h"
#include "core/lab/Person.h"
#include "core/oversight/Incident.h"
#include "core/oversight/Usage.h"

namespace gpudesk {

/// What a watch over the lab has recorded, and whom administrators have banned.
class Oversight : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostSteps = 2000; ///< In one trace.

    /// The newest first.
    virtual Reply<QList<Incident>> incidents(const IncidentQuery &query) = 0;
    /// By month, person and host.
    virtual Reply<QList<UsageRow>> usage(const UsageQuery &query) = 0;
    /// Of each card that was seen in `period`. Their step is `step` or longer: old samples are thinned.
    virtual Reply<QList<UseTrace>> traces(const Interval &period, Seconds step) = 0;

    /// The newest first, with those that are over.
    virtual Reply<QList<Ban>> bans() = 0;
    /// From now on, in place of any in force. A server puts its caller in `imposedBy`.
    virtual Reply<Ban> ban(const Ban &ban) = 0;
    /// A server puts its caller in the place of `liftedBy`.
    virtual Reply<Ban> unban(const QString &user, const QString &liftedBy) = 0;

signals:
    /// An incident has begun or ended, or a ban has been imposed or lifted.
    void changed();
};

} // namespace gpudesk
