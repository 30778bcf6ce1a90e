#include "core/remote/HostTrust.h"

#include "core/base/SharedHome.h"
#include "core/base/Tr.h"

#include <QFile>

namespace gpudesk {

QString UnknownKey::machineAndAddress() const
{
    return machine == entryName ? machine : QString("%1 (%2)").arg(machine, entryName);
}

QString UnknownKey::explanation() const
{
    return Tr::tr("%1 offers a key of the type %2 with the fingerprint\n\n%3\n\n"
                  "Trust it only if the lab's administrator gives you the same fingerprint.")
               .arg(machineAndAddress(), QString::fromLatin1(key.type), key.fingerprint())
           + (remark.isEmpty() ? remark : "\n\n" + remark);
}

QString adviceOn(const QList<UnknownKey> &keys)
{
    QStringList sentences{Tr::tr("Trust a key only if the lab's administrator gives you the same fingerprint.")};
    for (const UnknownKey &key : keys)
        sentences << key.remark;
    sentences.removeDuplicates();
    return sentences.join(' ').simplified();
}

QList<UnknownKey> HostTrust::questions(const QStringList &hosts) const
{
    QList<UnknownKey> keys;
    for (const QString &host : hosts) {
        if (const std::optional<UnknownKey> key = question(host); key && !keys.contains(*key))
            keys << *key;
    }
    return keys;
}

Result<> HostTrust::trust(const UnknownKey &shown)
{
    const Result<FileLock> lock = FileLock::take(m_path); // Over NFS, two that append at once overwrite each other.
    if (!lock)
        return lock.error();
    const QByteArray line = shown.entryName.toUtf8() + ' ' + shown.key.type + ' ' + shown.key.base64 + '\n';
    QFile file(m_path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered) || file.write(line) != line.size())
        return Error{"cannot-write", Tr::tr("Cannot write %1: %2.").arg(m_path, file.errorString())};

    for (std::optional<UnknownKey> &question : m_questions) {
        if (question && question->entryName == shown.entryName)
            question.reset();
    }
    return Done();
}

} // namespace gpudesk
