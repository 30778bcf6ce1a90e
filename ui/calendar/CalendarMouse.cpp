#include "ui/calendar/CalendarMouse.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/calendar/CalendarWording.h"
#include "ui/widgets/Controls.h"

#include <QApplication>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// Fifteen notches lead from an hour to a month, in wheel units of 120 a notch.
constexpr double zoomPerNotch = 1.55;

/// The pointer cannot pass the edge of a full screen, so scrolling begins this far inside the right and bottom edges.
constexpr double scrollMargin = 14;
/// Pixels a second for each pixel that the pointer is beyond an edge, up to what the eye can still follow.
constexpr double scrollGain = 25;
constexpr double furthestOvershoot = 40;
constexpr auto scrollFrame = 16ms;
/// After a stall the view goes on from where it was, and does not leap.
constexpr qint64 longestScrollFrameMs = 100;

double overshootOf(double value, double low, double high)
{
    return std::clamp(value - std::max(low, std::min(value, high)), -furthestOvershoot, furthestOvershoot);
}

} // namespace

CalendarMouse::CalendarMouse(CalendarView &view) : QObject(&view), m_view(view)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setMouseTracking(true);
    view.viewport()->setAcceptDrops(true);
    m_autoScroll.setInterval(scrollFrame);
    connect(&m_autoScroll, &QTimer::timeout, this, &CalendarMouse::autoScroll);
    connect(&view, &CalendarView::shifted, this, &CalendarMouse::follow);
}

bool CalendarMouse::eventFilter(QObject *watched, QEvent *event)
{
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    if (isKey && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Control)
        setCopying(event->type() == QEvent::KeyPress);
    return watched != &m_view && handle(*event);
}

bool CalendarMouse::handle(QEvent &event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        press(static_cast<QMouseEvent &>(event));
        return true;
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent &>(event).position(), static_cast<QMouseEvent &>(event).modifiers());
        return true;
    case QEvent::MouseButtonRelease:
        release();
        return true;
    case QEvent::MouseButtonDblClick:
        doubleClick(static_cast<QMouseEvent &>(event));
        return true;
    case QEvent::Wheel:
        return turnWheel(static_cast<QWheelEvent &>(event));
    case QEvent::ToolTip:
        showToolTip(static_cast<QHelpEvent &>(event));
        return true;
    case QEvent::DragEnter:
        welcome(static_cast<QDropEvent &>(event));
        return true;
    case QEvent::DragMove:
        move(static_cast<QDropEvent &>(event).position(), {});
        return true;
    case QEvent::Drop:
        move(static_cast<QDropEvent &>(event).position(), {});
        release();
        event.accept();
        return true;
    case QEvent::DragLeave:
        finish();
        return true;
    default:
        return false;
    }
}

void CalendarMouse::press(const QMouseEvent &event)
{
    finish();
    m_pressedAt = m_pointer = event.position();
    m_isCopying = event.modifiers().testFlag(Qt::ControlModifier);
    if (event.button() == Qt::MiddleButton || m_pressedAt.y() < CalendarGrid::headerHeight) {
        m_phase = event.button() == Qt::RightButton ? Phase::Idle : Phase::Panning;
        return;
    }
    m_view.pointAt(m_grid.spotAt({std::max(m_pressedAt.x(), m_grid.scale.left), m_pressedAt.y()}),
                   m_view.bookingAt(m_pressedAt));
    if (event.button() == Qt::LeftButton) {
        m_grip = gripAt(m_pressedAt);
        m_phase = Phase::Pressed;
    }
}

void CalendarMouse::move(QPointF pointer, Qt::KeyboardModifiers modifiers)
{
    const QPointF before = std::exchange(m_pointer, pointer);
    setCopying(modifiers.testFlag(Qt::ControlModifier));
    if (m_phase == Phase::Idle) {
        m_view.viewport()->setCursor(shapeAt(pointer));
    } else if (m_phase == Phase::Panning) {
        m_view.setPeriod(m_grid.scale.panned(before.x() - pointer.x()));
    } else if (m_phase == Phase::Pressed && m_grip) {
        // What comes from a list becomes a booking only over the timeline.
        const bool hasSetOff =
            m_grip->kind() == CalendarDrag::Kind::Place
                ? pointer.x() >= m_grid.scale.left
                : (pointer - m_pressedAt).manhattanLength() >= QApplication::startDragDistance() / 2.0;
        if (hasSetOff) {
            m_phase = Phase::Dragging;
            m_view.beginDrag(*m_grip);
            setCopying(m_isCopying);
        }
    }
    follow();
}

