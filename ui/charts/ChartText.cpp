#include "ui/charts/ChartText.h"

#include "core/base/Text.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <cmath>

namespace gpudesk {
namespace {

/// Far more than any name or reason needs. A text from a file could otherwise make a page of any height.
constexpr qsizetype mostCharacters = 1500;

} // namespace

QFont chartFont(int pixelSize, QFont::Weight weight)
{
    QFont font = themeFont(pixelSize, weight);
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

QString drawable(const QString &text)
{
    QString plain = printable(text.size() > mostCharacters ? text.left(mostCharacters) + "…" : text);
    return plain.replace(QChar(0xfffe), ' ').replace(QChar(0xffff), ' ');
}

QSizeF sizeOfText(const QString &text, const QFont &font)
{
    if (text.isEmpty())
        return {0, 0};
    const QFontMetricsF metrics(font);
    QSizeF size(0, 0);
    for (const QString &line : text.split('\n'))
        size = {std::max(size.width(), metrics.horizontalAdvance(line)), size.height() + std::ceil(metrics.height())};
    return size;
}

QString wrapped(const QString &text, double width, const QFont &font)
{
    const QString plain = drawable(text);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(plain, font);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << plain.mid(line.textStart(), line.textLength());
    }
    layout.endLayout();
    return lines.join('\n');
}

QString elided(const QString &text, double width, const QFont &font)
{
    return QFontMetricsF(font).elidedText(drawable(text), Qt::ElideRight, width);
}

} // namespace gpudesk
