#include "core/jobs/JobStore.h"

#include "core/base/Database.h"
#include "core/base/Files.h"
#include "core/base/SharedHome.h"
#include "core/base/Text.h"

#include <QFile>
#include <QJsonDocument>

namespace gpudesk {
namespace {

const QList<Database::Migration> jobMigrations{
    {"CREATE TABLE jobs (id INTEGER PRIMARY KEY AUTOINCREMENT, lab TEXT NOT NULL, listed_from INTEGER NOT NULL, "
     "record TEXT NOT NULL)"}};

/// Nearly every job is sent sooner, uploads included.
constexpr Seconds longestSending = 30min;

QString recordOf(Job job)
{
    job.request.host = hostAsStored(job.request.host);
    return QJsonDocument(job.toJson()).toJson(QJsonDocument::Compact);
}

Result<Job> jobIn(const QSqlRecord &row)
{
    std::optional<Job> job = Job::fromJson(QJsonDocument::fromJson(row.value("record").toByteArray()).object());
    if (!job)
        return Error::badFile(Tr::tr("The record of job %1 is damaged.").arg(row.value("id").toString()));
    job->id = row.value("id").toString();
    job->request.host = hostAsShown(job->request.host);
    return *job;
}

Error noSuchJob(const QString &id)
{
    return {"not-found", Tr::tr("There is no job %1. `gpudesk job list` shows them.").arg(printable(id)),
            Error::Kind::BadInput};
}

Result<Job> readJob(Database &file, const QString &lab, const QString &id)
{
    const auto rows = file.execute("SELECT id, record FROM jobs WHERE lab = ? AND id = ?", {lab, id});
    if (!rows)
        return rows.error();
    return rows->isEmpty() ? noSuchJob(id) : jobIn(rows->first());
}

} // namespace

JobStore::JobStore(QString path, QString labName, const Clock &clock)
    : m_path(std::move(path)), m_lab(labName.isNull() ? QString("") : std::move(labName)), m_clock(clock) // Not NULL.
{}

template <typename Work>
auto JobStore::withFile(Work work)
{
    return m_worker.run([path = m_path, work]() -> std::invoke_result_t<Work, Database &> {
        if (const Result<> made = makeFolderFor(path); !made)
            return made.error();
        const Result<std::unique_ptr<Database>> file = Database::open(path, jobMigrations);
        if (!file)
            return file.error();
        return work(**file);
    });
}

Reply<QList<Job>> JobStore::all()
{
    const auto read = [lab = m_lab, now = toUnixTime(m_clock.now())](Database &file) {
        const auto rows =
            file.execute("SELECT id, record FROM jobs WHERE lab = ? AND listed_from <= ? ORDER BY id DESC", {lab, now});
        QList<Job> jobs;
        for (const QSqlRecord &row : rows ? *rows : Database::Rows()) {
            if (const Result<Job> job = jobIn(row)) // A damaged record must not hide the others.
                jobs << *job;
        }
        return rows ? Result<QList<Job>>(jobs) : rows.error();
    };
    return m_worker.run([path = m_path] { return Result<bool>(QFile::exists(path)); })
        .andThen(&m_worker, [this, read](bool exists) { return exists ? withFile(read) : QList<Job>(); });
}

Reply<Job> JobStore::find(const QString &id)
{
    return withFile([lab = m_lab, id](Database &file) { return readJob(file, lab, id); });
}

Reply<Job> JobStore::add(const Job &job)
{
    return withFile([lab = m_lab, job](Database &file) -> Result<Job> {
        const qint64 listedFrom = toUnixTime(job.submitted + longestSending);
        auto rows = file.execute("INSERT INTO jobs (lab, listed_from, record) VALUES (?, ?, ?)",
                                 {lab, listedFrom, recordOf(job)});
        if (rows)
            rows = file.execute("SELECT id, record FROM jobs WHERE id = last_insert_rowid()");
        return rows ? jobIn(rows->first()) : rows.error();
    });
}

Reply<Job> JobStore::update(const QString &id, const std::function<void(Job &)> &change)
{
    return withFile([lab = m_lab, id, change](Database &file) {
        return file.transact([&]() -> Result<Job> {
            Result<Job> job = readJob(file, lab, id);
            if (!job)
                return job;
            change(*job);
            const auto written =
                file.execute("UPDATE jobs SET listed_from = 0, record = ? WHERE id = ?", {recordOf(*job), id});
            return written ? job : written.error();
        });
    });
}

Reply<> JobStore::remove(const QString &id)
{
    return withFile([lab = m_lab, id](Database &file) -> Result<> {
        const auto removed = file.execute("DELETE FROM jobs WHERE lab = ? AND id = ?", {lab, id});
        return removed ? Result<>(Done()) : removed.error();
    });
}

} // namespace gpudesk
