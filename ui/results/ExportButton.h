#pragma once

#include "core/base/Worker.h"
#include "core/bench/BenchRun.h"
#include "ui/results/ExportablePage.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {

/// The menu of everything that a run can be exported as. It writes the data and the report itself.
class ExportButton : public Button
{
    Q_OBJECT

public:
    ExportButton();

    void setRun(const BenchRun &run) { m_run = run; }
    /// The one whose table is offered by itself.
    void setWorkload(const QString &workload) { m_workload = workload; }
    /// While there is one, it is exported instead of the run.
    void setPage(const ExportablePage *page) { m_page = page; }
    const ExportablePage *page() const { return m_page; }

signals:
    void imageRequested();
    void started(const QString &message);
    /// In a sentence, where the file went.
    void exported(const QString &message);
    void failed(const gpudesk::Error &error);

private:
    /// With a `workload`, only that part of the run is exported.
    void chooseFile(const QString &suffix, const QString &title, const QString &workload = {});
    void write(const BenchRun &run, const QString &path);

    Worker m_worker;
    BenchRun m_run;
    QString m_workload;
    const ExportablePage *m_page = nullptr;
};

} // namespace gpudesk
