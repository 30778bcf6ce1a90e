#pragma once

#include "core/inventory/HostSnapshot.h"
#include "core/remote/ConnectionReport.h"

namespace gpudesk {

/// How the server fared with one host, in words for its administrator.
struct HostDiagnosis
{
    QString host;
    HostState state = HostState::Pending;
    qsizetype gpus = 0;
    QString cause{};
    QString fix{}; ///< Empty if there is nothing to mend.
    std::optional<UnknownKey> unknownKey{};

    static HostDiagnosis of(const HostSnapshot &snapshot, const std::optional<ConnectionReport> &report);

    QJsonObject toJson() const;
};

} // namespace gpudesk
