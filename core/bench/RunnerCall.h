#pragma once

#include "core/base/Reply.h"
#include "core/remote/LabShells.h"

#include <QJsonObject>
#include <QTimer>

namespace gpudesk {

class Script;

/// What it takes to call gpudesk-runner on any host of a lab.
struct RunnerAccess
{
    const Lab &lab;
    LabShells &shells;
    QString localRunner;
};

/// One command of gpudesk-runner on one host, local or remote. Destroying it ends the runner.
/// It refuses to measure on the hosts of a cluster, where that takes a RunnerJob.
class RunnerCall : public QObject
{
    Q_OBJECT

public:
    /// The runner finds `input` on its standard input, ahead of the heartbeats.
    RunnerCall(const RunnerAccess &access, const LabHost &host, QStringList arguments, QByteArray input = {},
               QObject *parent = nullptr);

    /// For a command that answers with one message of its own name: `workloads` or `devices`.
    static Reply<QJsonObject> ask(const RunnerAccess &access, const LabHost &host, const QString &command,
                                  QObject *parent,
                                  const std::function<void(const QString &activity)> &onPreparing = {});

    /// Arrives after the last message.
    Reply<> outcome() const { return m_outcome.reply(); }

signals:
    /// The runner is being put on the host. `total` is 0 where the number of steps is unknown.
    void preparing(const QString &activity, int done, int total);
    /// The message comes without its `type` and `protocol`.
    void messageReceived(const QString &type, const QJsonObject &message);

private:
    void launch(Shell &shell, const QString &path);
    void takeLine(const QByteArray &line);
    void takeExit(const Result<int> &exitStatus, const QString &errorOutput);

    QString m_host;
    QStringList m_arguments;
    QByteArray m_input;
    Script *m_script = nullptr;
    QTimer m_heartbeat;
    QTimer m_silence;
    bool m_greeted = false;
    Promise<> m_outcome;
};

} // namespace gpudesk
