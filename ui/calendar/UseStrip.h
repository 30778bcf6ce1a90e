#pragma once

#include "ui/calendar/MeasuredUse.h"
#include "ui/calendar/TimeScale.h"

#include <QWidget>

namespace gpudesk {

inline constexpr int useStripHeight = 7;
/// The least width of a step of measured use, in pixels.
inline constexpr double useStepWidth = 3;

/// Paints measured use within `strip`: columns for work, a flat line for idle time, grey hatching for unobserved time.
void paintUseStrip(QPainter &painter, const QRect &strip, const TimeScale &scale, const QList<MeasuredUse::Span> &spans,
                   const QColor &color);

/// A sample of each of the three, with its name.
QWidget *makeUseLegend();

} // namespace gpudesk
