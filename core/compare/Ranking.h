#pragma once

#include "core/bench/BenchRun.h"
#include "core/booking/GpuTable.h"

namespace gpudesk {

/// One card of the lab in a Ranking.
struct Standing
{
    QString host;
    GpuRecord card;
    std::optional<BenchResult> result{}; ///< Sound, if there is one. A card without is not ranked.
    bool isBorrowed = false;             ///< The result is that of another card of the same model.
    QString runId{};
    Instant measuredAt{};
    int place = 0;  ///< From 1, or 0. Cards within noise of the first of their place share it.
    QString note{}; ///< Why it has no result of its own, whose it borrows, or what else a reader must know.

    /// "sanna GPU 3"
    QString title() const;
    /// The version and the day of its own result, and then the note.
    QString describeSource() const;
    std::optional<double> rate() const { return result ? result->rate : std::nullopt; }
};

/// The lab's GPUs by their speed at one kind of work, kernel only.
struct Ranking
{
    /// The work, and the size with which each result's is comparable. Its other fields mean nothing.
    Version problem;
    QString unit;
    QList<Standing> standings; ///< The fastest first, and those without a result last.
    QString caveat{};

    const Standing *find(const QString &host, int slot) const;
    /// In `unit`, so twice the speed is half the time. Nothing for a card that has no figure, own or borrowed.
    std::optional<double> speedOf(const QString &host, int slot) const;
    /// The share of the fastest card's rate that `standing` reaches.
    std::optional<double> shareOfBest(const Standing &standing) const;

    /// Whether a user who types `name` means it: "matmul", "matmul fp64", "stream triad".
    bool goesBy(const QString &name) const;
    QJsonObject toJson() const;
    QByteArray toCsv() const;
};

/**
 * A ranking for each kind of work at which a card of the lab has a figure, in the order of the workloads' names.
 *
 * A card's figure is that of its fastest version, and a version's is its latest sound result. Versions for teaching and
 * the user's own kernels do not count. The size is `size`, or else the one at which most models were measured.
 */
QList<Ranking> rankGpus(const QList<BenchRun> &runs, const Lab &lab, const GpuTable &gpus,
                        std::optional<qint64> size = std::nullopt);

/// Those that go by `name`, FP32 ahead of FP64. The error says what there is, or how to get a ranking.
Result<QList<Ranking>> rankingsNamed(const QList<Ranking> &rankings, const QString &name);

} // namespace gpudesk
