#include "core/compare/Matchup.h"

#include "core/base/Csv.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Comparison.h"

#include <algorithm>

namespace gpudesk {
namespace {

constexpr Judgement allVerdicts[]{Judgement::Faster,    Judgement::Slower,    Judgement::WithinNoise,
                                  Judgement::OtherSize, Judgement::Disturbed, Judgement::Skipped,
                                  Judgement::Failed,    Judgement::Unmatched};

int countOf(const Matchup &matchup, Judgement verdict)
{
    return static_cast<int>(std::ranges::count(matchup.rows, verdict, &Matchup::Row::verdict));
}

QString describeCounts(const Matchup &matchup)
{
    QStringList judged;
    QStringList unjudged;
    for (const Judgement verdict : allVerdicts) {
        const int count = countOf(matchup, verdict);
        if (count > 0 && verdict != Judgement::Unmatched)
            (verdict <= Judgement::WithinNoise ? judged : unjudged)
                << Tr::tr("%1 %2", "how many results have a verdict").arg(count).arg(titleOf(verdict));
    }
    const QString head = judged.isEmpty() ? Tr::tr("A and B have no sound results of the same problem and size.")
                                          : Tr::tr("A against B: %1.").arg(judged.join(", "));
    return unjudged.isEmpty() ? head : Tr::tr("%1 Not judged: %2.").arg(head, unjudged.join(", "));
}

/// `verdict` is Faster or Slower.
QString describeGreatest(const Matchup &matchup, Judgement verdict)
{
    const auto lead = [verdict](const Matchup::Row &row) {
        if (row.verdict != verdict)
            return 0.0;
        return verdict == Judgement::Faster ? row.ratio->value : 1 / row.ratio->value;
    };
    if (countOf(matchup, verdict) == 0)
        return {};
    const Matchup::Row &row = *std::ranges::max_element(matchup.rows, {}, lead);
    const BenchResult &winner = verdict == Judgement::Faster ? *row.first : *row.second;
    return Tr::tr("%1 leads most at %2: %3 as fast.")
        .arg(verdict == Judgement::Faster ? Tr::tr("A") : Tr::tr("B"), winner.title(), formatTimes(lead(row)));
}

QString describeUnmatched(const Matchup &matchup, std::optional<BenchResult> Matchup::Row::*side, const QString &name)
{
    QStringList workloads;
    for (const Matchup::Row &row : matchup.rows) {
        if (row.verdict == Judgement::Unmatched && row.*side)
            workloads << row.problem().workload;
    }
    const auto count = static_cast<int>(workloads.size());
    workloads.removeDuplicates();
    if (count == 0)
        return {};
    return Tr::tr("Unmatched in %1, by size, version or kind of device: %2 of %3.")
        .arg(name, QString::number(count), workloads.join(", "));
}

QJsonObject sideToJson(const Side &side)
{
    return {{"run", side.run.id},
            {"started", formatIso(side.run.startedAt)},
            {"host", side.host()},
            {"device_id", json::orNull(side.deviceId)}};
}

QJsonValue contenderToJson(const std::optional<BenchResult> &result)
{
    if (!result)
        return {};
    return QJsonObject{{"size", result->size},
                       {"columns", result->columns > 0 ? QJsonValue(result->columns) : QJsonValue()},
                       {"backend", result->backend},
                       {"variant", result->variant},
                       {"device", result->device},
                       {"device_id", result->deviceId},
                       {"median_s", json::orNull(result->medianSeconds)},
                       {"spread", json::orNull(result->spread)},
                       {"rate", json::orNull(result->rate)},
                       {"unit", json::orNull(result->unit)}};
}

QJsonObject rowToJson(const Matchup::Row &row)
{
    return {{"workload", row.problem().workload},
            {"operation", json::orNull(row.problem().operation)},
            {"precision", json::orNull(row.problem().precision)},
            {"verdict", codeOf(row.verdict)},
            {"ratio", row.ratio ? QJsonValue(row.ratio->value) : QJsonValue()},
            {"noise", row.isJudged() ? QJsonValue(row.ratio->noise) : QJsonValue()},
            {"ratio_with_transfers", json::orNull(row.ratioWithTransfers())},
            {"note", json::orNull(row.note)},
            {"a", contenderToJson(row.first)},
            {"b", contenderToJson(row.second)}};
}

} // namespace

QString codeOf(Judgement verdict)
{
    static const QStringList codes{"faster",    "slower",  "within-noise", "other-size",
                                   "disturbed", "skipped", "failed",       "unmatched"};
    return codes.at(static_cast<int>(verdict));
}

QString titleOf(Judgement verdict)
{
    const QStringList titles{Tr::tr("faster"),    Tr::tr("slower"),  Tr::tr("within noise"), Tr::tr("other size"),
                             Tr::tr("disturbed"), Tr::tr("skipped"), Tr::tr("failed"),       Tr::tr("unmatched")};
    return titles.at(static_cast<int>(verdict));
}

std::optional<double> Matchup::Row::ratioWithTransfers() const
{
    if (!ratio || !isSameSize(*first, *second) || (first->backend == "cpu" && second->backend == "cpu"))
        return std::nullopt;
    const auto seconds = [](const BenchResult &result) {
        return result.backend == "cpu" ? result.medianSeconds : result.medianWithTransfersSeconds;
    };
    if (!(seconds(*first) > 0.0 && seconds(*second) > 0.0))
        return std::nullopt;
    return *seconds(*second) / *seconds(*first);
}

QString Matchup::title() const
{
    if (first.place() != second.place())
        return Tr::tr("%1 against %2").arg(first.place(), second.place());
    return Tr::tr("%1: run %2 against run %3").arg(first.place(), first.run.id, second.run.id);
}

QStringList Matchup::legend() const
{
    return {Tr::tr("A: %1").arg(first.describe()), Tr::tr("B: %1").arg(second.describe())};
}

QStringList Matchup::findings() const
{
    QStringList sentences{describeCounts(*this), describeGreatest(*this, Judgement::Faster),
                          describeGreatest(*this, Judgement::Slower)};
    sentences.removeAll(QString());
    return sentences;
}

QStringList Matchup::unmatched() const
{
    QStringList sentences{describeUnmatched(*this, &Row::first, Tr::tr("A")),
                          describeUnmatched(*this, &Row::second, Tr::tr("B"))};
    sentences.removeAll(QString());
    return sentences;
}

QStringList Matchup::caveats() const
{
    QStringList sentences;
    for (const QString &caveat : first.run.caveats())
        sentences << Tr::tr("A: %1").arg(caveat);
    for (const QString &caveat : second.run.caveats())
        sentences << Tr::tr("B: %1").arg(caveat);
    return sentences;
}

QJsonObject Matchup::toJson() const
{
    QJsonObject counts;
    for (const Judgement verdict : allVerdicts)
        counts[codeOf(verdict)] = countOf(*this, verdict);
    return {{"a", sideToJson(first)},
            {"b", sideToJson(second)},
            {"counts", counts},
            {"comparisons", json::array(rows, rowToJson)},
            {"notes", QJsonArray::fromStringList(caveats())}};
}

QByteArray Matchup::toCsv() const
{
    static const QStringList sideFields =
        QString("run,host,device,device_id,backend,variant,size,columns,median_s,spread,rate,unit").split(',');
    QStringList columns =
        QString("workload,operation,precision,verdict,ratio,noise,ratio_with_transfers,note").split(',');
    QList<QJsonObject> lines;
    std::ranges::transform(rows, std::back_inserter(lines), rowToJson);
    const auto flatten = [&](const QString &key, const Side &side) {
        for (const QString &field : sideFields)
            columns << key + '_' + field;
        for (QJsonObject &line : lines) {
            QJsonObject contender = line.value(key).toObject();
            contender["run"] = side.run.id;
            contender["host"] = side.host();
            for (const QString &field : sideFields)
                line[key + '_' + field] = contender.value(field);
        }
    };
    flatten("a", first);
    flatten("b", second);
    return formatCsv(columns, lines);
}

} // namespace gpudesk
