#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace gpudesk {

/// Something that the runner can compute on. One card is a device of CUDA and another of OpenCL.
struct Device
{
    QString id;
    QString backend;
    QString name;
    QString kind;
    QString uuid;
    QString busId;
    QString driver;
    std::optional<double> memoryBytes;

    static Device fromJson(const QJsonObject &object);

    bool isGpu() const { return kind == "gpu"; }
    /// Whether this is the card that nvidia-smi lists so, or a MIG slice of it.
    bool isOnCard(const QString &cardUuid, const QString &cardBusId) const;
};

/// A sentence for each back end of the runner's `unavailable`, with the reason.
QStringList describeUnavailable(const QJsonValue &backends);

} // namespace gpudesk
