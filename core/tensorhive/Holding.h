#pragma once

#include "core/tensorhive/Row.h"
#include "core/tensorhive/Site.h"

namespace gpudesk::hive {

/// The rows of one holder, title and interval on one host, and the booking that they appear as.
struct Holding
{
    /// Its id is that of the oldest row, and its revision a digest of them all.
    Booking booking;
    QList<Row> rows; ///< By id.

    static Holding of(QList<Row> rows, const Site &site);
    bool has(const QString &rowId) const;
};

/// Rows on hosts that the lab lacks are left out.
QList<Holding> holdingsIn(const QList<Row> &rows, const Site &site);

/// The rows that stand for `booking`, in place of `present`. They keep the ids of as many of those as they can, the
/// oldest first, so the booking keeps its own. A further row has the id 0.
QList<Row> rowsFor(const Booking &booking, const QList<Row> &present, const Site &site);

} // namespace gpudesk::hive
