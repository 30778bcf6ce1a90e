#pragma once

#include "ui/charts/ChartView.h"

namespace gpudesk {

/// A card with a chart under its title and its tools.
class ChartCard : public QFrame
{
public:
    explicit ChartCard(const QString &objectName);

    void setChart(const Chart &chart);
    ChartView *view() const { return m_view; }

private:
    Label *m_title = new Label("strong", {}, Label::Overflow::Elide);
    ChartView *m_view = new ChartView;
};

} // namespace gpudesk
