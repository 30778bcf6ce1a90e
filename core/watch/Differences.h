#pragma once

#include "core/inventory/HostSnapshot.h"
#include "core/lab/Lab.h"

namespace gpudesk {

/// Where a host is not what the lab file declares.
struct Difference
{
    QString subject; ///< "gpus", a name of software, or a folder.
    QString declared;
    QString found; ///< Empty if nothing was.

    QString message() const;
    QJsonObject toJson() const;
};

/// Only what the host has answered for can differ.
QList<Difference> differencesOf(const LabHost &host, const HostSnapshot &snapshot);

/// People write "A100" for "NVIDIA A100-SXM4-80GB", but an "RTX 2080" is no "RTX 2080 Ti".
bool isDeclaredCard(const Gpu &gpu, const DeclaredGpu &declared);

/// Whether `version` is `wanted` or a release of it: 11.8.89 is 11.8, but 3.10 is not 3.1.
bool isVersion(const QString &version, const QString &wanted);

/// The lab file's `software`, under the names that HostFacts uses.
QMap<QString, QString> declaredSoftware(const LabHost &host);
/// "PyTorch" for "pytorch"
QString softwareTitle(const QString &name);

} // namespace gpudesk
