#include "core/jobs/LogFollower.h"

namespace gpudesk {
namespace {

constexpr Seconds logPause = 2s;
constexpr Seconds logRetryPause = 10s;
/// A scheduler serves a whole cluster, and is asked less often than the log is read.
constexpr int roundsPerSchedulerQuery = 3;

} // namespace

LogFollower::LogFollower(JobDesk &desk, Job job, qint64 offset, Until until, QObject *parent)
    : QObject(parent), m_desk(desk), m_job(std::move(job)), m_offset(offset), m_until(until)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LogFollower::beginRound);
    beginRound();
}

/// The state comes first, so that the log of a job that is seen to be over is read to its very end.
void LogFollower::beginRound()
{
    if (!m_job.schedulerId.isEmpty() && m_rounds++ % roundsPerSchedulerQuery != 0)
        return readOn();
    m_desk.refresh(m_job).then(this, [this](const Result<Job> &job) {
        if (!job)
            return retryAfter(job.error());
        m_job = *job;
        readOn();
    });
}

void LogFollower::readOn()
{
    m_desk.read(m_job, Launcher::logFile, m_offset).then(this, [this](const Result<FilePiece> &piece) {
        piece ? takePiece(*piece) : retryAfter(piece.error());
    });
}

void LogFollower::takePiece(const FilePiece &piece)
{
    m_offset = piece.end();
    emit received(piece);
    if (piece.end() < piece.fileSize && !piece.data.isEmpty())
        readOn();
    else if (m_job.status.isOver() || m_until == Until::CaughtUp)
        emit finished(m_job);
    else
        m_pause.start(logPause);
}

void LogFollower::retryAfter(const Error &error)
{
    m_pause.start(logRetryPause);
    emit troubled(error);
}

} // namespace gpudesk

#include "moc_LogFollower.cpp"
