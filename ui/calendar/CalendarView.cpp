#include "ui/calendar/CalendarView.h"

#include "core/base/Text.h"
#include "ui/widgets/Controls.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace gpudesk {
namespace {

Qt::CursorShape cursorFor(const std::optional<CalendarDrag> &drag)
{
    if (!drag)
        return Qt::ArrowCursor;
    if (drag->kind() == CalendarDrag::Kind::Create)
        return Qt::CrossCursor;
    return drag->kind() == CalendarDrag::Kind::Move ? Qt::OpenHandCursor : Qt::SizeHorCursor;
}

} // namespace

CalendarView::CalendarView(LiveCalendar &calendar) : m_calendar(calendar)
{
    setObjectName("calendarView");
    setAccessibleName(Tr::tr("Bookings"));
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(CalendarGrid::rowHeight);
    m_grid.scale = {{calendar.now(), calendar.now() + 24h}, calendar.lab().timeZone, CalendarGrid::labelWidth, 1};

    connect(&calendar, &LiveCalendar::changed, this, &CalendarView::layOut);
    connect(&m_clockTick, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    m_clockTick.start(30s);
}

void CalendarView::setPeriod(const Interval &period)
{
    m_grid.scale.period = period;
    m_calendar.cover(period);
    layOut();
}

void CalendarView::select(const Booking &booking)
{
    m_selectedId = booking.id;
    setAccessibleDescription(
        joinDotted({booking.user, booking.title, booking.describe(m_calendar.calendar().gpus, m_grid.scale.zone)}));
    if (const QList<int> rows = m_grid.rowsOf(booking); !rows.isEmpty()) {
        const int above = static_cast<int>(m_grid.topOf(rows.first())) - CalendarGrid::headerHeight;
        const int below = static_cast<int>(m_grid.topOf(rows.last() + 1)) - viewport()->height();
        verticalScrollBar()->setValue(m_grid.scrolledBy + std::min(above, std::max(below, 0)));
    }
    viewport()->update();
}

bool CalendarView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text;
    if (const std::optional<Booking> booking = bookingAt(help->pos())) {
        text = joinDotted({booking->user, booking->title}) + '\n'
               + booking->describe(m_calendar.calendar().gpus, m_grid.scale.zone);
    } else if (const int row = m_grid.rowAt(help->y()); help->x() < m_grid.scale.left) {
        const CalendarRow labelled = m_grid.rows().value(row);
        text = joinDotted({labelled.name, labelled.gpu.name});
    }
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void CalendarView::paintEvent(QPaintEvent * /*event*/)
{
    CalendarPainter(viewport(), m_grid, m_calendar.calendar(), m_calendar.now()).paint(m_selectedId, m_proposal);
}

void CalendarView::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
}

void CalendarView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_grid.scrolledBy = verticalScrollBar()->value();
    if (m_proposal)
        propose(m_proposal->pointer);
    viewport()->update();
}

void CalendarView::mousePressEvent(QMouseEvent *event)
{
    endDrag();
    if (event->button() != Qt::LeftButton)
        return;
    m_pressedAt = event->position();
    m_drag = dragAt(m_pressedAt);
    m_selectedId = bookingAt(m_pressedAt).value_or(Booking()).id;
    if (!m_drag && m_pressedAt.y() >= CalendarGrid::headerHeight)
        toggleFold(m_grid.rowAt(m_pressedAt.y()));
}

void CalendarView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF pointer = event->position();
    if (!m_drag)
        viewport()->setCursor(cursorFor(dragAt(pointer)));
    else if (m_proposal || (pointer - m_pressedAt).manhattanLength() >= QApplication::startDragDistance() / 2.0)
        propose(pointer);
}

void CalendarView::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    const bool changesSomething = m_proposal && m_proposal->booking != m_drag->original();
    const std::optional<Proposal> proposal = m_proposal;
    endDrag();
    if (changesSomething && proposal->refusal)
        emit refused(*proposal->refusal);
    else if (changesSomething)
        emit dropped(proposal->booking);
}

