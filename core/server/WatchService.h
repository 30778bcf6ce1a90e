#pragma once

#include "core/oversight/Oversight.h"
#include "core/server/Service.h"

namespace gpudesk {

/// `watch.*`. Administrators see all. Others see the traces, and of the rest only their own.
class WatchService final : public Service
{
public:
    WatchService(Oversight &oversight, const Clock &clock);

    QList<Method> methods() override;

private:
    Reply<QJsonObject> incidents(const Request &request);
    Reply<QJsonObject> usage(const Request &request);
    Reply<QJsonObject> traces(const Request &request);
    Reply<QJsonObject> bans(const Request &request);
    Reply<QJsonObject> ban(const Request &request);
    Reply<QJsonObject> unban(const Request &request);
    Reply<QJsonObject> answerWith(const Reply<Ban> &outcome);

    Oversight &m_oversight;
    const Clock &m_clock;
};

} // namespace gpudesk
