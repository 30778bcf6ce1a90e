#include "ui/calendar/CalendarView.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/calendar/CalendarPainter.h"
#include "ui/calendar/CalendarWording.h"
#include "ui/calendar/UseStrip.h"

#include <QFocusEvent>
#include <QScrollBar>

#include <algorithm>

namespace gpudesk {
namespace {

QString hintForDropping(const CalendarDrag &drag)
{
    if (drag.isCopy())
        return Tr::tr("Let go to book a copy, or press Esc.");
    return drag.original().id.isEmpty() ? Tr::tr("Let go to book it, or press Esc.")
                                        : Tr::tr("Let go to change it, or press Esc.");
}

} // namespace

CalendarView::CalendarView(LiveCalendar &calendar, const HostSource &hosts)
    : m_calendar(calendar), m_states(calendar, hosts)
{
    setObjectName("calendarView");
    setAccessibleName(Tr::tr("Bookings"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    verticalScrollBar()->setSingleStep(CalendarGrid::rowHeight);
    m_grid.scale = {{calendar.now(), calendar.now() + 24h}, calendar.lab().timeZone, CalendarGrid::labelWidth, 1};
    m_cursor.instant = calendar.now();

    connect(&calendar, &LiveCalendar::changed, this, &CalendarView::followCalendar);
    connect(&m_states, &CardStates::changed, this, &CalendarView::repaintAll);
    connect(&m_use, &MeasuredUse::changed, this, &CalendarView::repaintAll);
    connect(&m_forbidden, &ForbiddenTime::changed, viewport(), qOverload<>(&QWidget::update));
    connect(this, &CalendarView::shifted, &m_forbidden, &ForbiddenTime::catchUp);
    layOutRows();
}

QString CalendarView::describe(const Booking &booking) const
{
    return (describeInFull(booking, m_calendar.calendar(), m_grid.scale.zone) + '\n' + m_use.describe(booking))
        .trimmed();
}

void CalendarView::setPeriod(const Interval &period)
{
    m_grid.scale.period = period;
    m_calendar.cover(period);
    repaintAll();
    emit periodChanged();
    emit shifted();
}

void CalendarView::setFilter(const CalendarFilter &filter)
{
    m_filter = filter;
    m_foldedInFilter.clear();
    layOutRows();
    verticalScrollBar()->setValue(0);
}

void CalendarView::toggleFold(int row)
{
    if (m_drag || row < 0 || row > m_grid.lastRow())
        return;
    const QString key = m_grid.rows()[row].foldKey();
    while (row > 0 && m_grid.rows()[row - 1].foldKey() == key)
        --row;
    m_cursor.row = row;
    m_selected.reset();
    if (!folded().remove(key))
        folded().insert(key);
    layOutRows();
    announce();
    emit foldsChosen();
}

void CalendarView::setAllFolded(bool isFolded)
{
    folded().clear();
    for (const LabHost &host : isFolded ? m_calendar.lab().hosts : QList<LabHost>())
        folded() << (host.group.isEmpty() ? CalendarRow::hostKey(host.name) : CalendarRow::groupKey(host.group));
    layOutRows();
    emit foldsChosen();
}

void CalendarView::setFolds(const QSet<QString> &keys)
{
    m_folded = keys;
    layOutRows();
}

void CalendarView::reveal(const QString &host)
{
    if (const LabHost *known = m_calendar.lab().host(host)) {
        folded() -= {CalendarRow::hostKey(host), CalendarRow::groupKey(known->group)};
        layOutRows();
    }
    if (const QList<int> rows = m_grid.gpuRowsOf(host); !rows.isEmpty())
        scrollToRows(rows.first() - 1, rows.last());
}

void CalendarView::moveCursor(Spot spot)
{
    spot.row = std::max(0, std::min(spot.row, m_grid.lastRow()));
    m_cursor = spot;
    m_isSteeredByKeys = true;
    scrollToRows(spot.row, spot.row);
    scrollToInstant(spot.instant);
    if (m_drag) {
        dragTo(spot);
    } else {
        // One that is shorter than a step must be within reach too.
        const Interval cell{spot.instant, spot.instant + m_grid.scale.snapStep()};
        m_selected.reset();
        for (const Booking &booking : m_grid.bookingsIn(spot.row, m_calendar.calendar())) {
            if (booking.interval.overlaps(cell) && (!m_selected || booking.kind != Booking::Kind::Maintenance))
                m_selected = booking;
        }
    }
    announce();
}

void CalendarView::pointAt(Spot spot, const std::optional<Booking> &booking)
{
    m_cursor = {std::max(0, std::min(spot.row, m_grid.lastRow())), m_grid.scale.snapDown(spot.instant)};
    m_isSteeredByKeys = false;
    m_selected = booking;
    announce();
}

void CalendarView::select(const Booking &booking)
{
    m_selected = booking;
    if (const QList<int> rows = m_grid.rowsOf(booking); !rows.isEmpty()) {
        m_cursor = {rows.first(), std::max(booking.interval.start, m_grid.scale.period.start)};
        scrollToRows(rows.first(), rows.last());
    }
    announce();
}

std::optional<Booking> CalendarView::bookingAt(QPointF point) const
{
    const std::optional<CalendarDrag> grip = CalendarDrag::at(point, m_grid, m_calendar.calendar(), Instant::min());
    return grip && grip->kind() != CalendarDrag::Kind::Create ? std::optional(grip->original()) : std::nullopt;
}

void CalendarView::setOutline(const std::optional<Booking> &booking)
{
    m_outline = booking;
    viewport()->update();
}

void CalendarView::beginDrag(const CalendarDrag &drag)
{
    m_drag = drag;
    m_proposal.reset();
    m_forbidden.follow(drag);
    setOutline({});
}

void CalendarView::dragTo(Spot spot)
{
    if (!m_drag)
        return;
    m_cursor = spot;
    const Booking booking = m_drag->proposalAt(spot, m_grid, m_calendar.now());
    if (!m_proposal || m_proposal->booking != booking) {
        m_proposal = Proposal{booking, {}};
        m_isJudged = false;
    }
    viewport()->update();
}

const std::optional<Proposal> &CalendarView::proposal() const
{
    if (m_proposal && !std::exchange(m_isJudged, true))
        m_proposal->refusal = m_calendar.check(m_proposal->booking);
    return m_proposal;
}

void CalendarView::drop()
{
    const std::optional<CalendarDrag> drag = m_drag;
    const std::optional<Proposal> last = proposal();
    abortDrag();
    if (last && !drag->isWhereItBegan(last->booking))
        emit dropped(*drag, *last);
}

void CalendarView::abortDrag()
{
    m_drag.reset();
    m_proposal.reset();
    m_forbidden.follow({});
    viewport()->update();
}

void CalendarView::paintEvent(QPaintEvent * /*event*/)
{
    const CalendarScene scene{m_calendar.lab(), m_calendar.calendar(), m_grid, m_filter, m_states, m_use,
                              m_style,          m_calendar.now()};
    const QSize pixels = viewport()->size() * devicePixelRatio();
    if (std::exchange(m_isBackdropStale, false) || m_backdrop.size() != pixels) {
        if (m_backdrop.size() != pixels)
            m_backdrop = QPixmap(pixels);
        m_backdrop.setDevicePixelRatio(devicePixelRatio());
        QPainter painter(&m_backdrop);
        CalendarPainter(painter, scene).paint();
    }

    QPainter painter(viewport());
    painter.drawPixmap(0, 0, m_backdrop);
    if (m_grid.rows().isEmpty()) {
        m_style.plain.paint(painter, m_grid.cellOf(1, m_grid.scale.period).adjusted(12, 0, 0, 0),
                            m_filter.isActive() ? Tr::tr("Nothing matches. Clear the filter, or turn off Mine only.")
                                                : Tr::tr("The lab has no hosts. Add some in Set up the lab."),
                            scene.theme.muted);
    }
    paintOverlay(DragPainter(painter, scene));
}

void CalendarView::paintOverlay(DragPainter painter) const
{
    if (m_selected && !m_proposal)
        painter.paintSelection(*m_selected);
    if (m_outline)
        painter.paintOutline(*m_outline);
    if (!proposal()) {
        if (m_isSteeredByKeys && hasFocus() && !m_grid.rows().isEmpty())
            painter.paintCursor(m_cursor);
        return;
    }

    if (!m_proposal->booking.id.isEmpty())
        painter.paintVacated(m_drag->original());
    painter.paintShade(m_forbidden);
    painter.paintProposal(*m_proposal);
    const QString hint =
        m_isSteeredByKeys ? Tr::tr("Use the arrows, then press Enter, or Esc to abort.") : hintForDropping(*m_drag);
    painter.paintCallout(*m_proposal, m_cursor.instant, QString(cautionAbout(*m_proposal) + ' ' + hint).trimmed());
}

/// What speaks against a booking that is allowed.
QString CalendarView::cautionAbout(const Proposal &proposal) const
{
    if (proposal.refusal)
        return {};
    const Booking &booking = proposal.booking;
    return QString(m_calendar.rulesFor(booking).caution(booking) + ' ' + m_states.faultsOf(booking)).trimmed();
}

void CalendarView::showEvent(QShowEvent * /*event*/)
{
    repaintAll();
}

void CalendarView::resizeEvent(QResizeEvent * /*event*/)
{
    fitViewport();
}

void CalendarView::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    m_grid.scrolledBy = verticalScrollBar()->value();
    repaintAll();
    emit shifted();
}

void CalendarView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange) {
        m_style.followTheme();
        repaintAll();
    }
    QAbstractScrollArea::changeEvent(event);
}

