#pragma once

#include "core/base/Reply.h"
#include "core/base/Time.h"
#include "core/bench/RunnerObstacles.h"
#include "core/bench/RunnerPackage.h"
#include "core/remote/Script.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace gpudesk {

/**
 * Makes sure that a host has this very version of the runner, and that it starts there. On first use the prebuilt one
 * is copied; where that does not start, the host builds its own. Destroying the install ends the build.
 *
 * The host's side is resources/probes/install-runner.sh.
 */
class RunnerInstall : public QObject
{
    Q_OBJECT

public:
    /// `timeout` is how long the host may stay silent.
    RunnerInstall(Shell &shell, const QString &host, RunnerPackage package, Seconds timeout, QObject *parent = nullptr);

    /// The runner's path on the host.
    Reply<QString> path() const { return m_path.reply(); }

signals:
    /// Never comes if the runner is there already. `total` is 0 where the number of steps is unknown.
    void preparing(const QString &activity, int done, int total);

private:
    void takeLine(const QByteArray &line);
    void send(const QByteArray &file, const QString &activity);
    void takeProgress(const QString &activity, const QString &steps);

    QString m_host;
    RunnerPackage m_package;
    Seconds m_timeout;
    Script m_script;
    RunnerObstacles m_obstacles;
    QTimer m_silence;
    QString m_lastProgress;
    QDeadlineTimer m_nextStepDue;
    Promise<QString> m_path;
};

} // namespace gpudesk
