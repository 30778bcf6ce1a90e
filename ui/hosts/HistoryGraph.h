#pragma once

#include "core/watch/GpuHistory.h"

#include <QWidget>

namespace gpudesk {

/// One reading of a card over up to an hour, the newest at the right. Unknown readings and silences leave gaps.
class HistoryGraph : public QWidget
{
public:
    using Series = Reading GpuHistory::Sample::*;

    /// A bare line.
    explicit HistoryGraph(Series series);
    /// With a title and scales. Values are shown in `unit`, of which one is `unitSize` of theirs.
    HistoryGraph(Series series, QString title, QString unit, double unitSize = 1);

    /// The scale ends at `top`, or at the largest reading if that is larger. No line crosses over `longestSilence`.
    void setHistory(const GpuHistory &history, Instant now, const Reading &top, Seconds longestSilence);
    bool isEmpty() const { return !m_peak; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<QPolygonF> stretches(const QRectF &area) const;
    void paintScales(QPainter &painter, const QRectF &area) const;
    QString format(const Reading &value) const;

    Series m_series;
    QString m_title;
    QString m_unit;
    double m_unitSize = 1;

    QList<GpuHistory::Sample> m_samples;
    Instant m_now;
    Seconds m_span = GpuHistory::length;
    Reading m_peak;
    double m_top = 1;
    Seconds m_longestSilence{};
};

} // namespace gpudesk
