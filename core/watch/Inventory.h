#pragma once

#include "core/watch/HostOverview.h"

namespace gpudesk {

/// What a lab has. It says nothing of who uses it, so that it can be published.
struct Inventory
{
    Lab lab;
    QList<HostOverview> hosts;
    Instant takenAt;
    QString caveat{}; ///< What readers must know of the figures, if anything.

    QJsonObject toJson() const;
    /// A row for each card, and one for a host that has none.
    QByteArray toCsv() const;
    /// One page that needs no other file and runs no script.
    QByteArray toHtml() const;

    /// In the format that the name ends in: .csv, .json or .html.
    Result<> exportTo(const QString &path) const;
    static Result<> checkFileName(const QString &path);
};

/// The host's cards with their memory: "2× A100 80 GiB"
QString describeCards(const HostOverview &overview);

} // namespace gpudesk
