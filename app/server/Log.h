#pragma once

#include <QByteArray>

namespace gpudesk {

/// From now on qInfo() and qWarning() write plain lines to standard error, which foreign text cannot steer.
void installLog();

/// Tells systemd, where it asks for that: "READY=1".
void notifySupervisor(const QByteArray &state);

} // namespace gpudesk
