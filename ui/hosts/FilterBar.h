#pragma once

#include "core/watch/HostQuery.h"

#include <QComboBox>

namespace gpudesk {

/// The choices of memory, model, CUDA version, user and order. It offers what the lab has.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    FilterBar();

    void offer(const QList<HostOverview> &overviews);
    HostQuery query() const;
    void reset();
    /// Hides the user and the order.
    void keepToCards();

signals:
    void changed();

private:
    QComboBox *addChoice(const QString &objectName, const QString &any);

    QComboBox *m_memory;
    QComboBox *m_model;
    QComboBox *m_cuda;
    QComboBox *m_user;
    QComboBox *m_order;
};

} // namespace gpudesk
