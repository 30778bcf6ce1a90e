#include "ui/charts/CompareCharts.h"

#include "core/base/Tr.h"
#include "core/bench/Comparison.h"
#include "core/compare/Tables.h"
#include "ui/charts/Figures.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// A whole run at one size has 48, which fill a page.
constexpr int mostMatchupBars = 56;

Bars::Series seriesOfVerdict(Judgement verdict)
{
    switch (verdict) {
    case Judgement::Faster:
        return {Tr::tr("A is faster"), ink::blue};
    case Judgement::Slower:
        return {Tr::tr("A is slower"), ink::vermilion};
    case Judgement::WithinNoise:
        return {Tr::tr("Within noise"), ink::grey};
    default:
        return {Tr::tr("Not judged"), ink::purple};
    }
}

Bars::Bar barOfRow(const Matchup::Row &row)
{
    Bars::Bar bar{seriesOfVerdict(row.verdict), std::nullopt, titleOf(row.verdict)};
    if (row.ratio) {
        bar.value = row.ratio->value;
        bar.text = formatTimes(bar.value) + ", " + bar.text;
    }
    bar.text += " · " + describeVersions(row);
    if (row.isJudged())
        bar.spread = Spread{*bar.value / (1 + row.ratio->noise), *bar.value * (1 + row.ratio->noise)};
    else
        bar.tone = row.verdict == Judgement::Failed ? Tone::Bad : Tone::Warning;
    bar.isDisturbed = row.verdict == Judgement::Disturbed;
    const auto rate = [](const std::optional<BenchResult> &result) {
        return result.value_or(BenchResult()).rateTitle();
    };
    bar.toolTip = Tr::tr("%1\nA: %2\nB: %3\n%4")
                      .arg(describeVersions(row), rate(row.first), rate(row.second), row.note)
                      .trimmed();
    return bar;
}

/// A failure stays, at whatever size.
QList<Matchup::Row> largestRowsOf(QList<Matchup::Row> rows)
{
    QHash<QString, double> largest;
    const auto laneOf = [](const Matchup::Row &row) {
        return row.problem().workloadTitle() + (row.problem().onGpu ? " GPU" : "");
    };
    for (const Matchup::Row &row : std::as_const(rows))
        largest[laneOf(row)] = std::max(largest[laneOf(row)], row.problem().extent());
    rows.removeIf([&](const Matchup::Row &row) {
        return row.verdict != Judgement::Failed && row.problem().extent() < largest[laneOf(row)];
    });
    return rows;
}

void addCaptions(QList<Chart::Caption> &captions, const QStringList &texts, std::optional<Tone> tone)
{
    for (const QString &text : texts)
        captions.append({text, tone});
}

} // namespace

Chart chartOf(const Matchup &matchup)
{
    QList<Matchup::Row> paired = matchup.rows;
    paired.removeIf([](const Matchup::Row &row) { return row.verdict == Judgement::Unmatched; });
    const QList<Matchup::Row> rows = paired.size() > mostMatchupBars ? largestRowsOf(paired) : paired;

    Bars bars{Tr::tr("Speed of A over that of B, kernel only"), Bars::Scale::Speedup, {}, Tr::tr("Noise")};
    for (const Matchup::Row &row : rows) {
        const QString title = row.problem().workloadTitle();
        const QString sizes = describeSizes(row);
        if (bars.groups.isEmpty() || bars.groups.last().title != title || bars.groups.last().subtitle != sizes)
            bars.groups.append({title, sizes, {}});
        bars.groups.last().bars << barOfRow(row);
    }

    Chart chart{matchup.title(), bars};
    addCaptions(chart.captions, matchup.legend(), std::nullopt);
    addCaptions(chart.captions, matchup.caveats(), Tone::Warning);
    chart.notes.append({Tr::tr("Where the noise reaches 1×, the two cannot be told apart."), Tone::Neutral});
    if (rows.size() < paired.size())
        chart.notes.append({Tr::tr("Only each workload's largest size is drawn."), Tone::Neutral});
    chart.whyEmpty =
        Tr::tr("A and B have no workload in common on the same kind of device. Choose a device of each, or "
               "other runs.");
    return chart;
}

Chart chartOf(const Ranking &ranking)
{
    const Table table = tableOf(ranking);
    const Bars::Series own{Tr::tr("Measured"), ink::blue};
    const Bars::Series borrowed{Tr::tr("From a card of the same model"), ink::sky};
    Bars bars{Tr::tr("%1, kernel only").arg(ranking.unit), Bars::Scale::Linear, {}};
    int unranked = 0;
    for (const Standing &each : ranking.standings) {
        if (!each.result) {
            ++unranked;
            continue;
        }
        const QString text = (each.isBorrowed ? Tr::tr("%1, borrowed") : "%1").arg(each.result->rateTitle());
        const Bars::Bar bar = barOf(*each.result, each.isBorrowed ? borrowed : own, *each.rate(), text);
        bars.groups.append({QString("%1. %2").arg(each.place).arg(each.title()), shortGpuName(each.card.name), {bar}});
    }

    Chart chart{table.title, bars};
    addCaptions(chart.captions, table.notes, Tone::Neutral);
    if (unranked > 0)
        chart.notes.append({Tr::tr("Cards without a figure, not drawn: %1.").arg(unranked), Tone::Neutral});
    return chart;
}

} // namespace gpudesk
