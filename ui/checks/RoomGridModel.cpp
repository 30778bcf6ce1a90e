#include "ui/checks/RoomGridModel.h"

#include "core/base/Tr.h"
#include "ui/widgets/Controls.h"

#include <algorithm>

namespace gpudesk {
namespace {

Check checkAt(int column)
{
    return allChecks.at(static_cast<size_t>(column - 1));
}

QColor colorOfMark(const Mark &mark)
{
    const Theme &theme = Theme::current();
    return std::array{theme.good, theme.text, theme.muted, theme.warning, theme.bad}.at(
        static_cast<size_t>(mark.verdict));
}

} // namespace

void RoomGridModel::setGrid(const RoomGrid &grid)
{
    if (grid.hosts.isEmpty()
        || !std::ranges::equal(grid.hosts, m_grid.hosts, {}, &CheckedHost::name, &CheckedHost::name)) {
        beginResetModel();
        m_grid = grid;
        endResetModel();
        return;
    }
    m_grid = grid;
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

QString RoomGridModel::explanation(const QModelIndex &index) const
{
    const CheckedHost &host = m_grid.hosts.at(index.row());
    QStringList lines{host.name};
    for (const Check check : allChecks) {
        const Mark mark = host.cell(check);
        if (index.column() == 0 || check == checkAt(index.column()))
            lines << QString("%1: %2. %3").arg(checkTitle(check), mark.title(), mark.cause).trimmed();
    }
    return lines.join('\n');
}

QModelIndex RoomGridModel::firstFailure() const
{
    for (int row = 0; row < rowCount({}); ++row) {
        for (int column = 1; column < columnCount({}); ++column) {
            if (m_grid.hosts.at(row).cell(checkAt(column)).verdict == Mark::Verdict::Failed)
                return index(row, column);
        }
    }
    return {};
}

int RoomGridModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_grid.hosts.size());
}

int RoomGridModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 1 + static_cast<int>(allChecks.size());
}

QVariant RoomGridModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const CheckedHost &host = m_grid.hosts.at(index.row());
    if (index.column() == 0)
        return role == Qt::DisplayRole ? host.name : QVariant();
    const Mark mark = host.cell(checkAt(index.column()));
    switch (role) {
    case Qt::DisplayRole:
        return mark.title();
    case Qt::ForegroundRole:
        return colorOfMark(mark);
    case Qt::ToolTipRole:
        return plainToolTip(mark.cause);
    case Qt::AccessibleDescriptionRole:
        return mark.cause;
    default:
        return {};
    }
}

QVariant RoomGridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == 0 ? Tr::tr("Host") : checkTitle(checkAt(section));
}

} // namespace gpudesk

#include "moc_RoomGridModel.cpp"
