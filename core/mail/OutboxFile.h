#pragma once

#include "core/base/Database.h"
#include "core/mail/Message.h"
#include "core/mail/Post.h"

namespace gpudesk {

/// The messages that wait, and the keys of those that have gone. It is opened at its first use, for that thread.
class OutboxFile
{
public:
    /// A longer outage than a winter break leaves only news that nobody wants.
    static constexpr std::chrono::days longestWait{21};
    /// Longer than any incident lasts.
    static constexpr std::chrono::days keysAreKept{400};

    struct Waiting
    {
        Message message;
        int attempts = 0;
    };

    explicit OutboxFile(QString path) : m_path(std::move(path)) {}

    /// A message to each of `addresses`. False if the key is known.
    Result<bool> add(const Letter &letter, const QStringList &addresses, Instant now);
    /// Forgets a letter that still waits.
    Result<> withdraw(const QString &key);
    Result<bool> isWaiting(const QString &key);

    /// Of those that are due, the oldest that has been tried least.
    Result<std::optional<Waiting>> next(Instant now);
    Result<> postpone(const QString &id, Instant until);
    /// Erases all but its key.
    Result<> finish(const QString &id);
    /// Finishes what has waited too long, and returns its addresses. Forgets old keys.
    Result<QStringList> prune(Instant now);

    /// On the thread that has used it.
    void close() { m_database.reset(); }

private:
    Result<> open();
    Result<Database::Rows> query(const QString &sql, const QVariantList &values);
    Result<> change(const QString &sql, const QVariantList &values);

    QString m_path;
    std::unique_ptr<Database> m_database;
};

} // namespace gpudesk
