#pragma once

#include "core/base/Time.h"

#include <QStringList>

#include <optional>

namespace gpudesk {

/// Something that went on for longer than its grace period, on one host, by one person.
struct Incident
{
    enum class Kind {
        Unbooked,     ///< Work without a booking on a `required` or `closed` host.
        Unannounced,  ///< The same on a `recommended` host: no offence, but worth a notice.
        Intrusion,    ///< Work on a GPU that is booked for somebody else.
        Overrun,      ///< Work that goes on after its booking.
        Idle,         ///< A booking whose GPUs were seen to do nothing.
        Unattributed, ///< Work that would be one of these, but whose owner cannot be established.
    };

    qint64 id = 0;
    Kind kind = Kind::Unbooked;
    QString host;
    QList<int> gpus;        ///< Indexes, as the host counted them then.
    QString user;           ///< Whose work it is, or whose booking is idle. Empty if it is unattributed.
    QString holder{};       ///< Whose GPU was taken.
    QString bookingId{};    ///< The one that was intruded on, overrun or idle.
    QStringList programs{}; ///< Names, without arguments.
    Interval seen{};        ///< From the first reading that showed it to the latest.
    bool isOver = false;
    bool wasReleased = false; ///< The idle booking was released by the server.

    bool operator==(const Incident &) const = default;
};

/// Which incidents are wanted. What is empty does not narrow them down.
struct IncidentQuery
{
    QString user{}; ///< As the offender or the holder.
    QString host{};
    Interval period{Instant::min(), Instant::max()};
    bool onlyOpen = false;
    int limit = 500;
};

/// The kind's name in JSON and in files: "unbooked", "unannounced", "intrusion", "overrun", "idle" or "unattributed".
QString kindCode(Incident::Kind kind);
std::optional<Incident::Kind> incidentKindFromCode(const QString &code);
/// A few words for people.
QString kindTitle(Incident::Kind kind);

} // namespace gpudesk
