#pragma once

#include "core/bench/Comparison.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// The problems of one workload, a row each: its operations, precisions, sizes and hosts. One is always chosen.
class ProblemTable : public TextTable
{
    Q_OBJECT

public:
    ProblemTable();

    /// Chooses the one that gains most of those at their largest size. Hides itself if there is no other.
    void showWorkload(const BenchRun &run, const QList<Comparison> &comparisons, const QString &workload);

signals:
    void problemChosen(const gpudesk::Version &problem);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<Version> m_problems;
};

/// Of `problems` at their largest sizes, the one that gains most once the transfers are paid for.
Version mostTelling(const QList<Comparison> &comparisons, const QList<Version> &problems);

} // namespace gpudesk
