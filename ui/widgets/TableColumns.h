#pragma once

#include "core/base/Table.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// The columns of a Table for its view. The spare width goes to the last, or to the first where that holds figures.
inline QList<TextTable::Column> viewColumnsOf(const QList<Table::Column> &columns)
{
    using Kind = TextTable::Column::Kind;
    QList<TextTable::Column> shown;
    for (const Table::Column &column : columns)
        shown.append({column.title, column.kind == Table::Column::Kind::Number ? Kind::Number : Kind::Text});
    (shown.last().kind == Kind::Number ? shown.first() : shown.last()).kind = Kind::Wide;
    return shown;
}

} // namespace gpudesk
