#include "core/doctor/RoomGrid.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {
namespace {

bool goesCardByCard(Check check)
{
    return check != Check::Reachable && check != Check::Declared;
}

QJsonObject markToJson(const Mark &mark)
{
    return {{"result", mark.code()}, {"summary", mark.words}, {"detail", json::orNull(mark.cause)}};
}

QJsonObject checkedCardToJson(const CheckedCard &card)
{
    QJsonObject checks;
    for (const Check check : allChecks) {
        if (goesCardByCard(check))
            checks[checkCode(check)] = markToJson(card.marks[check]);
    }
    return {{"index", card.index},
            {"name", json::orNull(card.model)},
            {"gflop_s", json::orNull(card.timing.value_or(BenchResult()).rate)},
            {"checks", checks}};
}

} // namespace

Mark CheckedHost::cell(Check check) const
{
    if (cards.isEmpty() || !goesCardByCard(check))
        return marks[check];
    QList<Mark> ofCards;
    for (const CheckedCard &card : cards)
        ofCards << card.marks[check];
    return Mark::merged(ofCards);
}

bool CheckedHost::has(Mark::Verdict verdict) const
{
    return std::ranges::any_of(allChecks, [&](Check check) { return cell(check).verdict == verdict; });
}

bool CheckedHost::isMeasured() const
{
    // OpenCL's kernel comes last.
    const auto waits = [](const Marks &each) { return each[Check::OpenCl].verdict == Mark::Verdict::Waiting; };
    return cards.isEmpty() ? !waits(marks) : std::ranges::none_of(cards, waits, &CheckedCard::marks);
}

void CheckedHost::settle(const Mark &mark)
{
    marks.settle(mark);
    for (CheckedCard &card : cards)
        card.marks.settle(mark);
}

QJsonObject CheckedHost::toJson() const
{
    QJsonObject checks;
    for (const Check check : allChecks)
        checks[checkCode(check)] = markToJson(cell(check));
    return {{"host", name}, {"checks", checks}, {"gpus", json::array(cards, checkedCardToJson)}};
}

std::optional<Error> RoomGrid::failure() const
{
    if (isCancelled)
        return Error{"cancelled", Tr::tr("The check of %1 was cancelled.").arg(group)};
    int failed = 0;
    int incomplete = 0;
    for (const CheckedHost &host : hosts) {
        if (host.has(Mark::Verdict::Failed))
            ++failed;
        else if (host.has(Mark::Verdict::NotRun) || host.has(Mark::Verdict::Waiting))
            ++incomplete;
    }
    if (failed + incomplete == 0)
        return std::nullopt;
    return Error{failed > 0 ? "check-failed" : "check-incomplete",
                 Tr::tr("Hosts of %1: %2 failed, %3 not fully checked, %4 ready.")
                     .arg(group, QString::number(failed), QString::number(incomplete),
                          QString::number(hosts.size() - failed - incomplete))};
}

QString RoomGrid::summary() const
{
    const std::optional<Error> error = failure();
    return error ? error->message : Tr::tr("Every host of %1 is ready.").arg(group);
}

QString RoomGrid::caveat() const
{
    return isSimulated ? Tr::tr("This is the demo: no host was contacted. Who answers, which GPUs are free and the "
                                "versions are simulated. No kernel was run, and no speed was measured.")
                       : QString();
}

QJsonObject RoomGrid::toJson() const
{
    return {{"group", group},
            {"ready", !failure()},
            {"simulated", isSimulated},
            {"hosts", json::array(hosts, &CheckedHost::toJson)}};
}

} // namespace gpudesk
