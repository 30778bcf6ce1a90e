#include "core/client/ServerMemory.h"

#include "core/base/Files.h"
#include "core/base/Tr.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace gpudesk {
namespace {

constexpr int serverMemoryFormat = 1;
constexpr int serverMemoryLimitMib = 16;

QString folderNameOfServer(const ServerAddress &address)
{
    const QByteArray hash = QCryptographicHash::hash(address.toString().toUtf8(), QCryptographicHash::Sha256);
    return (address.host ? address.host->host : QString("unix")) + '-' + QString::fromLatin1(hash.toHex().left(16));
}

} // namespace

ServerMemory::ServerMemory(const QString &dataFolder, const ServerAddress &address)
    : m_server(address.toString()), m_folder(dataFolder + "/servers/" + folderNameOfServer(address))
{}

std::optional<QString> ServerMemory::labText() const
{
    const QJsonObject kept = read("lab.json");
    return kept["format"] == serverMemoryFormat ? std::optional(kept["text"].toString()) : std::nullopt;
}

std::optional<LabTerms> ServerMemory::approvedTerms() const
{
    const QJsonObject kept = read("approved.json");
    return kept["format"] == serverMemoryFormat ? std::optional(LabTerms::fromJson(kept)) : std::nullopt;
}

Result<> ServerMemory::keepLabText(const QString &text) const
{
    return write("lab.json", {{"text", text}});
}

Result<> ServerMemory::keepApprovedTerms(const LabTerms &terms) const
{
    return write("approved.json", terms.toJson());
}

QJsonObject ServerMemory::read(const QString &name) const
{
    const Result<QByteArray> contents = readFile(m_folder + '/' + name, serverMemoryLimitMib);
    return contents ? QJsonDocument::fromJson(*contents).object() : QJsonObject();
}

Result<> ServerMemory::write(const QString &name, QJsonObject object) const
{
    const QString path = m_folder + '/' + name;
    if (read(name).value("format").toInt() > serverMemoryFormat)
        return Error{"newer-format", Tr::tr("%1 was written by a newer gpudesk. Update gpudesk to open it.").arg(path)};
    object["format"] = serverMemoryFormat;
    object["server"] = m_server;
    const Result<> made = makeFolderFor(path);
    return made ? writeFile(path, QJsonDocument(object).toJson()) : made;
}

} // namespace gpudesk
