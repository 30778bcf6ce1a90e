#pragma once

#include "core/base/Result.h"

#include <QObject>
#include <QStringList>

#include <memory>

namespace gpudesk {

/**
 * A command on some host. Signals come from the event loop: started(), any output, then finished(), once and last.
 * A command that cannot be started emits only finished(). Input may be written at once.
 *
 * Destroying it cancels the command without waiting: its input closes and, where the host allows, it is terminated.
 * From one of its own signals, use deleteLater().
 */
class Process : public QObject
{
    Q_OBJECT

public:
    virtual void write(const QByteArray &input) = 0;
    virtual void closeInput() = 0;

signals:
    void started();
    void outputReceived(const QByteArray &data);
    void errorOutputReceived(const QByteArray &data);
    /// The exit status, or why there is none. The codes of a failed connection are those of HostState.
    void finished(const gpudesk::Result<int> &exitStatus);
};

/// A way to run commands on one host.
class Shell
{
public:
    virtual ~Shell() = default;

    /// The program and its arguments arrive as given: no shell gets to interpret them.
    virtual std::unique_ptr<Process> start(const QStringList &command) = 0;
};

/// A command line that a POSIX shell splits back into exactly these words.
QString shellQuote(const QStringList &words);

} // namespace gpudesk
