#pragma once

#include "core/base/Reply.h"
#include "core/base/Time.h"
#include "core/remote/Script.h"

#include <QTimer>

namespace gpudesk {

/// Makes sure that a host has this very runner, copying it there on first use.
class RunnerInstall : public QObject
{
    Q_OBJECT

public:
    RunnerInstall(Shell &shell, const QByteArray &runner, Seconds timeout, QObject *parent = nullptr);

    /// The runner's path on the host.
    Reply<QString> path() const { return m_path.reply(); }

signals:
    void copying();

private:
    void takeLine(const QByteArray &line);

    QByteArray m_runner;
    Script m_script;
    QTimer m_deadline;
    Promise<QString> m_path;
};

} // namespace gpudesk
