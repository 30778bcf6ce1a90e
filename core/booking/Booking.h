#pragma once

#include "core/booking/GpuTable.h"
#include "core/lab/Person.h"

namespace gpudesk {

/// One or more GPUs of one host, held by one person over an interval.
struct Booking
{
    enum class Kind {
        Personal,
        Class,       ///< A lecturer's, for students. It spends nobody's allowance.
        Maintenance, ///< An administrator's. It may lie over other bookings, and keeps new ones out.
    };

    static constexpr int longestTitle = 200;
    static constexpr int mostCoHolders = 20;
    static constexpr int mostStudents = 1000;

    QString id;       ///< Opaque. Empty until a ledger has accepted the booking.
    int revision = 0; ///< Differs after every change, so that one based on an older state can be refused.
    QString user;
    QString host;
    QList<int> gpuSlots; ///< Ascending.
    Interval interval;
    QString title;
    bool cancelled = false;
    Kind kind = Kind::Personal;
    QString series{};        ///< Shared by bookings that were made as one: week after week, host by host, or both.
    QStringList coHolders{}; ///< They may use and change it. It counts against `user` alone.
    QStringList students{};  ///< Of a class. They may use it.
    QString studentGroup{};  ///< A Unix group whose members are students too.

    static QString newSeries();

    bool holds(const QString &hostName, int slot) const { return host == hostName && gpuSlots.contains(slot); }
    /// Whether both hold some GPU at the same time.
    bool clashesWith(const Booking &other) const;
    bool isHeldBy(const QString &name) const { return user == name || coHolders.contains(name); }
    /// Whether that person, of those Unix groups, is a rightful user of its GPUs.
    bool isFor(const QString &name, const QStringList &groups) const;
    bool isFor(const Person &person) const { return isFor(person.name, person.groups); }

    /// "sanna, GPUs 0–1, Mon 11 Jan 10:00 – 12:00"
    QString describe(const GpuTable &gpus, const QTimeZone &zone) const;
    QJsonObject toJson(const GpuTable &gpus) const;

    bool operator==(const Booking &) const = default;
};

/// The kind's name in JSON and in files: "personal", "class" or "maintenance".
QString kindCode(Booking::Kind kind);
std::optional<Booking::Kind> kindFromCode(const QString &code);

/// A new booking of `user`'s like that one, in no series. Of somebody else's it keeps only the GPUs, time and title.
Booking copyOf(const Booking &booking, const QString &user);

Error noSuchBooking(const QString &id);

} // namespace gpudesk

Q_DECLARE_TYPEINFO(gpudesk::Booking, Q_RELOCATABLE_TYPE); // Long lists of them are kept in order.
