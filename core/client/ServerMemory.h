#pragma once

#include "core/client/Approval.h"

namespace gpudesk {

/// What a desktop keeps of one server, in a folder of its own: the last lab file, and the terms that were approved.
class ServerMemory
{
public:
    ServerMemory(const QString &dataFolder, const ServerAddress &address);

    QString folder() const { return m_folder; }

    /// Nothing where none is kept, or the file is damaged or of a newer format.
    std::optional<QString> labText() const;
    std::optional<LabTerms> approvedTerms() const;

    // Both leave a file of a newer format alone.
    Result<> keepLabText(const QString &text) const;
    Result<> keepApprovedTerms(const LabTerms &terms) const;

private:
    QJsonObject read(const QString &name) const;
    Result<> write(const QString &name, QJsonObject object) const;

    QString m_server;
    QString m_folder;
};

} // namespace gpudesk
