#pragma once

#include "core/base/Reply.h"

namespace QKeychain {
class Job;
}

namespace gpudesk {

/**
 * One entry in the desktop's keyring. Nothing is ever stored elsewhere.
 *
 * A file holds the entry's name for as long as there is one. So the keyring of somebody who has nothing remembered is
 * never woken, and a locked one, which claims to have no such entry, is told from an empty one.
 */
class Keyring : public QObject
{
public:
    explicit Keyring(QString nameFile) : m_nameFile(std::move(nameFile)) {}

    bool hasEntry() const { return !entryName().isEmpty(); }
    /// Empty if there is no entry.
    Reply<QByteArray> read();
    /// Empty contents remove the entry.
    Reply<> write(const QByteArray &contents);

private:
    QString entryName() const;
    Reply<> remove();
    Reply<QByteArray> run(QKeychain::Job *job, const QString &name);

    QString m_nameFile;
};

} // namespace gpudesk