void CalendarView::focusInEvent(QFocusEvent *event)
{
    m_isSteeredByKeys |= event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    viewport()->update();
}

void CalendarView::focusOutEvent(QFocusEvent * /*event*/)
{
    abortDrag();
}

void CalendarView::followCalendar()
{
    const Booking *selected = m_selected ? m_calendar.calendar().find(m_selected->id) : nullptr;
    m_selected = selected ? std::optional(*selected) : std::nullopt;
    m_outline.reset();
    m_isJudged = false;
    layOutRows();
}

void CalendarView::layOutRows()
{
    const Calendar &calendar = m_calendar.calendar();
    const Instant since = std::min(m_calendar.now(), m_grid.scale.period.start);
    m_grid.setRows(m_filter.hostsOf(m_calendar.lab(), calendar, since), calendar.gpus, folded());
    fitViewport();
}

void CalendarView::fitViewport()
{
    m_grid.scale.width = std::max(1, viewport()->width() - CalendarGrid::labelWidth);
    m_grid.height = viewport()->height();
    verticalScrollBar()->setRange(0, std::max(0, m_grid.contentHeight() - m_grid.height));
    verticalScrollBar()->setPageStep(m_grid.height - CalendarGrid::headerHeight);
    scrollContentsBy(0, 0);
}

