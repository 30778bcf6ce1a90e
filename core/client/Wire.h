#pragma once

#include "core/remote/Shell.h"

namespace gpudesk {

/// One connection to a server, as lines. Signals come from the event loop, in their order; any but the last may be
/// missing.
class Wire : public QObject
{
    Q_OBJECT

public:
    /// Legal after opened().
    virtual void write(const QByteArray &line) = 0;

signals:
    /// The login is over, which may have waited for the user. What follows should not take long.
    void reached();
    void opened();
    void lineReceived(const QByteArray &line);
    void ended(const gpudesk::Error &reason);
};

Result<std::unique_ptr<Wire>> wireToSocket(const QString &path);
/// Runs `gpudesk-server connect` on the shell's host.
std::unique_ptr<Wire> wireThroughShell(Shell &shell, const QString &socketPath);

} // namespace gpudesk
