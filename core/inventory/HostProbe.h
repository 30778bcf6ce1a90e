#pragma once

#include "core/inventory/HostSnapshot.h"
#include "core/remote/Script.h"

#include <QTimer>

namespace gpudesk {

/// One question to one host: which GPUs do you have, and who is on them? Its snapshots lack the host's name and time.
class HostProbe : public QObject
{
    Q_OBJECT

public:
    HostProbe(Shell &shell, Seconds timeout, QObject *parent = nullptr);

signals:
    /// The timeout has passed. The probe goes on, as a slow answer is still an answer and a second question to a hung
    /// driver would only hang as well.
    void overdue(const gpudesk::HostSnapshot &snapshot);
    void finished(const gpudesk::HostSnapshot &snapshot);

private:
    void takeLine(const QByteArray &line);
    Result<HostSnapshot> interpret() const;
    HostSnapshot snapshotOf(const Result<HostSnapshot> &answer) const;
    Error timeoutError() const;

    Seconds m_timeout;
    Script m_script;
    QTimer m_deadline;
    QString m_login;
    std::optional<int> m_toolStatus;
    QHash<qint64, QString> m_owners;
    std::optional<QByteArray> m_report;
};

} // namespace gpudesk
