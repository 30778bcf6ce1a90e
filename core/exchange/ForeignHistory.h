#pragma once

#include "core/base/Time.h"

#include <QStringList>

namespace gpudesk {

/// What another program has booked, past and future: one card a reservation, known by its UUID.
struct ForeignHistory
{
    /// A hundred cards, each booked anew every day for five years.
    static constexpr int mostReservations = 200'000;

    struct Card
    {
        QString uuid;
        QString model{};
        QString address{}; ///< Of its host. Like the model, it may be unknown.
    };

    struct Reservation
    {
        int id = 0;
        QString user; ///< Empty if the account is gone.
        QString title;
        QString cardUuid;
        Result<Interval> interval;
    };

    QList<Card> cards{};               ///< In the order in which the program met them.
    QList<Reservation> reservations{}; ///< By start, without the cancelled ones.
    QStringList notes{};               ///< What was passed over, in sentences.

    /// From TensorHive's SQLite database of any release, which is opened read-only. It blocks.
    static Result<ForeignHistory> readTensorHive(const QString &path);
};

} // namespace gpudesk
