#pragma once

#include "core/compare/Noise.h"
#include "core/compare/Side.h"

namespace gpudesk {

/// Says how the first side did against the second, or why that cannot be said.
enum class Judgement { Faster, Slower, WithinNoise, OtherSize, Disturbed, Skipped, Failed, Unmatched };

/// The verdict's name in JSON and CSV.
QString codeOf(Judgement verdict);
QString titleOf(Judgement verdict);

/// Two runs, hosts or devices, problem by problem.
struct Matchup
{
    enum class Pairing {
        Best,        ///< Each side's fastest version: on the CPU, on a GPU, and the user's own kernel, apart.
        EachVersion, ///< Also those for teaching.
    };

    struct Row
    {
        /// A version that was skipped is here too, without figures. Only a side that never tried has nothing.
        std::optional<BenchResult> first;
        std::optional<BenchResult> second;
        Judgement verdict = Judgement::Unmatched;
        std::optional<SpeedRatio> ratio{}; ///< Wherever both have a rate, even if it allows no verdict.
        QString note{};

        const BenchResult &problem() const { return first ? *first : *second; }
        bool isJudged() const { return verdict <= Judgement::WithinNoise; }
        /// Of the times with transfers, which have no samples to judge by.
        std::optional<double> ratioWithTransfers() const;
    };

    Side first;
    Side second;
    QList<Row> rows; ///< By workload in the first side's order, then by size.

    static Matchup of(const Side &first, const Side &second, Pairing pairing = Pairing::Best);

    /// "sanna against des01", with the runs' ids where nothing else tells the sides apart.
    QString title() const;
    /// "A: …" and "B: …", the names by which tables and notes know the sides.
    QStringList legend() const;
    /// What it comes to: how many of each verdict, and the greatest differences.
    QStringList findings() const;
    /// What only one side has.
    QStringList unmatched() const;
    /// Those of both runs.
    QStringList caveats() const;

    QJsonObject toJson() const;
    QByteArray toCsv() const;
};

} // namespace gpudesk