void CalendarMouse::release()
{
    const int row = m_grid.rowAt(m_pressedAt.y());
    const bool isClick = m_phase == Phase::Pressed && !m_view.selected()
                         && (m_pointer - m_pressedAt).manhattanLength() < QApplication::startDragDistance();
    const bool isPutBack = m_grip && m_grip->kind() == CalendarDrag::Kind::Place && m_pointer.x() < m_grid.scale.left;
    if (isDragging() && !isPutBack)
        m_view.drop();
    finish();
    if (isClick && !m_grid.isGpuRow(row))
        m_view.toggleFold(row);
}

void CalendarMouse::doubleClick(const QMouseEvent &event)
{
    const std::optional<Booking> booking = m_view.bookingAt(event.position());
    if (booking && event.button() == Qt::LeftButton)
        emit m_view.editRequested(*booking);
    else
        press(event);
}

bool CalendarMouse::turnWheel(const QWheelEvent &event)
{
    const QPoint turn = event.angleDelta();
    const TimeScale &scale = m_grid.scale;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        const Instant fixed = scale.instantAt(std::max(event.position().x(), scale.left));
        m_view.setPeriod(scale.zoomed(std::pow(zoomPerNotch, turn.y() / 120.0), fixed));
    } else if (std::abs(turn.x()) > std::abs(turn.y())) {
        m_view.setPeriod(scale.panned(-turn.x()));
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        m_view.setPeriod(scale.panned(-turn.y()));
    } else {
        return false;
    }
    return true;
}

void CalendarMouse::showToolTip(const QHelpEvent &event) const
{
    const int index = m_grid.rowAt(event.y());
    QString text;
    if (const std::optional<Booking> booking = m_view.bookingAt(event.pos())) {
        text = m_view.describe(*booking);
    } else if (event.x() < m_grid.scale.left && event.y() >= CalendarGrid::headerHeight && m_grid.isGpuRow(index)) {
        const CalendarRow &row = m_grid.rows()[index];
        text = joinDotted({row.name, row.gpu.name}) + '\n'
               + m_view.states().of(row.name, row.gpu.slot).explain(m_grid.scale.zone) + '\n'
               + Tr::tr("Drag it onto the calendar to book it.");
    } else if (const CalendarRow under = m_grid.rows().value(index);
               !under.summed.isEmpty() && m_grid.timeArea().contains(event.pos())) {
        text =
            describeFolded(under, m_view.calendar().calendar(), m_grid.scale.instantAt(event.x()), m_grid.scale.zone);
    }
    QToolTip::showText(event.globalPos(), m_view.drag() ? QString() : plainToolTip(text), &m_view);
}

void CalendarMouse::welcome(QDropEvent &event)
{
    finish();
    const std::optional<DraggedGpus> gpus = DraggedGpus::from(*event.mimeData());
    m_grip = gpus ? placing(*gpus) : std::nullopt;
    if (!m_grip)
        return event.ignore();
    event.acceptProposedAction();
    m_view.reveal(gpus->host);
    m_view.pointAt(m_grid.spotAt(event.position()), {});
    m_pressedAt = {-1, -CalendarGrid::rowHeight}; // It was pressed elsewhere, so its end is never a click.
    m_phase = Phase::Pressed;
}

std::optional<CalendarDrag> CalendarMouse::gripAt(QPointF point) const
{
    const LiveCalendar &calendar = m_view.calendar();
    if (point.x() >= m_grid.scale.left) // What has ended cannot be changed, but it can be copied.
        return CalendarDrag::at(point, m_grid, calendar.calendar(), m_isCopying ? Instant::min() : calendar.now());

    const int index = m_grid.rowAt(point.y());
    if (index < 0 || index > m_grid.lastRow() || m_grid.rows()[index].isOfGroup())
        return std::nullopt;
    const CalendarRow &row = m_grid.rows()[index];
    return placing({row.name, m_grid.isGpuRow(index) ? std::optional(row.gpu.slot) : std::nullopt});
}

