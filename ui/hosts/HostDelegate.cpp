#include "ui/hosts/HostDelegate.h"

#include "core/base/Text.h"
#include "ui/hosts/HostFilter.h"
#include "ui/widgets/Painting.h"

namespace gpudesk {
namespace {

constexpr int hostHeight = 48;
constexpr int headingHeight = 30;
constexpr int markSide = 11;
constexpr int markPitch = 14;
constexpr int mostMarks = 8;

HostOverview overviewAt(const QModelIndex &index)
{
    return index.data(HostListModel::OverviewRole).value<HostOverview>();
}

QString headingAbove(const QModelIndex &index)
{
    const QString section = index.data(HostFilter::SectionRole).toString();
    return section == index.siblingAtRow(index.row() - 1).data(HostFilter::SectionRole).toString() ? QString()
                                                                                                   : section;
}

/// Hollow when free, solid when in use, half full when only booked, a triangle when used with no right to it, a cross
/// when faulty, and otherwise a dash.
void paintMark(QPainter &painter, const QRectF &box, GpuState state)
{
    const QColor color = Theme::current().colorOf(toneOf(state));
    if (state == GpuState::Unknown || state == GpuState::Closed || state == GpuState::Maintenance) {
        paintBox(painter, box.adjusted(0, 4, 0, -4), 1.5, Theme::current().outline);
        return;
    }
    if (state == GpuState::Faulty) {
        const QRectF cross = box.adjusted(1.5, 1.5, -1.5, -1.5);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(
            QList<QLineF>{{cross.topLeft(), cross.bottomRight()}, {cross.topRight(), cross.bottomLeft()}});
        return;
    }
    if (state == GpuState::Unbooked || state == GpuState::Intruded || state == GpuState::Overrun) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawPolygon(QPolygonF({box.bottomLeft(), {box.center().x(), box.top()}, box.bottomRight()}));
        return;
    }
    const bool isBusy = state == GpuState::InUse || state == GpuState::Yours;
    paintBox(painter, box.adjusted(0.6, 0.6, -0.6, -0.6), 2.5, isBusy ? QBrush(color) : Qt::NoBrush, QPen(color, 1.2));
    if (state == GpuState::BookedIdle)
        paintBox(painter, box.adjusted(0, box.height() / 2, 0, 0), 2, color);
}

/// Returns the width that they take at the right end of `line`.
double paintMarks(QPainter &painter, const QRectF &line, const HostOverview &overview)
{
    const auto count = static_cast<int>(overview.gpus.size());
    if (count > mostMarks) {
        const QString tally = overview.unknownGpus() == count
                                  ? unknownMark()
                                  : Tr::tr("%1 of %2 free").arg(overview.freeGpus()).arg(count);
        paintText(painter, line, tally, themeFont(12), Theme::current().muted, Qt::AlignRight);
        return mostMarks * markPitch;
    }
    for (int i = 0; i < count; ++i) {
        const QPointF corner(line.right() - markSide - (count - 1 - i) * markPitch, line.top() + 4);
        paintMark(painter, QRectF(corner, QSizeF(markSide, markSide)), overview.gpus[i].state);
    }
    return count * markPitch;
}

QString secondLine(const HostOverview &overview)
{
    const HostSnapshot &snapshot = overview.snapshot;
    const QString here = overview.host.isThisComputer() ? Tr::tr("This computer") : QString();
    const bool isClosed = std::ranges::count(overview.gpus, GpuState::Closed, &GpuStatus::state) > 0;
    return joinDotted(
        {here, isClosed ? stateTitle(GpuState::Closed) : QString(),
         snapshot.state == HostState::Ok ? QString() : stateTitle(snapshot.state),
         snapshot.relay ? Tr::tr("Via %1").arg(snapshot.relay->source) : QString(),
         overview.host.scheduler ? Tr::tr("%1 login node").arg(schedulerTitle(*overview.host.scheduler)) : QString(),
         overview.models()});
}

} // namespace

void HostDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const Theme &theme = Theme::current();
    const HostOverview overview = overviewAt(index);
    QRectF box = option.rect;
    painter->save();
    if (const QString heading = headingAbove(index); !heading.isEmpty()) {
        paintText(*painter, QRectF(box.left() + 10, box.top() + 4, box.width() - 20, headingHeight - 4),
                  heading.toUpper(), themeFont(10, QFont::DemiBold), theme.muted);
        box.setTop(box.top() + headingHeight);
    }
    if (option.state.testFlag(QStyle::State_Selected)) {
        const bool byKeyboard = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        paintBox(*painter, box.adjusted(0.5, 1.5, -0.5, -1.5), 6, theme.tint(theme.accent),
                 byKeyboard ? QPen(theme.accent) : Qt::NoPen);
    }

    const QRectF firstLine(box.left() + 12, box.top() + 6, box.width() - 24, 19);
    const double marksWidth = paintMarks(*painter, firstLine, overview);
    paintText(*painter, firstLine.adjusted(0, 0, -marksWidth - 4, 0), overview.host.name,
              themeFont(13, QFont::DemiBold), theme.text);
    paintText(*painter, firstLine.translated(0, 17), secondLine(overview), themeFont(11),
              theme.colorOf(toneOf(overview.snapshot.state)));
    painter->restore();
}

QSize HostDelegate::sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const
{
    return {0, hostHeight + (headingAbove(index).isEmpty() ? 0 : headingHeight)};
}

} // namespace gpudesk
