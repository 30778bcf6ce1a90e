#pragma once

#include <QSocketNotifier>
#include <QTimer>

namespace gpudesk {

/// Hears SIGHUP, and notices when a file has changed and come to rest. It polls, which works alike for a file that is
/// rewritten, replaced by a rename, behind a link or on NFS.
class ReloadTrigger : public QObject
{
    Q_OBJECT

public:
    explicit ReloadTrigger(QString path);

signals:
    void triggered();

private:
    QList<qint64> stamp() const;
    void poll();

    QString m_path;
    QList<qint64> m_loaded;
    QList<qint64> m_seen;
    QSocketNotifier m_hangups;
    QTimer m_polling;
};

} // namespace gpudesk
