#pragma once

#include "core/base/Result.h"
#include "core/remote/Descriptor.h"

#include <QtGlobal>

namespace gpudesk {

/// A running ProxyCommand. It has no terminal, and ends with this object. QProcess would need an event loop.
class ProxyCommand
{
public:
    /// Unless `isAttended`, an ssh in the command may not open a dialog either.
    ProxyCommand(const QString &command, bool isAttended);
    ~ProxyCommand();
    Q_DISABLE_COPY_MOVE(ProxyCommand)

    /// The other end of its standard input and output.
    Result<Descriptor> takeSocket();
    /// What it has written to its standard error so far.
    QString complaint() const;

private:
    pid_t m_id = 0;
    int m_startError = 0;
    Descriptor m_socket;
    Descriptor m_errors;
};

} // namespace gpudesk
