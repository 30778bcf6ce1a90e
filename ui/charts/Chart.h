#pragma once

#include "core/bench/Version.h"
#include "ui/widgets/Theme.h"

#include <optional>
#include <variant>

/// What charts show, as plain values, apart from how they are drawn. All text is plain text.
namespace gpudesk {

/// Okabe and Ito's palette, which stays apart under every common colour blindness, on white and on dark.
namespace ink {
constexpr QRgb blue = 0x0072b2;
constexpr QRgb sky = 0x56b4e9;
constexpr QRgb vermilion = 0xd55e00;
constexpr QRgb orange = 0xe69f00;
constexpr QRgb green = 0x009e73;
constexpr QRgb purple = 0xcc79a7;
constexpr QRgb grey = 0x8a93a5;

/// For series that have no colour of their own. It repeats after seven.
QColor at(qsizetype index);
} // namespace ink

/// Where the middle half of the samples lies. It is drawn as a whisker.
struct Spread
{
    double low = 0;
    double high = 0;
};

/// Horizontal bars, each with its text beside it. All lists go from the top down.
struct Bars
{
    enum class Scale {
        Speedup, ///< Logarithmic, with bars that grow from 1×: to the right when faster, to the left when slower.
        Percent,
        Shares,  ///< Percent, with a group's bars end to end and their texts after the last.
        Linear,  ///< From zero.
        Stacked, ///< From zero, and end to end as Shares are.
    };

    struct Series
    {
        QString title; ///< Without one, it is not in the legend.
        QColor color;
        bool isHatched = false;

        bool operator==(const Series &) const = default;
    };

    struct Bar
    {
        Series series;
        std::optional<double> value; ///< Without one, only the text is drawn.
        QString text;
        std::optional<Tone> tone{};
        std::optional<Spread> spread{};
        QString toolTip{};
        bool isDisturbed = false; ///< It is drawn hatched.
    };

    struct Group
    {
        QString title;
        QString subtitle;
        QList<Bar> bars;
        std::optional<Version> problem{}; ///< That a click on it chooses.
    };

    QString axisTitle;
    Scale scale = Scale::Speedup;
    QList<Group> groups;
    QString spreadTitle{}; ///< For the legend, where whiskers show something other than the samples.

    /// Each once, in the order in which they stand within the groups.
    QList<Series> series() const;
};

/// Lines and points over two axes.
struct Lines
{
    struct Axis
    {
        enum class Scale { Linear, Log };
        enum class Unit {
            Number,
            Count, ///< Whole numbers.
            Times,
            Percent,
            Duration, ///< In seconds.
            Date,     ///< In seconds since 1970, on the clock that is to be shown.
        };

        QString title;
        Scale scale = Scale::Linear;
        Unit unit = Unit::Number;
    };

    struct Point
    {
        double x = 0;
        double y = 0;
        QString toolTip{};
        std::optional<Spread> spread{}; ///< Of `y`.
        QString label{};                ///< Drawn nearby.
        bool isDisturbed = false;       ///< It is drawn hollow.
    };

    struct Series
    {
        enum class Style {
            Solid,  ///< A marker on each point, in a shape of the series' own.
            Dashed, ///< Likewise.
            Points, ///< The markers alone.
            Curve,  ///< No markers: for what is calculated rather than measured.
            Guide,  ///< Likewise, thin and dotted.
        };

        QString title; ///< Without one, it is not in the legend.
        QColor color;
        Style style = Style::Solid;
        QList<Point> points{};
    };

    /// A ring with a text beside it, or without a `y` a cross at the foot, for a result that is missing there.
    struct Mark
    {
        double x = 0;
        std::optional<double> y;
        QString text;
        QString toolTip{};
    };

    Axis x;
    Axis y;
    QList<Series> series{};
    QList<Mark> marks{};
};

struct Chart
{
    /// A paragraph. Without a tone it is in the colour of text, and Neutral is muted.
    struct Caption
    {
        QString text;
        std::optional<Tone> tone{};
    };

    QString title;
    std::variant<Bars, Lines> plot;
    /// What an image says under its title so as to stand alone, and a screen knows already: devices, date, baseline.
    QList<Caption> captions{};
    /// Below the plot, on a screen too: how to read it, and what is missing from it.
    QList<Caption> notes{};
    /// What is said instead if there is nothing to draw: why, and what to run.
    QString whyEmpty{};

    bool isEmpty() const;
};

} // namespace gpudesk
