#pragma once

#include "core/bench/BenchRun.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// Versions of a run, a row each, with the wrong, skipped and disturbed ones marked as such.
class ResultTable : public TextTable
{
    Q_OBJECT

public:
    ResultTable(const QString &objectName, const QString &whenEmpty);

    void showRun(const BenchRun &run);
    /// Only the versions that solve `problem`, which then need not repeat its name.
    void showProblem(const BenchRun &run, const Version &problem);

private:
    void showVersions(const BenchRun &run, const std::optional<Version> &problem);
};

} // namespace gpudesk
