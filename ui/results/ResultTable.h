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

    /// For a run in progress: adds the versions that are new since the last call. Another run starts a new list.
    void follow(const BenchRun &run);
    /// Only the versions that solve `problem`, which then need not repeat its name.
    void showProblem(const BenchRun &run, const Version &problem);

private:
    struct Followed
    {
        QString runId;
        qsizetype resultCount = 0;
        qsizetype skippedCount = 0;
        QList<Row> rows{};
    };

    Followed m_followed;
};

} // namespace gpudesk