void CalendarView::scrollToRows(int first, int last)
{
    const int above = static_cast<int>(m_grid.topOf(first)) - CalendarGrid::headerHeight;
    const int below = static_cast<int>(m_grid.topOf(last + 1)) - m_grid.height;
    verticalScrollBar()->setValue(m_grid.scrolledBy + std::min(above, std::max(below, 0)));
}

void CalendarView::scrollToInstant(Instant instant)
{
    const Interval &period = m_grid.scale.period;
    if (period.contains(instant))
        return;
    // Further than it must, so that what comes next is in view too.
    const Seconds margin = period.length() / 7;
    const Instant start = instant < period.start ? instant - margin : instant + margin - period.length();
    setPeriod({start, start + period.length()});
}

void CalendarView::repaintAll()
{
    if (isVisible())
        m_use.want(m_grid.scale.period, m_grid.scale.stepOfAtLeast(useStepWidth), m_calendar.now());
    m_isBackdropStale = true;
    viewport()->update();
}

/// Tells a screen reader what the cursor is on.
void CalendarView::announce()
{
    const Calendar &calendar = m_calendar.calendar();
    const QTimeZone &zone = m_grid.scale.zone;
    const CalendarRow row = m_grid.rows().value(m_cursor.row);
    if (proposal()) {
        setAccessibleDescription(
            joinDotted({m_proposal->booking.describe(calendar.gpus, zone),
                        m_proposal->refusal.value_or(Refusal()).toError().message, cautionAbout(*m_proposal)}));
    } else if (m_selected) {
        setAccessibleDescription(describe(*m_selected));
    } else if (m_grid.isGpuRow(m_cursor.row)) {
        setAccessibleDescription(joinDotted(
            {row.name, calendar.gpus.describe(row.name, {row.gpu.slot}), formatInstant(m_cursor.instant, zone),
             Tr::tr("not booked"), Tr::tr("now: %1").arg(stateTitle(m_states.of(row.name, row.gpu.slot).state))}));
    } else {
        setAccessibleDescription(joinDotted({row.name, row.note, row.folded ? Tr::tr("folded") : QString()}));
    }
    viewport()->update();
}

} // namespace gpudesk

#include "moc_CalendarView.cpp"
