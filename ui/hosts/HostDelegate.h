#pragma once

#include <QStyledItemDelegate>

namespace gpudesk {

/// Paints a host of HostFilter with a mark for each card, and a heading above the first host of each section.
class HostDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace gpudesk
