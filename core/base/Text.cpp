#include "core/base/Text.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace gpudesk {
namespace {

int editDistance(QStringView from, QStringView to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const int replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString unknownMark()
{
    return QStringLiteral("–");
}

QString formatReading(std::optional<double> value, const QString &unit, int decimals)
{
    return value ? QLocale().toString(*value, 'f', decimals) + ' ' + unit : unknownMark();
}

QString formatMemory(std::optional<double> usedMib, std::optional<double> totalMib)
{
    if (!usedMib && !totalMib)
        return unknownMark();
    const auto gib = [](std::optional<double> mib) {
        return mib ? QLocale().toString(*mib / 1024, 'f', 1) : unknownMark();
    };
    return QString("%1 / %2 GiB").arg(gib(usedMib), gib(totalMib));
}

QString formatFigure(double value, const QLocale &locale)
{
    if (!(value > 0) || std::isinf(value))
        return locale.toString(value);
    const double rounded = QString::number(value, 'g', 3).toDouble();
    return locale.toString(rounded, 'f', std::max(0, 2 - static_cast<int>(std::floor(std::log10(rounded)))));
}

QString formatSeconds(std::optional<double> seconds, const QLocale &locale)
{
    if (!seconds)
        return unknownMark();
    if (*seconds >= 1)
        return formatFigure(*seconds, locale) + " s";
    return *seconds >= 1e-3 ? formatFigure(*seconds * 1e3, locale) + " ms"
                            : formatFigure(*seconds * 1e6, locale) + " µs";
}

QString formatRanges(const QList<int> &numbers)
{
    QStringList ranges;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        ranges << (first == last ? QString::number(numbers[first])
                                 : QString("%1–%2").arg(numbers[first]).arg(numbers[last]));
    }
    return ranges.join(", ");
}

QString joinDotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString printable(const QString &text)
{
    QString result = text;
    for (QChar &character : result) {
        // These are all of QChar::Other_Control, which is slow to look up for each character of a long report.
        if (character < u' ' || (character >= u'\x7f' && character <= u'\x9f'))
            character = ' ';
    }
    return result;
}

QString nearestWord(const QString &word, const QStringList &candidates)
{
    const QString wanted = word.left(100).toLower(); // Nothing longer is a slip of the finger.
    const auto nearest = std::ranges::min_element(
        candidates, {}, [&](const QString &candidate) { return editDistance(wanted, candidate.toLower()); });
    return nearest == candidates.end() ? QString() : *nearest;
}

bool isSlipFor(const QString &typed, const QString &meant)
{
    return editDistance(typed.left(100).toLower(), meant.toLower()) <= std::min<qsizetype>(2, (meant.size() - 1) / 2);
}

} // namespace gpudesk