void CalendarView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const std::optional<Booking> booking = bookingAt(event->position()))
        emit editRequested(*booking);
    else
        mousePressEvent(event);
}

void CalendarView::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() == QContextMenuEvent::Mouse)
        m_selectedId = bookingAt(event->pos()).value_or(Booking()).id;
    const Booking *selected = m_calendar.calendar().find(m_selectedId);
    if (!selected)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Edit…"), this, [this, booking = *selected] { emit editRequested(booking); });
    if (selected->interval.end > m_calendar.now()) {
        menu->addAction(selected->interval.start <= m_calendar.now() ? Tr::tr("Release now…")
                                                                     : Tr::tr("Cancel booking…"),
                        this, [this, booking = *selected] { emit giveUpRequested(booking); });
    }
    emit bookingMenuOpening(menu, *selected);
    menu->popup(event->globalPos());
}

void CalendarView::keyPressEvent(QKeyEvent *event)
{
    const Booking *selected = m_calendar.calendar().find(m_selectedId);
    const int key = event->key();
    if (key == Qt::Key_Escape)
        endDrag();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        selectNeighbour(key == Qt::Key_Right ? 1 : -1);
    else if (selected && (key == Qt::Key_Return || key == Qt::Key_Enter))
        emit editRequested(*selected);
    else if (selected && key == Qt::Key_Delete)
        emit giveUpRequested(*selected);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void CalendarView::layOut()
{
    m_grid.setRows(m_calendar.lab(), m_calendar.calendar().gpus, m_folded);
    m_grid.scale.width = std::max(1, viewport()->width() - CalendarGrid::labelWidth);
    verticalScrollBar()->setRange(0, std::max(0, m_grid.contentHeight() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height() - CalendarGrid::headerHeight);
    scrollContentsBy(0, 0);
}

void CalendarView::propose(QPointF pointer)
{
    const Booking booking = m_drag->proposalAt(pointer, m_grid, m_calendar.now());
    m_proposal = Proposal{booking, m_calendar.check(booking), pointer};
    viewport()->update();
}

void CalendarView::endDrag()
{
    m_drag.reset();
    m_proposal.reset();
    viewport()->update();
}

void CalendarView::toggleFold(int row)
{
    if (row >= m_grid.rows().size() || m_grid.isGpuRow(row))
        return;
    if (const QString key = m_grid.rows()[row].foldKey(); !m_folded.remove(key))
        m_folded.insert(key);
    layOut();
}

/// Goes through the bookings of the period in reading order.
void CalendarView::selectNeighbour(int direction)
{
    QList<Booking> shown = m_calendar.calendar().bookings.all();
    shown.removeIf([this](const Booking &booking) {
        return !booking.interval.overlaps(m_grid.scale.period) || m_grid.rowsOf(booking).isEmpty();
    });
    if (shown.isEmpty())
        return;
    std::ranges::stable_sort(shown, {}, [this](const Booking &booking) { return m_grid.rowsOf(booking).first(); });
    const qsizetype current = std::ranges::find(shown, m_selectedId, &Booking::id) - shown.begin();
    select(shown[current == shown.size() ? 0 : (current + direction + shown.size()) % shown.size()]);
}

std::optional<CalendarDrag> CalendarView::dragAt(QPointF point) const
{
    return CalendarDrag::at(point, m_grid, m_calendar.calendar(), m_calendar.now());
}

std::optional<Booking> CalendarView::bookingAt(QPointF point) const
{
    const std::optional<CalendarDrag> drag = CalendarDrag::at(point, m_grid, m_calendar.calendar(), Instant::min());
    return drag && drag->kind() != CalendarDrag::Kind::Create ? std::optional(drag->original()) : std::nullopt;
}

} // namespace gpudesk

#include "moc_CalendarView.cpp"
