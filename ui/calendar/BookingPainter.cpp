#include "ui/calendar/BookingPainter.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/calendar/CalendarWording.h"
#include "ui/calendar/UseStrip.h"
#include "ui/widgets/Painting.h"

namespace gpudesk {
namespace {

constexpr double barRadius = BarStencils::radius;
constexpr int iconSide = 12;

} // namespace

void BookingPainter::paint(const Booking &booking)
{
    const bool isFaded = filter.isActive() && !filter.matches(booking, *lab.host(booking.host), calendar);
    m_painter.setOpacity(isFaded ? 0.3 : 1);
    for (const QRectF &box : grid.boxesOf(booking)) {
        if (!box.intersects(grid.timeArea()))
            continue;
        if (booking.kind == Booking::Kind::Maintenance)
            paintMaintenance(booking, box);
        else
            paintBar(booking, box);
    }
    m_painter.setOpacity(1);
}

void BookingPainter::paintBar(const Booking &booking, const QRectF &box)
{
    const bool isMine = booking.isFor(calendar.caller);
    const QColor color = booking.user == calendar.caller.name ? theme.accent : theme.colorOfPerson(booking.user);
    // The now line shows through, but does not cross out the text.
    style.bars.paint(m_painter, box, translucent(theme.tint(color, 0.22F), 0.85F), color);

    QRectF room = captionRoomIn(box);
    if (use.covers(booking) && grid.isGpuRow(grid.rowAt(box.top()))) {
        paintUse(booking, box, color);
        room.setHeight(room.height() - useStripHeight);
    }
    if (isMine) {
        paintBox(m_painter, QRectF(room.left() - 6, box.top(), std::min(6.0, box.width()), box.height()), 3, color);
        room.adjust(4, 0, 0, 0);
    }
    for (const QIcon &icon : iconsOf(booking)) {
        // A lesson is a sliver of a week, and gives up its margins for the icon.
        const double left = std::min(room.left(), box.center().x() - iconSide / 2.0);
        if (left < room.left() - 6 || left + iconSide > box.right() || room.width() < 0)
            return;
        icon.paint(&m_painter, QRectF(left, room.top(), iconSide, room.height()).toRect());
        room.adjust(iconSide + 3, 0, 0, 0);
    }
    style.smallStrong.paint(m_painter, room, captionOf(booking),
                            booking.interval.end <= now ? theme.muted : theme.text);
}

/// At the foot of each card's row.
void BookingPainter::paintUse(const Booking &booking, const QRectF &box, const QColor &color)
{
    const QRect inner = box.toAlignedRect().adjusted(2, 0, -2, 0);
    for (int row = grid.rowAt(box.top()); row <= grid.rowAt(box.bottom()) && inner.width() > 0; ++row) {
        const int foot = static_cast<int>(grid.topOf(row + 1)) - 4;
        paintUseStrip(m_painter, {inner.left(), foot - useStripHeight, inner.width(), useStripHeight}, grid.scale,
                      use.spansOf(booking, grid.rows()[row].gpu.slot), color);
    }
}

/// What it hits shows between the strokes.
void BookingPainter::paintMaintenance(const Booking &booking, const QRectF &box)
{
    paintBox(m_painter, box, barRadius, translucent(theme.muted, 0.12F));
    paintBox(m_painter, box, barRadius, QBrush(translucent(theme.muted, 0.55F), Qt::BDiagPattern), theme.muted);

    const QString caption = captionOf(booking);
    const QRectF room = captionRoomIn(box);
    const double width = std::min(room.width(), style.smallStrong.widthOf(caption));
    if (width < 2 * iconSide)
        return;
    paintBox(m_painter, QRectF(room.left() - 3, room.top() + 3, width + 6, room.height() - 6), 3, theme.surface);
    style.smallStrong.paint(m_painter, room, caption, theme.text);
}

/// The caption stays in view while any of the bar is.
QRectF BookingPainter::captionRoomIn(const QRectF &box) const
{
    constexpr double height = CalendarGrid::rowHeight - 5;
    const QRectF visible = box.intersected(grid.timeArea());
    return {visible.left() + 6, std::min(visible.top(), box.bottom() - height), visible.width() - 9, height};
}

QList<QIcon> BookingPainter::iconsOf(const Booking &booking) const
{
    QList<QIcon> icons;
    if (booking.kind == Booking::Kind::Class)
        icons << style.classIcon;
    else if (!booking.series.isEmpty())
        icons << style.seriesIcon;
    if (!booking.coHolders.isEmpty())
        icons << style.sharedIcon;
    return icons;
}

QString BookingPainter::captionOf(const Booking &booking) const
{
    const QString &me = calendar.caller.name;
    QString who = kindWord(booking.kind);
    if (booking.kind == Booking::Kind::Class && booking.isFor(calendar.caller))
        who = Tr::tr("Your class");
    else if (who.isEmpty() && booking.coHolders.contains(me))
        who = Tr::tr("%1 and you").arg(booking.user);
    else if (who.isEmpty())
        who = booking.user == me ? Tr::tr("You") : booking.user;
    // A summary's bar may stand for many hosts.
    const bool hasOwnRows = !grid.gpuRowsOf(booking.host).isEmpty();
    return joinDotted({who, hasOwnRows ? states.remarkOn(booking) : QString(), booking.title});
}

} // namespace gpudesk
