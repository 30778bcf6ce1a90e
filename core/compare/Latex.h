#pragma once

#include "core/compare/Tables.h"

namespace gpudesk {

/// Any text as LaTeX that prints it. A character that LaTeX's own fonts lack becomes its number: "[U+4E2D]".
QString latexText(const QString &text);

/// A file to \input, which needs no package, and which compiles by itself too. A long table goes on over several pages.
QByteArray tablesToLatex(const QList<Table> &tables);

} // namespace gpudesk
