#include "core/tensorhive/KeptHosts.h"

#include "core/base/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gpudesk::hive {
namespace {

constexpr int keptHostsFormat = 1;

QJsonObject keptHostsAt(const QString &path)
{
    const Result<QByteArray> text = readFile(path, 1);
    return text ? QJsonDocument::fromJson(*text).object() : QJsonObject();
}

} // namespace

QStringList KeptHosts::load() const
{
    const QJsonObject kept = keptHostsAt(m_path);
    return kept["version"] == keptHostsFormat ? kept["hosts"].toVariant().toStringList() : QStringList();
}

void KeptHosts::save(const QStringList &hostnames) const
{
    const QJsonObject kept = keptHostsAt(m_path);
    const QJsonObject latest{{"version", keptHostsFormat}, {"hosts", QJsonArray::fromStringList(hostnames)}};
    if (kept != latest && kept["version"].toInt() <= keptHostsFormat && makeFolderFor(m_path))
        static_cast<void>(writeFile(m_path, QJsonDocument(latest).toJson()));
}

} // namespace gpudesk::hive
