#pragma once

#include "core/doctor/HostCheck.h"

namespace gpudesk {

/// Checks the hosts of a group before a class, all at once and each at its own pace. It asks no questions.
class RoomCheck : public QObject
{
    Q_OBJECT

public:
    /// Gives a fresh reading of a host.
    using Reader = std::function<Reply<HostSnapshot>(const QString &host)>;

    /// `hosts` come from Lab::requireGroup().
    RoomCheck(const BenchServices &services, const QList<LabHost> &hosts, const Reader &read, RoomCheckOptions options,
              QObject *parent);

    RoomGrid grid() const;
    /// Arrives when nothing in grid() is waiting and no booking of the check is left, also after cancel().
    Reply<QList<Done>> outcome() const { return m_outcome; }
    void cancel();

signals:
    void changed();

private:
    RoomGrid m_blank; ///< The grid without its hosts.
    QList<HostCheck *> m_hosts;
    Reply<QList<Done>> m_outcome = QList<Done>();
};

} // namespace gpudesk
