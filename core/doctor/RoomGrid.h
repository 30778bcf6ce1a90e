#pragma once

#include "core/base/Result.h"
#include "core/bench/Version.h"
#include "core/doctor/Mark.h"

namespace gpudesk {

struct CheckedCard
{
    int index = 0;
    QString model{};
    Marks marks{};                       ///< Of the checks that go card by card.
    std::optional<BenchResult> timing{}; ///< What it is held against its twins with.
};

struct CheckedHost
{
    QString name;
    Marks marks{}; ///< Of the host as a whole. Where it has cards, theirs count for the checks that go card by card.
    QList<CheckedCard> cards{};

    Mark cell(Check check) const;
    bool has(Mark::Verdict verdict) const;
    /// Whether the host has done its part. Its speed may still wait for a twin.
    bool isMeasured() const;
    /// Gives `mark` to every check that is still waiting, its cards' too.
    void settle(const Mark &mark);
    QJsonObject toJson() const;
};

/// The state of a room check: hosts by checks.
struct RoomGrid
{
    QString group;
    QList<CheckedHost> hosts{};
    bool isSimulated = false;
    bool isCancelled = false;

    /// A check that was not run counts too: nobody may take a room for ready that was not looked at.
    std::optional<Error> failure() const;
    /// One or two sentences on the whole, once nothing is waiting.
    QString summary() const;
    /// What was made up, or empty.
    QString caveat() const;
    QJsonObject toJson() const;
};

} // namespace gpudesk
