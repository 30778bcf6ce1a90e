#pragma once

#include "core/inventory/HostSource.h"
#include "core/server/Service.h"

namespace gpudesk {

/// `hosts.*`: shares the readings of a source that watches the hosts anyway.
class HostsService final : public Service
{
public:
    HostsService(HostSource &source, const QStringList &hosts, const Clock &clock);

    QList<Method> methods() override;

private:
    /// One host's latest, in the form that all clients get.
    struct Shared
    {
        QJsonObject reading;
        QJsonObject facts;
        QString gist; ///< What is announced as soon as it changes.
        Instant announcedAt;
        Instant retriedAt;
    };
    using Ask = Reply<HostSnapshot> (HostsService::*)(const QString &);

    Reply<QJsonObject> answer(Ask ask, const Request &request);
    Reply<HostSnapshot> firstReading(const QString &host);
    Reply<HostSnapshot> retryIfFailing(const QString &host);
    void take(const HostSnapshot &snapshot);
    QJsonObject messageOn(const QStringList &hosts, bool withFacts) const;

    HostSource &m_source;
    const Clock &m_clock;
    QHash<QString, Shared> m_shared;
};

} // namespace gpudesk
