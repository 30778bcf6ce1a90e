#include "ui/hosts/HostFilter.h"

namespace gpudesk {

HostFilter::HostFilter(HostListModel &hosts, QObject *parent)
    : QSortFilterProxyModel(parent), m_overviews(hosts.overviews())
{
    setSourceModel(&hosts);
    sort(0);
}

void HostFilter::setQuery(const HostQuery &query)
{
    m_query = query;
    invalidate();
}

QVariant HostFilter::data(const QModelIndex &index, int role) const
{
    if (role != SectionRole || !index.isValid())
        return QSortFilterProxyModel::data(index, role);
    const LabHost &host = m_overviews.at(mapToSource(index).row()).host;
    return m_query.order != HostQuery::Order::Lab || host.isThisComputer() ? QString() : host.group;
}

bool HostFilter::filterAcceptsRow(int row, const QModelIndex & /*parent*/) const
{
    return m_query.matches(m_overviews.at(row));
}

/// Ties keep the lab's order, or each reading would shuffle them.
bool HostFilter::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const HostOverview &one = m_overviews.at(left.row());
    const HostOverview &other = m_overviews.at(right.row());
    return m_query.precedes(one, other) || (!m_query.precedes(other, one) && left.row() < right.row());
}

} // namespace gpudesk
