#include "core/compare/Ranking.h"

#include "core/base/Csv.h"
#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/compare/CardResults.h"
#include "core/compare/Noise.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace gpudesk {
namespace {

template <typename Condition>
QList<CardResult> resultsWhere(const QList<CardResult> &results, Condition holds)
{
    QList<CardResult> kept;
    std::ranges::copy_if(results, std::back_inserter(kept), holds);
    return kept;
}

QList<Standing> cardsOfLab(const Lab &lab, const GpuTable &gpus)
{
    QList<Standing> cards;
    for (const LabHost &host : lab.hosts) {
        for (const GpuRecord &card : gpus.of(host.name)) {
            if (!card.missing)
                cards.append({host.name, card});
        }
    }
    return cards;
}

/// A result at the size that suits most models, then most cards, and of those the largest.
std::optional<BenchResult> chooseYardstick(const QList<CardResult> &sound, std::optional<qint64> size)
{
    std::optional<BenchResult> chosen;
    std::tuple<qsizetype, qsizetype, double> bestReach;
    QSet<std::pair<qint64, qint64>> tried;
    for (const CardResult &candidate : sound) {
        const std::pair shape(candidate.result.size, candidate.result.columns);
        if (tried.contains(shape) || (size && shape.first != *size))
            continue;
        tried << shape;
        QSet<QString> models;
        QSet<QString> cards;
        for (const CardResult &each : sound) {
            if (isComparableSize(each.result, candidate.result)) {
                models << each.device.name;
                cards << each.cardKey();
            }
        }
        if (const std::tuple reach(models.size(), cards.size(), candidate.result.extent()); reach > bestReach) {
            bestReach = reach;
            chosen = candidate.result;
        }
    }
    return chosen;
}

/// One card's figure: at the yardstick's very size if it has one there.
std::optional<CardResult> figureAt(const BenchResult &yardstick, const QList<CardResult> &ofCard)
{
    const auto isSame = [&](const CardResult &each) { return isSameSize(each.result, yardstick); };
    const auto isNear = [&](const CardResult &each) { return isComparableSize(each.result, yardstick); };
    const std::optional<CardResult> exact = bestOfLatest(resultsWhere(ofCard, isSame));
    return exact ? exact : bestOfLatest(resultsWhere(ofCard, isNear));
}

/// The figure of each card that has one, the slowest first.
QList<CardResult> figuresAt(const BenchResult &yardstick, const QList<CardResult> &results)
{
    QMap<QString, QList<CardResult>> byCard;
    for (const CardResult &each : results)
        byCard[each.cardKey()] << each;
    QList<CardResult> figures;
    for (const QList<CardResult> &ofCard : std::as_const(byCard)) {
        if (const std::optional<CardResult> figure = figureAt(yardstick, ofCard))
            figures << *figure;
    }
    std::ranges::stable_sort(figures, {}, [](const CardResult &each) { return each.result.rate; });
    return figures;
}

QString whyNoFigure(const QList<CardResult> &own)
{
    if (own.isEmpty())
        return Tr::tr("Not measured.");
    const auto sound = std::ranges::find_if(own, isSound, &CardResult::result);
    if (sound != own.end())
        return Tr::tr("Measured only at other sizes, such as %1.").arg(sound->result.size);
    const auto isDisturbed = [](const CardResult &each) { return !each.result.disturbance.isEmpty(); };
    return std::ranges::any_of(own, isDisturbed) ? Tr::tr("Its results were disturbed.")
                                                 : Tr::tr("It has no usable result.");
}

/// The middle one of the model's figures, lest a single ailing twin speak for all. Those of its own host come first.
std::optional<CardResult> figureOfTwin(const Standing &standing, const QList<CardResult> &figures)
{
    QList<CardResult> twins =
        resultsWhere(figures, [&](const CardResult &each) { return each.isOfModel(standing.card); });
    const auto isElsewhere = [&](const CardResult &each) { return each.result.host != standing.host; };
    if (!std::ranges::all_of(twins, isElsewhere))
        twins.removeIf(isElsewhere);
    return twins.isEmpty() ? std::nullopt : std::optional(twins[twins.size() / 2]);
}

Standing withFigure(Standing standing, const BenchResult &yardstick, const QList<CardResult> &results,
                    const QList<CardResult> &figures)
{
    const QList<CardResult> own =
        resultsWhere(results, [&](const CardResult &each) { return each.isOfCard(standing.host, standing.card); });
    const bool wasWrong = std::ranges::any_of(
        own, [&](const CardResult &each) { return each.runId == own.first().runId && !each.result.verified; });
    const std::optional<CardResult> ownFigure = figureAt(yardstick, own);
    const std::optional<CardResult> figure = ownFigure || wasWrong ? ownFigure : figureOfTwin(standing, figures);
    standing.isBorrowed = figure && !ownFigure;

    QStringList notes;
    if (wasWrong)
        notes << Tr::tr("It gave a wrong answer in its latest run.");
    else if (!figure || (standing.isBorrowed && !own.isEmpty()))
        notes << whyNoFigure(own);
    if (standing.isBorrowed)
        notes << Tr::tr("Borrowed from the same model on %1.").arg(figure->result.host);
    if (figure) {
        standing.result = figure->result;
        standing.runId = figure->runId;
        standing.measuredAt = figure->measuredAt;
        if (!isSameSize(figure->result, yardstick))
            notes << Tr::tr("At size %1.").arg(figure->result.size);
    }
    standing.note = notes.join(' ');
    return standing;
}

/// Each is held against the first of its place, not its neighbour: a chain of small steps is a real difference.
void givePlaces(QList<Standing> &standings)
{
    std::ranges::stable_sort(standings, std::greater(),
                             [](const Standing &each) { return std::pair(each.rate(), !each.isBorrowed); });
    qsizetype leader = 0;
    for (qsizetype i = 0; i < standings.size() && standings[i].result; ++i) {
        if (!SpeedRatio::of(*standings[leader].result, *standings[i].result).isWithinNoise())
            leader = i;
        standings[i].place = static_cast<int>(leader) + 1;
    }
}

std::optional<Ranking> rankAtWork(const QList<CardResult> &results, const QList<Standing> &cards,
                                  std::optional<qint64> size)
{
    const auto counts = [&](const CardResult &each) {
        return isSound(each.result) && std::ranges::any_of(cards, [&](const Standing &card) {
                   return each.isOfCard(card.host, card.card) || each.isOfModel(card.card);
               });
    };
    const std::optional<BenchResult> yardstick = chooseYardstick(resultsWhere(results, counts), size);
    if (!yardstick)
        return std::nullopt;

    Ranking ranking{static_cast<const Version &>(*yardstick), yardstick->unit, {}};
    const QList<CardResult> figures = figuresAt(*yardstick, results);
    for (const Standing &card : cards)
        ranking.standings << withFigure(card, *yardstick, results, figures);
    givePlaces(ranking.standings);
    const std::optional<BenchResult> best = ranking.standings.first().result;
    if (!best)
        return std::nullopt;
    if (isTooBriefToScale(*best) && best->operation != "launch") {
        ranking.caveat = Tr::tr("This size hardly occupies the fastest card, so larger problems may rank differently.");
    }
    return ranking;
}

QJsonObject standingToJson(const Ranking &ranking, const Standing &standing)
{
    const BenchResult result = standing.result.value_or(BenchResult());
    const auto ifRanked = [&](const QJsonValue &value) { return standing.result ? value : QJsonValue(); };
    return {{"place", ifRanked(standing.place)},
            {"host", standing.host},
            {"index", standing.card.index},
            {"name", standing.card.name},
            {"uuid", json::orNull(standing.card.uuid)},
            {"rate", json::orNull(standing.rate())},
            {"share_of_best", json::orNull(ranking.shareOfBest(standing))},
            {"backend", ifRanked(result.backend)},
            {"variant", ifRanked(result.variant)},
            {"size", ifRanked(result.size)},
            {"run", ifRanked(standing.runId)},
            {"measured", ifRanked(formatIso(standing.measuredAt))},
            {"borrowed_from", standing.isBorrowed ? QJsonValue(result.host) : QJsonValue()},
            {"note", json::orNull(standing.note)}};
}

} // namespace

