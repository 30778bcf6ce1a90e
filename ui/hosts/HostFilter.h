#pragma once

#include "core/watch/HostQuery.h"
#include "ui/hosts/HostListModel.h"

#include <QSortFilterProxyModel>

namespace gpudesk {

/// The hosts that a query asks for, in its order.
class HostFilter final : public QSortFilterProxyModel
{
public:
    /// The heading that a host stands under. Only the lab's own order has headings.
    static constexpr int SectionRole = HostListModel::OverviewRole + 1;

    HostFilter(HostListModel &hosts, QObject *parent);

    void setQuery(const HostQuery &query);
    QVariant data(const QModelIndex &index, int role) const override;

protected:
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;

private:
    const QList<HostOverview> &m_overviews;
    HostQuery m_query;
};

} // namespace gpudesk
