#pragma once

#include "ui/charts/ChartView.h"

namespace gpudesk {

/// A chart under a line with its title and its tools.
class TitledChart : public QFrame
{
public:
    /// `corner`, if any, ends that line.
    explicit TitledChart(QWidget *corner = nullptr);

    void setChart(const Chart &chart);
    const Chart &chart() const { return m_view->chart(); }
    ChartView *view() const { return m_view; }

private:
    Label *m_title = new Label("strong", {}, Label::Overflow::Elide);
    ChartView *m_view = new ChartView;
};

} // namespace gpudesk
