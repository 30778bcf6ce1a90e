#pragma once

#include "ui/charts/Chart.h"

#include <QGraphicsView>

class QRubberBand;

namespace gpudesk {

class Plot;

/// Keeps a chart drawn at its own size and zoom, and zooms it by mouse and keyboard.
class ChartCanvas : public QGraphicsView
{
    Q_OBJECT

public:
    ChartCanvas();

    /// A chart that keeps its title keeps its zoom, as when a run fills it in.
    void setChart(const Chart &chart);
    const Chart &chart() const { return m_chart; }

    /// The part on view, in shares of each axis.
    QRectF zoom() const { return m_zoom; }
    bool isZoomed() const { return m_zoom != whole; }
    void zoomIn();
    void zoomOut();
    void resetZoom() { setZoom(whole); }

    /// Marks its bars, or else those of its other sizes, and scrolls to them.
    void markProblem(const Version &problem);

signals:
    void zoomChanged();
    void problemClicked(const gpudesk::Version &problem);

protected:
    void drawBackground(QPainter *painter, const QRectF &) override;
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    static constexpr QRectF whole{0, 0, 1, 1};

    bool zoomsVertically() const { return std::holds_alternative<Lines>(m_chart.plot); }
    void redraw();
    void revealMarked();
    QList<std::pair<Version, QRectF>> problemAreas() const;
    QList<QRectF> markedAreas() const;
    void setZoom(QRectF zoom);
    void zoomBy(double factor, const QPointF &fixed);
    bool pan(int key);
    QPointF sharesAt(const QPoint &position) const;

    Chart m_chart;
    QRectF m_zoom = whole;
    std::optional<Version> m_marked;
    Plot *m_plot = nullptr;
    QSize m_drawnFor;
    QRubberBand *m_band;
    std::optional<QPoint> m_dragStart;
};

} // namespace gpudesk
