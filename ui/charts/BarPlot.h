#pragma once

#include "ui/charts/Plot.h"

namespace gpudesk {

/// Draws Bars in rows of one height: one for each bar, or each group of Shares, and an empty one between groups.
class BarPlot final : public Plot
{
public:
    BarPlot(const Chart &chart, const Theme &theme, double width, const QRectF &zoom);

    double leastWidth() const override;
    QList<QRectF> groupAreas() const override;

private:
    /// A bar, and the values between which it lies.
    struct Piece
    {
        Bars::Bar bar;
        double from;
        double to;
        std::optional<Spread> spread;
    };

    struct Row
    {
        int index;
        QList<Piece> pieces{};
        double end = 0; ///< The value after which its text stands.
        QString text{};
        std::optional<Tone> tone{};
    };

    struct GroupLabel
    {
        QString title;
        QString subtitle;
        double middleRow;
        double rows; ///< With half of the empty one on either side.
    };

    double leastAreaHeight() const override;
    double bestAreaHeight() const override;
    QRectF addSeriesIn(const QRectF &room) override;
    void annotate() override;

    double base() const { return m_bars.scale == Bars::Scale::Speedup ? 1 : 0; }
    void addGroup(const Bars::Group &group);
    Row rowOf(const QList<Bars::Bar> &bars, int index) const;
    Ruler makeRuler() const;
    QList<Key> makeKeys();
    Key makeHatchedKey(const QString &title, const QColor &color);
    double areaWidth() const;
    void addBars(double rowHeight);
    void annotateRow(const Row &row);
    double yOfRow(double row) const;
    double xWithin(double value) const;

    Bars m_bars;
    double m_lowestRow;
    QList<Row> m_rows;
    QList<GroupLabel> m_labels;
    int m_rowCount = 0;
    double m_labelsWidth = 0;
    Ruler m_ruler;
    double m_barHeight = 0;
};

} // namespace gpudesk
