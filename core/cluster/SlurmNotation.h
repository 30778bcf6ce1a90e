#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

/// The ways in which Slurm's commands write lists, GPUs and records.
namespace gpudesk::slurm {

/// "gpu[01-02,7],login" gives four names. "(null)" gives none.
QStringList expandNodeList(const QString &list);

/// Some GPUs of one type.
struct GpuGres
{
    QString type; ///< May be empty.
    int count = 0;
    QList<int> indexes{}; ///< Where they are given.

    bool operator==(const GpuGres &) const = default;
};

/// The GPUs in "gpu:a100:2(IDX:0,3),gpu:4(S:0-1),tmp:844G", or in a job's request, "gres/gpu:2".
QList<GpuGres> parseGres(const QString &gres);
int countGpus(const QList<GpuGres> &gres);
/// From "cpu=4,mem=32G,gres/gpu=1". Nothing if it names no GPU: a cluster need not account for them.
std::optional<int> gpusInTres(const QString &tres);

using Record = QHash<QString, QString>;

/// What `scontrol show` prints, on one line each or on several. Each starts with the field `firstKey`.
QList<Record> parseRecords(const QString &text, const QString &firstKey);

} // namespace gpudesk::slurm
