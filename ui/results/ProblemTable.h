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

    /// Those of the workload that `chosen` belongs to.
    void showWorkload(const BenchRun &run, const QList<Comparison> &comparisons, const Version &chosen);

signals:
    void problemChosen(const gpudesk::Version &problem);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<Version> m_problems;
};

} // namespace gpudesk
