#pragma once

#include "core/inventory/HostSnapshot.h"

#include <QWidget>

namespace gpudesk {

/// A small graph of the latest percentages, the newest at the right. Unknown readings leave gaps.
class Sparkline : public QWidget
{
public:
    explicit Sparkline(int capacity) : m_capacity(capacity) {}

    void setReadings(const QList<Reading> &percentages);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_capacity;
    QList<Reading> m_percentages;
};

} // namespace gpudesk