QString Standing::title() const
{
    return Tr::tr("%1 GPU %2").arg(host, QString::number(card.index));
}

QString Standing::describeSource() const
{
    if (!result || isBorrowed)
        return note;
    const QString day = formatIso(measuredAt).section('T', 0, 0);
    return Tr::tr("%1, on %2. %3").arg(result->implementationTitle(), day, note).trimmed();
}

const Standing *Ranking::find(const QString &host, int slot) const
{
    const auto found = std::ranges::find_if(
        standings, [&](const Standing &each) { return each.host == host && each.card.slot == slot; });
    return found == standings.end() ? nullptr : &*found;
}

std::optional<double> Ranking::speedOf(const QString &host, int slot) const
{
    const Standing *standing = find(host, slot);
    return standing ? standing->rate() : std::nullopt;
}

std::optional<double> Ranking::shareOfBest(const Standing &standing) const
{
    return standing.result ? std::optional(*standing.rate() / *standings.first().rate()) : std::nullopt;
}

bool Ranking::goesBy(const QString &name) const
{
    const QStringList own{problem.workload, problem.operation, problem.precision};
    const QStringList words = name.toLower().split(' ', Qt::SkipEmptyParts);
    return words.value(0) == problem.workload
           && std::ranges::all_of(words, [&](const QString &word) { return own.contains(word); });
}

