#pragma once

#include "core/booking/Calendar.h"
#include "core/tensorhive/Account.h"

#include <QJsonArray>

namespace gpudesk::hive {

/// What the server says of all but its reservations.
struct Survey
{
    Identity caller;
    QJsonArray resources;
    QJsonObject metrics;
    QJsonArray restrictions; ///< The caller's.
    QJsonArray users;
    Instant takenAt;
};

/// The cards that hosts have reported over the user's own login, by host.
using ReportedCards = QHash<QString, QList<GpuRecord>>;

/// The server's hosts, cards, permits and people, in the lab's terms.
struct Site
{
    struct Seat
    {
        QString host;
        int slot = 0;
    };

    struct User
    {
        int id = 0;
        bool isAdmin = false;
        QStringList groups{};
    };

    Identity caller;
    /// A card's slot is its place among its host's resources, which the server only ever adds to.
    GpuTable gpus;
    QMap<QString, Seat> seats; ///< By UUID.
    Permits permits;
    bool permitsAnything = false;
    QHash<QString, User> users;
    QHash<QString, HostSnapshot> readings; ///< Of the hosts that the server reaches and shows the caller.
    QStringList strangers;                 ///< The server's hosts that the lab file lacks.

    static Site of(const Lab &lab, const Survey &survey, const ReportedCards &reported);

    /// "GPU 0 of apl09"
    QString describe(const QString &card) const;
};

/// The lab's name for one of the server's hosts: by its name, its SSH address or, failing those, without the domain.
std::optional<QString> labNameOf(const Lab &lab, const QString &hostname);

} // namespace gpudesk::hive
