#pragma once

#include "ui/charts/ChartText.h"
#include "ui/charts/Ruler.h"

#include <QChart>
#include <QGraphicsItem>

#include <memory>

namespace gpudesk {

/**
 * A chart's legend, plot and notes, drawn once, at one size and zoom. Whatever changes, a new one is made.
 *
 * Qt Charts draws the series. The text and the ticks are ours, since Qt would render text as HTML, and cut or hide
 * what it has no room for.
 */
class Plot : public QChart
{
public:
    static constexpr double labelGap = 6;

    /// `zoom` is the part to show, in shares of each axis. Bars are zoomed along their length only.
    static std::unique_ptr<Plot> make(const Chart &chart, const Theme &theme, double width,
                                      const QRectF &zoom = {0, 0, 1, 1});

    /// Below which a text is cut short.
    virtual double leastWidth() const = 0;
    /// At which no label touches another, and at which it looks best.
    double leastHeight() const { return m_headHeight + leastAreaHeight() + footHeight(); }
    double bestHeight() const { return m_headHeight + bestAreaHeight() + footHeight(); }

    /// Once, in a scene.
    void draw(double height);
    /// Where each group of bars was drawn, with its label, from the top down.
    virtual QList<QRectF> groupAreas() const { return {}; }

protected:
    /// An entry of the legend. Its sample is drawn around the origin.
    struct Key
    {
        QString title;
        QList<QGraphicsItem *> sample;
    };

    Plot(const Chart &chart, const QString &xTitle, const Theme &theme, double width);

    virtual double leastAreaHeight() const = 0;
    virtual double bestAreaHeight() const = 0;
    /// Adds the series and their axes, and says which part of `room` they are to fill.
    virtual QRectF addSeriesIn(const QRectF &room) = 0;
    /// Adds what stands on and around plotArea().
    virtual void annotate() = 0;

    const Theme &theme() const { return m_theme; }
    double width() const { return m_width; }
    double xOf(const Ruler &ruler, double value) const;

    void addLegend(const QList<Key> &keys);
    Key makeSpreadKey(const QLineF &whisker, const QString &title = {});
    /// A line of text between the legend and the plot.
    void addHeading(const QString &text);
    /// For all the series that are there.
    void addAxisOf(const Ruler &ruler, Qt::Alignment side);
    void addXTicks(const Ruler &ruler);
    /// Before the heights are asked for.
    void repeatXTicksAbove();
    void addGridLine(const QLineF &line);

    /// `alignment` says which of the text's sides or corners lies at `anchor`.
    QGraphicsItem *addText(const QString &text, const QColor &color, const QPointF &anchor,
                           Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop, const QFont &font = chartFont());
    QGraphicsItem *addShape(const QPainterPath &path, const QPen &pen, const QBrush &brush = Qt::NoBrush);
    void addToolTip(const QRectF &area, const QString &text);

private:
    double footHeight() const;
    void addFoot();

    const Theme &m_theme;
    double m_width;
    double m_headHeight = 0;
    std::optional<double> m_upperTicksTop;
    QString m_xTitle;
    QList<Chart::Caption> m_notes;
};

QColor colorOf(const Theme &theme, std::optional<Tone> tone);

} // namespace gpudesk