QJsonObject Ranking::toJson() const
{
    return {{"workload", problem.workload},
            {"operation", json::orNull(problem.operation)},
            {"precision", json::orNull(problem.precision)},
            {"size", problem.size},
            {"columns", problem.columns > 0 ? QJsonValue(problem.columns) : QJsonValue()},
            {"unit", unit},
            {"note", json::orNull(caveat)},
            {"gpus", json::array(standings, [this](const Standing &each) { return standingToJson(*this, each); })}};
}

QByteArray Ranking::toCsv() const
{
    const QJsonObject whole = toJson();
    const auto withWork = [&](QJsonObject line) {
        for (const char *field : {"workload", "operation", "precision", "unit"})
            line[field] = whole[field];
        return line;
    };
    return formatCsv(QString("workload,operation,precision,place,host,index,name,uuid,rate,unit,share_of_best,backend,"
                             "variant,size,run,measured,borrowed_from,note")
                         .split(','),
                     json::list(whole["gpus"], withWork));
}

QList<Ranking> rankGpus(const QList<BenchRun> &runs, const Lab &lab, const GpuTable &gpus, std::optional<qint64> size)
{
    QMap<QString, QList<CardResult>> byWork;
    for (const CardResult &each : cardResultsOf(runs))
        byWork[each.result.workloadTitle()] << each;
    const QList<Standing> cards = cardsOfLab(lab, gpus);
    QList<Ranking> rankings;
    for (const QList<CardResult> &results : std::as_const(byWork)) {
        if (const std::optional<Ranking> ranking = rankAtWork(results, cards, size))
            rankings << *ranking;
    }
    return rankings;
}

Result<QList<Ranking>> rankingsNamed(const QList<Ranking> &rankings, const QString &name)
{
    QList<Ranking> named;
    QStringList workloads;
    for (const Ranking &ranking : rankings) {
        if (ranking.goesBy(name))
            named << ranking;
        workloads << ranking.problem.workload;
    }
    if (!named.isEmpty())
        return named;
    workloads.removeDuplicates();
    const QString advice = workloads.isEmpty() ? Tr::tr("Run a benchmark on one first.")
                                               : Tr::tr("There are figures for: %1.").arg(workloads.join(", "));
    return Error{"not-measured", Tr::tr("No GPU of the lab has a figure for \"%1\". %2").arg(name, advice)};
}

} // namespace gpudesk
