#pragma once

#include "ui/widgets/Theme.h"

namespace gpudesk {

/// The typeface without its contextual shapes, which a PDF cannot map back to characters.
QFont chartFont(int pixelSize = 11, QFont::Weight weight = QFont::Normal);

/// Foreign text on one line, of a sane length, and with only characters that an SVG may hold.
QString drawable(const QString &text);
/// Of a text that may have several lines.
QSizeF sizeOfText(const QString &text, const QFont &font = chartFont());
/// Foreign text in lines that fit `width`, broken between words where that is possible.
QString wrapped(const QString &text, double width, const QFont &font = chartFont());
/// Foreign text on one line that fits `width`.
QString elided(const QString &text, double width, const QFont &font = chartFont());

} // namespace gpudesk
