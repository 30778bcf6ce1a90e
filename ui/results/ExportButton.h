#pragma once

#include "core/base/Result.h"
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
    /// While there is one, it is exported instead of the run.
    void setPage(const ExportablePage *page) { m_page = page; }
    const ExportablePage *page() const { return m_page; }

signals:
    void imageRequested();
    /// In a sentence, where the file went.
    void exported(const QString &message);
    void failed(const gpudesk::Error &error);

private:
    void chooseFile(const QString &suffix, const QString &title);

    BenchRun m_run;
    const ExportablePage *m_page = nullptr;
};

} // namespace gpudesk
