#pragma once

#include "core/doctor/CardCheck.h"

namespace gpudesk {

struct RoomCheckOptions
{
    CheckBooking booking = CheckBooking::Never;
    bool isSimulated = false; ///< The readings are the demo's, and no host may be contacted.
};

/// One row of a room check. The cards take turns, so that none is timed while a neighbour draws on the same supply.
class HostCheck : public QObject
{
    Q_OBJECT

public:
    /// `reading` is a fresh one of the host.
    HostCheck(const BenchServices &services, LabHost host, const Reply<HostSnapshot> &reading, RoomCheckOptions options,
              QObject *parent);

    /// The speed of its cards is not judged here.
    const CheckedHost &record() const { return m_record; }
    /// Whatever goes wrong is in record(), so this is never an error.
    Reply<> outcome() const { return m_outcome.reply(); }
    void cancel();

signals:
    void changed();

private:
    Reply<> takeReading(const HostSnapshot &snapshot);
    void judgeCards(const HostSnapshot &snapshot, const Calendar &calendar);
    Reply<> compareWithLabFile();
    Reply<> listDevices();
    void checkNextCard();
    void takeCard();
    void finish(const QString &whyNotRun);

    BenchServices m_services;
    LabHost m_host;
    RoomCheckOptions m_options;
    Instant m_startedAt;
    CheckedHost m_record;
    QList<GpuStatus> m_freeCards; ///< Whose turn is still to come.
    QJsonObject m_devices;
    std::unique_ptr<QObject> m_preparation = std::make_unique<QObject>(); ///< Of all that comes before the first card.
    std::unique_ptr<CardCheck> m_cardCheck;
    bool m_isCancelled = false;
    Promise<> m_outcome;
};

} // namespace gpudesk
