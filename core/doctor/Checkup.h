#pragma once

#include "core/inventory/HostSnapshot.h"
#include "core/remote/ConnectionReport.h"

#include <QJsonObject>

namespace gpudesk {

/// What stands between a user and a benchmark on one host, step by step.
struct Checkup
{
    enum class Step { Name, Port, Key, Login, Shell, Driver, Runner };
    enum class Verdict { NotReached, Passed, NotNeeded, Failed };

    struct Finding
    {
        Step step;
        Verdict verdict = Verdict::NotReached;
        QString detail{};

        QString title() const;
        QString verdictTitle() const;
    };

    /// With no step reached.
    explicit Checkup(QString hostName);

    /// Judges every step but the last. There is no `report` for this computer.
    void take(const std::optional<ConnectionReport> &report, const HostSnapshot &snapshot);
    /// The runner's `devices` message, or why there is none.
    void takeRunner(const Result<QJsonObject> &answer);

    Finding &operator[](Step step) { return findings[static_cast<int>(step)]; }
    /// Names the first step that failed.
    std::optional<Error> failure() const;
    QJsonObject toJson() const;

    QString host;
    QString route; ///< The hops as ssh_config and the gateway make them; empty for this computer.
    QList<Finding> findings;
};

} // namespace gpudesk