/// Of a host, as many GPUs as the caller may hold.
std::optional<CalendarDrag> CalendarMouse::placing(const DraggedGpus &gpus) const
{
    const Calendar &calendar = m_view.calendar().calendar();
    Booking booking;
    booking.user = calendar.caller.name;
    booking.host = gpus.host;
    booking.gpuSlots = gpus.slot ? QList{*gpus.slot} : calendar.gpus.presentSlots(gpus.host);
    booking.gpuSlots = booking.gpuSlots.mid(0, m_view.calendar().rulesFor(booking).mostGpusOn(gpus.host));
    std::ranges::sort(booking.gpuSlots);
    if (booking.gpuSlots.isEmpty())
        return std::nullopt;
    return CalendarDrag(CalendarDrag::Kind::Place, booking, {}, m_grid);
}

Qt::CursorShape CalendarMouse::shapeAt(QPointF point) const
{
    if (point.y() < CalendarGrid::headerHeight)
        return Qt::OpenHandCursor;
    if (point.x() < m_grid.scale.left)
        return m_grid.isGpuRow(m_grid.rowAt(point.y())) ? Qt::OpenHandCursor : Qt::ArrowCursor;
    const std::optional<CalendarDrag> grip = gripAt(point);
    if (!grip)
        return Qt::ArrowCursor;
    if (grip->kind() == CalendarDrag::Kind::Create)
        return Qt::CrossCursor;
    if (m_isCopying)
        return Qt::DragCopyCursor;
    return grip->kind() == CalendarDrag::Kind::Move ? Qt::OpenHandCursor : Qt::SizeHorCursor;
}

/// Ctrl counts as it is at the drop, as in a file manager.
void CalendarMouse::setCopying(bool isCopying)
{
    m_isCopying = isCopying;
    if (!isDragging() || m_grip->original().id.isEmpty() || m_view.drag()->isCopy() == isCopying)
        return;
    m_view.beginDrag(isCopying ? m_grip->copiedBy(m_view.calendar().calendar().caller.name) : *m_grip);
    m_view.viewport()->setCursor(isCopying ? Qt::DragCopyCursor : Qt::ClosedHandCursor);
    follow();
}

void CalendarMouse::follow()
{
    if (!isDragging())
        return;
    // What is out of sight is reached by scrolling, and not blindly.
    const QRectF area = m_grid.timeArea();
    m_view.dragTo(m_grid.spotAt({std::max(area.left(), std::min(m_pointer.x(), area.right())),
                                 std::max(area.top(), std::min(m_pointer.y(), area.bottom() - 1))}));
    if (!overshoot().isNull() && !m_autoScroll.isActive()) {
        m_autoScroll.start();
        m_sinceScroll.start();
    }
}

QPointF CalendarMouse::overshoot() const
{
    const QRectF calm = m_grid.timeArea().adjusted(0, 0, -scrollMargin, -scrollMargin);
    return {overshootOf(m_pointer.x(), calm.left(), calm.right()),
            overshootOf(m_pointer.y(), calm.top(), calm.bottom())};
}

void CalendarMouse::autoScroll()
{
    if (!isDragging() || overshoot().isNull())
        return m_autoScroll.stop();
    const double seconds = static_cast<double>(std::min(m_sinceScroll.restart(), longestScrollFrameMs)) / 1000;
    const QPoint distance = (overshoot() * scrollGain * seconds).toPoint();
    if (distance.x() != 0)
        m_view.setPeriod(m_grid.scale.panned(distance.x()));
    m_view.verticalScrollBar()->setValue(m_grid.scrolledBy + distance.y());
}

void CalendarMouse::finish()
{
    m_phase = Phase::Idle;
    m_grip.reset();
    m_view.abortDrag();
}

} // namespace gpudesk
