#pragma once

#include "core/doctor/RoomGrid.h"

#include <QAbstractTableModel>

namespace gpudesk {

/// A room check's grid: a row for each host, with its name and then a column for each check.
class RoomGridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// For the same hosts it changes the cells in place, so that the selection stays.
    void setGrid(const RoomGrid &grid);
    /// A cell with its cause, or for a host's name all its cells.
    QString explanation(const QModelIndex &index) const;
    /// Invalid if no cell has failed.
    QModelIndex firstFailure() const;

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    RoomGrid m_grid;
};

} // namespace gpudesk
