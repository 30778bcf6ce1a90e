#include "ui/widgets/Theme.h"

#include "core/base/Files.h"
#include "ui/widgets/WindowStyle.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>

#include <array>

namespace gpudesk {
namespace {

const Theme *currentTheme = nullptr;

QString bundledFontFamily()
{
    QString family;
    for (const QFileInfo &file : QDir(":/fonts").entryInfoList(QDir::Files, QDir::Name | QDir::Reversed))
        family = QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(file.filePath())).value(0);
    return family.isEmpty() ? QApplication::font().family() : family;
}

QString styleSheetOf(const Theme &theme)
{
    QHash<QString, QColor> colors{{"window", theme.window},   {"surface", theme.surface}, {"border", theme.border},
                                  {"outline", theme.outline}, {"text", theme.text},       {"muted", theme.muted},
                                  {"accent", theme.accent},   {"good", theme.good},       {"warning", theme.warning},
                                  {"bad", theme.bad}};
    for (const QString &name : colors.keys())
        colors.insert(name + "Tint", theme.tint(colors.value(name)));

    QString sheet = QString::fromUtf8(resource("style.qss"));
    for (const QString &name : colors.keys())
        sheet.replace(QRegularExpression('@' + name + "\\b"), colors.value(name).name());
    return sheet;
}

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.text, theme.surface, theme.surface, theme.outline, theme.border, theme.text, theme.bad,
                     theme.surface, theme.window);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, theme.muted);
    return palette;
}

} // namespace

const Theme &Theme::light()
{
    static const Theme theme{.window = 0xf4f6fa,
                             .surface = 0xffffff,
                             .border = 0xe4e7ee,
                             .outline = 0xd0d5df,
                             .text = 0x1c2333,
                             .muted = 0x626d82,
                             .accent = 0x2360e6,
                             .good = 0x0b7d53,
                             .warning = 0xa85208,
                             .bad = 0xc4242e};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme{.window = 0x12161f,
                             .surface = 0x1b212d,
                             .border = 0x2b3342,
                             .outline = 0x3d475a,
                             .text = 0xe7ebf3,
                             .muted = 0x99a4b8,
                             .accent = 0x6ea0ff,
                             .good = 0x45c996,
                             .warning = 0xf0ab4f,
                             .bad = 0xff7d82};
    return theme;
}

const Theme &Theme::current()
{
    return currentTheme ? *currentTheme : light();
}

void Theme::apply() const
{
    if (!std::exchange(currentTheme, this)) {
        QApplication::setStyle(new WindowStyle);
        QApplication::setFont(themeFont());
    }
    QApplication::setPalette(paletteOf(*this));
    qApp->setStyleSheet(styleSheetOf(*this));
}

QColor Theme::colorOf(Tone tone) const
{
    return std::array{muted, accent, good, warning, bad}.at(static_cast<size_t>(tone));
}

QColor Theme::tint(const QColor &color, float strength) const
{
    const auto mix = [strength](float under, float over) { return under + (over - under) * strength; };
    return QColor::fromRgbF(mix(surface.redF(), color.redF()), mix(surface.greenF(), color.greenF()),
                            mix(surface.blueF(), color.blueF()));
}

QColor Theme::colorOfPerson(const QString &name) const
{
    // Neither the accent's blue, which is the user's own, nor the red of a refusal.
    constexpr std::array hues{24, 42, 85, 150, 175, 265, 292, 325};
    return QColor::fromHsl(hues.at(qChecksum(name.toUtf8()) % hues.size()), 170, isDark() ? 160 : 105);
}

QIcon Theme::icon(const QString &name) const
{
    constexpr int side = 72; // Sharp at 18 points up to 400 %.
    QIcon result;
    for (const QIcon::State state : {QIcon::Off, QIcon::On}) {
        const QByteArray color = (state == QIcon::On ? accent : muted).name().toLatin1();
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(resource("icons/" + name + ".svg").replace("currentColor", color)).render(&painter);
        painter.end();
        result.addPixmap(pixmap, QIcon::Normal, state);
    }
    return result;
}

QFont themeFont(int pixelSize, QFont::Weight weight)
{
    static const QString family = bundledFontFamily();
    QFont font(family);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace gpudesk
