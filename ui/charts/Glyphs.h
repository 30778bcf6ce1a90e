#pragma once

#include <QLineF>
#include <QPainterPath>

/// The small shapes of a plot, as plain paths: a pattern brush would become a picture in an SVG or a PDF.
namespace gpudesk::glyph {

/// Around the origin. Neighbouring indexes give different shapes, so that series stay apart without their colours.
QPainterPath marker(qsizetype index);
QPainterPath cross();
QPainterPath ring();

QPainterPath lines(const QList<QLineF> &strokes);
/// A line with a short bar across each end.
QPainterPath whisker(const QLineF &line);
/// Slanted lines that fill `box`.
QPainterPath hatching(const QRectF &box);

} // namespace gpudesk::glyph
