#include "ui/charts/ChartCanvas.h"

#include "ui/charts/Plot.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRubberBand>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// For a key or a button, and for a notch of the wheel.
constexpr double zoomStep = 1.5;
constexpr double wheelStep = 1.25;
constexpr double panShare = 0.2;
/// Of an axis. That is enough to see a spread of a thousandth.
constexpr double smallestZoom = 1e-3;
/// A shorter drag is a click that slipped.
constexpr int shortestDrag = 8;
/// Leaves room for bars between their labels and their texts.
constexpr int narrowestCanvas = 300;

} // namespace

ChartCanvas::ChartCanvas() : m_band(new QRubberBand(QRubberBand::Rectangle, viewport()))
{
    setScene(new QGraphicsScene(this));
    setRenderHint(QPainter::Antialiasing);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumWidth(narrowestCanvas);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate); // The frame of the focus must not scroll along.
    m_band->hide();
}

void ChartCanvas::setChart(const Chart &chart)
{
    const bool isAnother = chart.title != m_chart.title;
    m_chart = chart;
    if (isAnother) {
        m_zoom = whole;
        verticalScrollBar()->setValue(0);
        emit zoomChanged();
    }
    redraw();
}

void ChartCanvas::redraw()
{
    scene()->clear();
    m_plot = nullptr;
    m_drawnFor = size();
    if (!isVisible() || m_chart.isEmpty())
        return;
    const QSize room = contentsRect().size();
    int plotWidth = room.width();
    std::unique_ptr<Plot> plot = Plot::make(m_chart, Theme::current(), plotWidth, m_zoom);
    if (plot->leastHeight() > room.height()) {
        plotWidth -= verticalScrollBar()->sizeHint().width();
        plot = Plot::make(m_chart, Theme::current(), plotWidth, m_zoom);
    }
    m_plot = plot.release();
    scene()->addItem(m_plot);
    m_plot->draw(std::max<double>(room.height(), m_plot->leastHeight()));
    setSceneRect(0, 0, plotWidth, m_plot->size().height());
}

void ChartCanvas::markProblem(const Version &problem)
{
    m_marked = problem;
    revealMarked();
    viewport()->update();
}

void ChartCanvas::revealMarked()
{
    if (const QList<QRectF> areas = markedAreas(); !areas.isEmpty())
        ensureVisible(areas.first(), 0, 0);
}

QList<std::pair<Version, QRectF>> ChartCanvas::problemAreas() const
{
    const QList<QRectF> areas = m_plot ? m_plot->groupAreas() : QList<QRectF>();
    QList<std::pair<Version, QRectF>> found;
    for (qsizetype i = 0; i < areas.size(); ++i) {
        if (const std::optional<Version> &problem = std::get<Bars>(m_chart.plot).groups[i].problem)
            found.emplaceBack(*problem, areas[i]);
    }
    return found;
}

QList<QRectF> ChartCanvas::markedAreas() const
{
    QList<QRectF> exact;
    QList<QRectF> ofWork;
    for (const auto &[problem, area] : problemAreas()) {
        if (m_marked && problem.doesSameWork(*m_marked))
            (problem.solvesSameProblem(*m_marked) ? exact : ofWork) << area;
    }
    return exact.isEmpty() ? ofWork : exact;
}

void ChartCanvas::drawBackground(QPainter *painter, const QRectF &)
{
    const Theme &theme = Theme::current();
    for (const QRectF &area : markedAreas()) {
        painter->fillRect(area, theme.tint(theme.accent));
        painter->fillRect(area.adjusted(area.width() - 3, 0, 0, 0), theme.accent);
    }
}

void ChartCanvas::zoomIn()
{
    zoomBy(zoomStep, m_zoom.center());
}

void ChartCanvas::zoomOut()
{
    zoomBy(1 / zoomStep, m_zoom.center());
}

void ChartCanvas::zoomBy(double factor, const QPointF &fixed)
{
    if (factor < 1 || m_zoom.width() > smallestZoom)
        setZoom({fixed + (m_zoom.topLeft() - fixed) / factor, m_zoom.size() / factor});
}

