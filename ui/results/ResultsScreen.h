#pragma once

#include "ui/charts/ImageDialog.h"
#include "ui/results/AmdahlPage.h"
#include "ui/results/ExportButton.h"
#include "ui/results/RunList.h"
#include "ui/results/RunPage.h"

#include <QTimer>

namespace gpudesk {

/// Answers "is the GPU worth it?". It shows one run at a time, on pages that others may add to.
class ResultsScreen : public QWidget
{
    Q_OBJECT

public:
    /// What a page is about.
    enum class Subject { RunOnView, AllRuns };

    ResultsScreen(RunStore &store, const QTimeZone &zone);

    /// Turns to the run with this id. Without one, the page stays, with the latest run that can be read, or else the
    /// recorded one.
    Reply<> showRun(const QString &id = {});
    const BenchRun &run() const { return m_run; }

    /// A further tab, after the screen's own. Its layout must be a column.
    void addPage(QWidget *page, const QString &title, Subject subject = Subject::RunOnView);
    void showPage(QWidget *page) { m_pages->setCurrentWidget(page); }

signals:
    void runShown(const gpudesk::BenchRun &run);
    void benchmarkRequested();
    void repeatRequested(const gpudesk::BenchRun &run);
    void comparisonRequested(const gpudesk::BenchRun &run);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void connectParts();
    void connectList();
    Reply<> putOnView(const QString &id);
    Reply<> showOnceLoaded(const Reply<BenchRun> &loading);
    void display(const BenchRun &run);
    bool isPageAboutRun() const { return !m_pagesOfAllRuns.contains(m_pages->currentWidget()); }
    void followPage();
    void displayCaveats();
    void displayOrigin();
    Reply<> listRuns();
    void offerRuns();
    void chooseFile();
    void importFile();
    void exportImage();
    void offerImages(const QList<ImageDialog::Offer> &offers, int first);
    void sayDone(const QString &message) { m_message->say(Tone::Good, message); }
    void sayFailed(const Error &error) { m_message->sayAbridged(Tone::Bad, error.message); }

    RunStore &m_store;
    QTimeZone m_zone;
    QList<RunSummary> m_summaries;
    BenchRun m_run;
    QString m_file; ///< That the run was opened from.
    QTimer m_listingPause;
    QList<QWidget *> m_pagesOfAllRuns;

    Label *m_subtitle = new Label("muted", {}, Label::Overflow::Elide);
    Button *m_open = new Button(Tr::tr("Open…"), "openRunFile");
    Button *m_compare = new Button(Tr::tr("&Compare with…"), "compareWith");
    Button *m_repeat = new Button(Tr::tr("Run &again"), "runAgain");
    ExportButton *m_export = new ExportButton;
    Banner *m_message = new Banner("resultsMessage", this);
    Banner *m_origin = new Banner("resultsOrigin", this);
    Button *m_firstBenchmark = m_origin->addButton(Tr::tr("Run a benchmark"), "firstBenchmark");
    Button *m_import = m_origin->addButton(Tr::tr("&Import"), "importRun");
    Banner *m_caveats = new Banner("resultsCaveats", this);
    QComboBox *m_runs = new QComboBox;
    QTabWidget *m_pages = new QTabWidget;
    RunPage *m_runPage;
    AmdahlPage *m_amdahl = new AmdahlPage;
    RunList *m_list;
};

} // namespace gpudesk
