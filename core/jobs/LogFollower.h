#pragma once

#include "core/jobs/JobDesk.h"

#include <QTimer>

namespace gpudesk {

/// Reads a job's log piece by piece. It asks anew each time, so nothing stays on the host, and a lost connection
/// costs no output. Destroying it ends the reading, and never the job.
class LogFollower : public QObject
{
    Q_OBJECT

public:
    enum class Until { CaughtUp, JobEnds };

    /// A negative `offset` counts from the end.
    LogFollower(JobDesk &desk, Job job, qint64 offset, Until until, QObject *parent = nullptr);

signals:
    /// Also for an empty piece, which shows that the host answers.
    void received(const gpudesk::FilePiece &piece);
    /// It goes on trying.
    void troubled(const gpudesk::Error &error);
    void finished(const gpudesk::Job &job);

private:
    void beginRound();
    void readOn();
    void takePiece(const FilePiece &piece);
    void retryAfter(const Error &error);

    JobDesk &m_desk;
    Job m_job;
    qint64 m_offset;
    Until m_until;
    int m_rounds = 0;
    QTimer m_pause;
};

} // namespace gpudesk
