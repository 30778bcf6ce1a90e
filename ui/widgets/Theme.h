#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace gpudesk {

/// What a colour means. A word or a shape always says the same.
enum class Tone { Neutral, Info, Good, Warning, Bad };

/// The colours of the window. Controls get them through the style sheet; painted widgets read current().
struct Theme
{
    QColor window;
    QColor surface;
    QColor border;
    QColor outline;
    QColor text;
    QColor muted;
    QColor accent;
    QColor good;
    QColor warning;
    QColor bad;

    static const Theme &light();
    static const Theme &dark();
    static const Theme &current();

    /// Makes this the current theme of the application. Widgets hear of it as a palette change.
    void apply() const;

    bool isDark() const { return surface.lightness() < text.lightness(); }
    QColor colorOf(Tone tone) const;
    /// A wash of `color` over the surface, for backgrounds.
    QColor tint(const QColor &color, float strength = 0.12F) const;
    /// The same for a person everywhere and every time.
    QColor colorOfPerson(const QString &name) const;
    /// In the text's colour, and in the accent when its button is checked.
    QIcon icon(const QString &name) const;
};

/// The bundled typeface, or the system's where the build had none.
QFont themeFont(int pixelSize = 13, QFont::Weight weight = QFont::Normal);

} // namespace gpudesk
