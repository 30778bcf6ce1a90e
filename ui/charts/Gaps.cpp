#include "ui/charts/Gaps.h"

#include "core/base/Tr.h"

#include <algorithm>
#include <iterator>

namespace gpudesk {
namespace {

/// More would crowd out the plot. The figures beside a chart have them all.
constexpr qsizetype mostGapNotes = 3;
constexpr qsizetype mostGapsInNote = 3;
constexpr qsizetype longestReason = 300;

QString abridged(const QString &reason)
{
    return reason.size() > longestReason ? reason.left(longestReason) + "…" : reason;
}

/// One for each version, however many sizes and devices it is missing at.
QStringList titlesOf(const BenchRun &run, const QList<Gap> &gaps)
{
    QStringList titles;
    for (const Gap &gap : gaps) {
        const Version &version = gap.version;
        const bool hasOtherSizes = std::ranges::any_of(gaps, [&](const Gap &other) {
            return other.version.doesSameWork(version) && !other.version.solvesSameProblem(version)
                   && other.version.implementationTitle() == version.implementationTitle();
        });
        titles << run.about(
            version.host,
            hasOtherSizes
                ? Tr::tr("%1 · %2, at several sizes").arg(version.workloadTitle(), version.implementationTitle())
                : version.title());
    }
    titles.removeDuplicates();
    return titles;
}

} // namespace

QList<Gap> Gap::allIn(const BenchRun &run, const std::function<bool(const Version &)> &matters)
{
    QList<Gap> gaps;
    for (const BenchResult &result : run.results) {
        if (!result.medianSeconds && matters(result))
            gaps.append({result, result.verified ? Kind::Unmeasured : Kind::Wrong, abridged(result.problem)});
    }
    for (const SkippedVersion &skipped : run.skipped) {
        if (matters(skipped))
            gaps.append({skipped, skipped.failed ? Kind::Failed : Kind::Skipped, abridged(skipped.shortReason())});
    }
    std::ranges::stable_sort(gaps, {}, &Gap::kind);
    return gaps;
}

QString Gap::word() const
{
    switch (kind) {
    case Kind::Wrong:
        return Tr::tr("WRONG ANSWER");
    case Kind::Failed:
        return Tr::tr("FAILED");
    case Kind::Unmeasured:
        return Tr::tr("NO FIGURE");
    case Kind::Skipped:
        break;
    }
    return Tr::tr("SKIPPED");
}

Tone Gap::tone() const
{
    return kind == Kind::Skipped ? Tone::Neutral : kind == Kind::Unmeasured ? Tone::Warning : Tone::Bad;
}

QString Gap::toolTip() const
{
    return QStringList{version.title(), word(), reason}.join('\n').trimmed();
}

Bars::Bar Gap::asBar(const QString &name) const
{
    return {.series = {}, .value = std::nullopt, .text = word() + "  " + name, .tone = tone(), .toolTip = toolTip()};
}

bool Gap::isTelling() const
{
    return kind != Kind::Skipped || version.variant == "tuned" || version.isOwn();
}

QList<Chart::Caption> notesOn(const BenchRun &run, const QList<Gap> &gaps)
{
    QList<Chart::Caption> notes;
    QList<Gap> rest = gaps;
    while (!rest.isEmpty() && notes.size() < mostGapNotes) {
        const Gap first = rest.constFirst();
        const auto isAlike = [&](const Gap &gap) { return gap.kind == first.kind && gap.reason == first.reason; };
        QList<Gap> alike;
        std::ranges::copy_if(std::as_const(rest), std::back_inserter(alike), isAlike);
        QStringList titles = titlesOf(run, alike);
        if (titles.size() > mostGapsInNote)
            titles = titles.first(mostGapsInNote) << Tr::tr("and %1 more").arg(titles.size() - mostGapsInNote);
        notes.append({QString("%1: %2. %3").arg(first.word(), titles.join("; "), first.reason), first.tone()});
        rest.removeIf(isAlike);
    }
    if (!rest.isEmpty())
        notes.append({Tr::tr("Other versions with no figure: %1.").arg(rest.size()), rest.constFirst().tone()});
    return notes;
}

} // namespace gpudesk
