#include "ui/calendar/UseStrip.h"

#include "ui/widgets/Controls.h"

#include <QPainter>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// Closer than Qt's own patterns, which would put a single stroke into an hour.
QBrush unobservedHatching()
{
    constexpr int side = 4;
    QImage tile(side, side, QImage::Format_ARGB32_Premultiplied);
    tile.fill(Qt::transparent);
    for (int i = 0; i < side; ++i)
        tile.setPixelColor(i, side - 1 - i, Theme::current().muted);
    return tile;
}

class UseSample : public QWidget
{
public:
    explicit UseSample(const QList<int> &percents)
    {
        for (const int percent : percents)
            m_spans.append({{Instant(1h * m_spans.size()), Instant(1h * (m_spans.size() + 1))}, percent});
        setFixedSize(20, useStripHeight);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const TimeScale scale{{Instant(), m_spans.last().interval.end}, {}, 0, static_cast<double>(width())};
        paintUseStrip(painter, rect(), scale, m_spans, Theme::current().accent);
    }

private:
    QList<MeasuredUse::Span> m_spans;
};

} // namespace

void paintUseStrip(QPainter &painter, const QRect &strip, const TimeScale &scale, const QList<MeasuredUse::Span> &spans,
                   const QColor &color)
{
    const int foot = strip.bottom() + 1;
    const auto xOf = [&](Instant instant) {
        return static_cast<int>(std::round(std::clamp<double>(scale.xOf(instant), strip.left(), strip.right() + 1)));
    };
    QVarLengthArray<QRect, 256> marks;
    for (const MeasuredUse::Span &span : spans) {
        const int left = xOf(span.interval.start);
        const int width = xOf(span.interval.end) - left;
        if (width <= 0)
            continue;
        if (span.percent == UseTrace::unobserved) {
            painter.fillRect(QRect(left, strip.top(), width, strip.height()), unobservedHatching());
        } else if (span.percent == 0) {
            marks.append({left, foot - 1, width, 1});
        } else {
            const int height = 2 + ((strip.height() - 2) * span.percent + 50) / 100;
            marks.append({left, foot - height, std::max(1, width - 1), height});
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRects(marks.data(), static_cast<int>(marks.size()));
}

QWidget *makeUseLegend()
{
    auto *legend = new QWidget;
    legend->setObjectName("useLegend");
    QHBoxLayout *row = makeRow({new Label("caption", Tr::tr("Measured use:"))}, 5);
    const auto add = [row](const QList<int> &percents, const QString &name) {
        row->addSpacing(5);
        row->addWidget(new UseSample(percents));
        row->addWidget(new Label("caption", name));
    };
    add({60, 100, 40, 90, 80}, Tr::tr("at work"));
    add({0}, Tr::tr("idle"));
    add({UseTrace::unobserved}, Tr::tr("unobserved"));
    legend->setLayout(row);
    return legend;
}

} // namespace gpudesk
