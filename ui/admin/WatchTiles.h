#pragma once

#include "ui/admin/WatchRecords.h"
#include "ui/results/Tile.h"

namespace gpudesk {

/// The headline figures of what the filter lets through.
class WatchTiles : public QWidget
{
public:
    WatchTiles();

    void setRecords(const WatchRecords &records, Instant now);
    void setShowsBans(bool shows) { m_bans->setVisible(shows); }

private:
    void showIncidents(const WatchRecords &records);
    void showUsage(const QList<UsageRow> &rows);
    void showBans(const QList<Ban> &bans, Instant now);

    Tile *m_incidents = new Tile("ongoingIncidents");
    Tile *m_booked = new Tile("bookedHours");
    Tile *m_used = new Tile("usedShare");
    Tile *m_unbooked = new Tile("unbookedHours");
    Tile *m_bans = new Tile("bansInForce");
};

} // namespace gpudesk
