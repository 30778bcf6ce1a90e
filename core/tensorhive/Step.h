#pragma once

#include "core/tensorhive/Connection.h"
#include "core/tensorhive/Row.h"

namespace gpudesk::hive {

/// One request that writes: it makes a row, changes one or deletes one.
struct Step
{
    std::optional<Row> before;
    std::optional<Row> after;
    qsizetype change = 0; ///< Which of its batch it is a part of.

    Step reversed() const { return {after, before, change}; }
    Request request() const;
};

/// What turns the rows `before` into those `after`, which rowsFor() has made of them.
QList<Step> stepsBetween(const QList<Row> &before, const QList<Row> &after, qsizetype change);

/// The server judges each step alone, so one must wait for those that make room for it. Of rows that take each other's
/// places, one is deleted and made anew. Deletions come as late as they can, since no undoing brings back an id.
QList<Step> inWorkableOrder(QList<Step> steps);

} // namespace gpudesk::hive
