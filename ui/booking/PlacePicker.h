#pragma once

#include "core/booking/Plan.h"

#include <QTimer>
#include <QTreeWidget>

namespace gpudesk {

/// The lab as a tree of check boxes: groups, their hosts, and the GPUs of hosts that have several.
class PlacePicker : public QTreeWidget
{
    Q_OBJECT

public:
    PlacePicker(const Lab &lab, const GpuTable &gpus);

    /// Checks all hosts of that group.
    void chooseGroup(const QString &group);
    QList<Place> places() const;

signals:
    /// Once for a click, however many boxes it changes.
    void edited();

private:
    void addHost(QTreeWidgetItem *parent, const QString &host, const GpuTable &gpus);

    QHash<QString, QTreeWidgetItem *> m_groups;
    QTimer m_settling;
};

} // namespace gpudesk
