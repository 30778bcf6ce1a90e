#pragma once

#include "ui/calendar/DragPainter.h"

#include <QAbstractScrollArea>

namespace gpudesk {

/// The timeline of bookings: what is shown, where the cursor is, and what is being dragged. CalendarMouse and
/// CalendarKeys steer it through the same calls. It asks for changes, and makes none.
class CalendarView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    CalendarView(LiveCalendar &calendar, const HostSource &hosts);

    const LiveCalendar &calendar() const { return m_calendar; }
    const CalendarGrid &grid() const { return m_grid; }
    const CardStates &states() const { return m_states; }
    MeasuredUse &measuredUse() { return m_use; }
    /// All about a booking, in lines of plain text.
    QString describe(const Booking &booking) const;

    void setPeriod(const Interval &period);
    void setFilter(const CalendarFilter &filter);
    /// Folds or unfolds what the row belongs to.
    void toggleFold(int row);
    void setAllFolded(bool isFolded);
    /// By CalendarRow::foldKey(). A filter has folds of its own, which these leave alone.
    const QSet<QString> &folds() const { return m_folded; }
    void setFolds(const QSet<QString> &keys);
    /// Unfolds the host's rows, and scrolls to them.
    void reveal(const QString &host);

    Spot cursorSpot() const { return m_cursor; }
    /// Scrolls there, and takes the drag along, or else selects what lies there.
    void moveCursor(Spot spot);
    /// From a click, which hides the cursor until a key is pressed again.
    void pointAt(Spot spot, const std::optional<Booking> &booking);
    const std::optional<Booking> &selected() const { return m_selected; }
    /// Also scrolls to it.
    void select(const Booking &booking);
    std::optional<Booking> bookingAt(QPointF point) const;
    /// Draws a booking that is not there yet, until the calendar changes or a drag begins.
    void setOutline(const std::optional<Booking> &booking);

    void beginDrag(const CalendarDrag &drag);
    void dragTo(Spot spot);
    void drop();
    void abortDrag();
    const std::optional<CalendarDrag> &drag() const { return m_drag; }
    /// Set once a drag has got somewhere. The rules are asked here, so once a frame however often it has moved.
    const std::optional<Proposal> &proposal() const;
    const ForbiddenTime &forbiddenTime() const { return m_forbidden; }

signals:
    /// The period, the rows or the scroll position: other things are under the pointer now.
    void shifted();
    void periodChanged();
    /// By toggleFold() or setAllFolded().
    void foldsChosen();
    /// A drag has ended on a change, whether or not the rules allow it.
    void dropped(const gpudesk::CalendarDrag &drag, const gpudesk::Proposal &proposal);
    /// Also for a new one.
    void editRequested(const gpudesk::Booking &booking);
    void giveUpRequested(const gpudesk::Booking &booking);

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void changeEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void followCalendar();
    void layOutRows();
    void fitViewport();
    void scrollToRows(int first, int last);
    void scrollToInstant(Instant instant);
    void repaintAll();
    void paintOverlay(DragPainter painter) const;
    QString cautionAbout(const Proposal &proposal) const;
    void announce();
    QSet<QString> &folded() { return m_filter.isActive() ? m_foldedInFilter : m_folded; }

    LiveCalendar &m_calendar;
    CalendarGrid m_grid;
    CalendarFilter m_filter;
    QSet<QString> m_folded;
    QSet<QString> m_foldedInFilter; ///< A filter starts with all that it finds in view.
    CardStates m_states;
    MeasuredUse m_use;

    Spot m_cursor;
    bool m_isSteeredByKeys = false;
    std::optional<Booking> m_selected;
    std::optional<Booking> m_outline;
    std::optional<CalendarDrag> m_drag;
    mutable std::optional<Proposal> m_proposal;
    mutable bool m_isJudged = false;
    ForbiddenTime m_forbidden{m_calendar, m_grid};

    CalendarStyle m_style;
    QPixmap m_backdrop; ///< What CalendarPainter has painted, which most frames of a drag leave as it is.
    bool m_isBackdropStale = true;
};

} // namespace gpudesk