/// Moves it back within the whole, if need be.
void ChartCanvas::setZoom(QRectF zoom)
{
    zoom.setSize(zoom.size().expandedTo({smallestZoom, smallestZoom}).boundedTo(whole.size()));
    if (!zoomsVertically())
        zoom.setHeight(1);
    zoom.moveTo(std::clamp(zoom.left(), 0.0, 1 - zoom.width()), std::clamp(zoom.top(), 0.0, 1 - zoom.height()));
    m_zoom = zoom;
    redraw();
    emit zoomChanged();
}

/// Whether the key moved the zoom. Otherwise it may scroll.
bool ChartCanvas::pan(int key)
{
    const int right = (key == Qt::Key_Right) - (key == Qt::Key_Left);
    const int up = zoomsVertically() ? (key == Qt::Key_Up) - (key == Qt::Key_Down) : 0;
    if (!isZoomed() || (right == 0 && up == 0))
        return false;
    setZoom(m_zoom.translated(right * panShare * m_zoom.width(), up * panShare * m_zoom.height()));
    return true;
}

/// Of the whole axes, at the nearest spot of the plot.
QPointF ChartCanvas::sharesAt(const QPoint &position) const
{
    const QRectF area = m_plot->plotArea();
    const QPointF spot = mapToScene(position);
    return {m_zoom.left() + m_zoom.width() * std::clamp((spot.x() - area.left()) / area.width(), 0.0, 1.0),
            m_zoom.top() + m_zoom.height() * std::clamp((area.bottom() - spot.y()) / area.height(), 0.0, 1.0)};
}

void ChartCanvas::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        redraw();
    QGraphicsView::changeEvent(event);
}

void ChartCanvas::showEvent(QShowEvent *event)
{
    QGraphicsView::showEvent(event);
    redraw();
    revealMarked();
}

/// This also comes when only the scroll bar came or went, for which redraw() has allowed already.
void ChartCanvas::resizeEvent(QResizeEvent *event)
{
    if (size() != m_drawnFor)
        redraw();
    QGraphicsView::resizeEvent(event);
}

void ChartCanvas::paintEvent(QPaintEvent *event)
{
    QGraphicsView::paintEvent(event);
    if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange))
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::current().accent);
    painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
}

void ChartCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal)
        zoomIn();
    else if (key == Qt::Key_Minus)
        zoomOut();
    else if (key == Qt::Key_0 || (key == Qt::Key_Escape && isZoomed()))
        resetZoom();
    else if (!pan(key))
        QGraphicsView::keyPressEvent(event);
}

void ChartCanvas::wheelEvent(QWheelEvent *event)
{
    if (!m_plot || !(event->modifiers() & Qt::ControlModifier))
        return QGraphicsView::wheelEvent(event);
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    zoomBy(std::pow(wheelStep, notches), sharesAt(event->position().toPoint()));
}

void ChartCanvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_dragStart = event->pos();
}

void ChartCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_dragStart || !m_plot)
        return;
    const QRect area = mapFromScene(m_plot->plotArea()).boundingRect();
    QRect band = QRect::span(*m_dragStart, event->pos());
    if (!zoomsVertically())
        band.setCoords(band.left(), area.top(), band.right(), area.bottom());
    m_band->setGeometry(band & area);
    m_band->setVisible(std::min(m_band->width(), m_band->height()) >= shortestDrag);
}

void ChartCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    const bool isClick = m_dragStart && (event->pos() - *m_dragStart).manhattanLength() < shortestDrag;
    for (const auto &[problem, area] : problemAreas()) {
        if (isClick && area.contains(mapToScene(event->pos())))
            emit problemClicked(problem);
    }
    if (m_plot && m_band->isVisible())
        setZoom({sharesAt(m_band->geometry().bottomLeft()), sharesAt(m_band->geometry().topRight())});
    m_band->hide();
    m_dragStart.reset();
}

void ChartCanvas::mouseDoubleClickEvent(QMouseEvent *)
{
    resetZoom();
}

} // namespace gpudesk

#include "moc_ChartCanvas.cpp"
