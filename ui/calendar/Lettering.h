#pragma once

#include <QCache>
#include <QPainter>
#include <QStaticText>

namespace gpudesk {

/// Paints as paintText() does, in one font, and remembers what it has laid out and drawn. Doing either for a screenful
/// of labels takes much of the time that a frame of a drag may.
class Lettering
{
public:
    explicit Lettering(const QFont &font) : m_font(font) {}

    double widthOf(const QString &text) { return laidOut(text).size().width(); }
    void paint(QPainter &painter, const QRectF &box, const QString &text, const QColor &color,
               Qt::Alignment alignment = Qt::AlignLeft);

private:
    static constexpr int unlimited = -1;
    /// Many screenfuls.
    static constexpr qsizetype mostRemembered = 2000;
    static constexpr qsizetype mostPixels = 4 << 20;

    QStaticText laidOut(const QString &text, int room = unlimited);
    QPixmap drawn(const QStaticText &line, const QColor &color, double pixelRatio);

    QFont m_font;
    QCache<std::pair<QString, int>, QStaticText> m_known{mostRemembered};
    QCache<std::pair<QString, QRgb>, QPixmap> m_drawn{mostPixels};
};

} // namespace gpudesk
