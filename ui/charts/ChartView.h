#pragma once

#include "ui/charts/ChartCanvas.h"
#include "ui/widgets/Controls.h"

#include <QStackedLayout>

namespace gpudesk {

/// A chart on screen, in the current theme, with tooltips, zoom and a way to its image. It scrolls where it needs to,
/// and says why it is empty. The title is left to whoever places it.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    ChartView();

    void setChart(const Chart &chart);
    const Chart &chart() const { return m_canvas->chart(); }
    void markProblem(const Version &problem) { m_canvas->markProblem(problem); }

    /// The buttons. They stand below the chart, unless they are put into another layout.
    QWidget *tools() const { return m_tools; }

signals:
    void problemClicked(const gpudesk::Version &problem);

private:
    void makeTools();
    void exportImage();

    QStackedLayout *m_pages = new QStackedLayout;
    ChartCanvas *m_canvas = new ChartCanvas;
    Label *m_whyEmpty = new Label("muted", {}, Label::Overflow::Wrap);
    QWidget *m_tools = new QWidget;
};

} // namespace gpudesk
