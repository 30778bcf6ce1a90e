#pragma once

#include "core/base/Reply.h"

#include <QDBusConnection>

namespace gpudesk {

/// The desktop's own notifications, through org.freedesktop.Notifications. It never waits for the bus.
class DesktopNotifier : public QObject
{
public:
    explicit DesktopNotifier(const QDBusConnection &bus) : m_bus(bus) {}

    /// Both texts are shown as they are. The reply is the notification's id, and fails where there is no service.
    Reply<uint> show(const QString &title, const QString &body);
    void withdraw(uint id);

private:
    /// The first value of the answer.
    Reply<QVariant> call(const QString &method, const QVariantList &arguments = {});

    QDBusConnection m_bus;
};

} // namespace gpudesk
