#pragma once

#include <QLocale>
#include <QStringList>

#include <optional>

namespace gpudesk {

/// What stands in for a reading that is not known. Unknown is never shown as zero.
QString unknownMark();

/// "77 °C" for 77, 0 and "°C".
QString formatReading(std::optional<double> value, const QString &unit, int decimals = 0);
/// "19.4 / 24 GiB"
QString formatMemory(std::optional<double> usedMib, std::optional<double> totalMib);
/// Three significant digits, never with an exponent: "0.0123", "9.61", "51,400".
QString formatFigure(double value, const QLocale &locale = {});
/// "79.1 ms"
QString formatSeconds(std::optional<double> seconds, const QLocale &locale = {});
/// "0–2, 5" for ascending numbers.
QString formatRanges(const QList<int> &numbers);

/// Joins the parts that are not empty with a middle dot.
QString joinDotted(QStringList parts);
/// Foreign text on one line, without the control characters that could steer a terminal.
QString printable(const QString &text);
/// The candidate that is the fewest edits away from `word`.
QString nearestWord(const QString &word, const QStringList &candidates);
/// Whether `typed` is within two edits of `meant`, or fewer where that is short.
bool isSlipFor(const QString &typed, const QString &meant);

} // namespace gpudesk
