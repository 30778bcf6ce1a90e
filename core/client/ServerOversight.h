#pragma once

#include "core/client/ServerLink.h"
#include "core/oversight/Oversight.h"

namespace gpudesk {

/// A server's Oversight, as far as it shows it to this user. changed() comes once something has been asked.
class ServerOversight final : public Oversight
{
public:
    explicit ServerOversight(ServerLink &link);

    Reply<QList<Incident>> incidents(const IncidentQuery &query) override;
    Reply<QList<UsageRow>> usage(const UsageQuery &query) override;
    Reply<QList<UseTrace>> traces(const Interval &period, Seconds step) override;
    Reply<QList<Ban>> bans() override;
    Reply<Ban> ban(const Ban &ban) override;
    Reply<Ban> unban(const QString &user, const QString &liftedBy) override;

private:
    ServerLink &m_link;
};

} // namespace gpudesk
