#include "core/tensorhive/Attempt.h"

#include <algorithm>

namespace gpudesk::hive {
namespace {

/// The server has no codes for its refusals, so they are told apart by a word.
Error refusalIn(const Answer &answer)
{
    static const std::pair<const char *, const char *> codes[]{
        {"interfere", "overlap"}, {"too short", "too-short"}, {"too long", "too-long"},        {"past", "past"},
        {"finished", "past"},     {"invalid field", "past"},  {"not allowed", "not-permitted"}};
    if (answer.status == 404 && answer.body["msg"].isString())
        return {"stale", Tr::tr("Somebody has deleted the booking meanwhile."), Error::Kind::Refused};
    if (answer.status != 403 && answer.status != 422)
        return answer.toError();
    QString words = answer.words();
    const auto *known = std::ranges::find_if(codes, [&words](const auto &each) { return words.contains(each.first); });
    if (words.contains("in the past")) // By our clock it was not, or it would not have been sent.
        words += ' ' + Tr::tr("Its clock is ahead of this computer's, so check that, or start a little later.");
    return {known == std::end(codes) ? "forbidden" : known->second, Tr::tr("TensorHive refuses: %1").arg(words),
            Error::Kind::Refused};
}

std::optional<Step> doneAccordingTo(const Answer &answer, Step step)
{
    if (!answer.isSuccess())
        return std::nullopt;
    if (!step.after)
        return step;
    step.after = Row::fromJson(answer.body["reservation"]);
    return step.after ? std::optional(step) : std::nullopt;
}

std::optional<Step> doneAccordingTo(const QList<Row> &rows, Step step)
{
    if (!step.after)
        return std::ranges::count(rows, step.before->id, &Row::id) == 0 ? std::optional(step) : std::nullopt;
    const auto found = std::ranges::find_if(rows, [&step](const Row &row) {
        return !row.isCancelled && row.changesFrom(*step.after).isEmpty()
               && (!step.before || row.id == step.before->id);
    });
    if (found == rows.end())
        return std::nullopt;
    step.after = *found;
    return step;
}

} // namespace

Reply<Attempt> attempt(Server &server, const Step &step)
{
    const auto judge = [&server, step](const Result<Answer> &answer) -> Reply<Attempt> {
        if (const std::optional<Step> done = answer ? doneAccordingTo(*answer, step) : std::nullopt)
            return Attempt{*done};
        const Error failure = answer ? refusalIn(*answer) : answer.error();
        const Row &row = step.after ? *step.after : *step.before;
        return server.rows({row.card}, row.interval).andAlways(&server, [=](const Result<QList<Row>> &rows) {
            const std::optional<Step> shown = rows ? doneAccordingTo(*rows, step) : std::nullopt;
            return Result(shown ? Attempt{*shown}
                                : Attempt{step, failure, !rows && failure.kind != Error::Kind::Refused});
        });
    };
    return server.account().call(step.request()).andAlways(&server, judge);
}

} // namespace gpudesk::hive
