#include "ui/results/ResultsScreen.h"

#include "core/base/Text.h"
#include "core/bench/Findings.h"
#include "ui/charts/RunCharts.h"
#include "ui/charts/RunExport.h"

#include <QFileDialog>

namespace gpudesk {
namespace {

enum Page { EmptyPage, RunPage };

QString describeRun(const BenchRun &run)
{
    QStringList parts;
    for (const RunHost &host : run.hosts) {
        QStringList devices;
        for (const BenchResult &result : run.results) {
            if (result.host == host.name && result.backend != "cpu" && result.isOnOneDevice())
                devices << result.device;
        }
        devices.removeDuplicates();
        if (run.hosts.size() > 1)
            parts << (devices.isEmpty() ? host.name : QString("%1 (%2)").arg(host.name, devices.join(", ")));
        else if (devices.isEmpty())
            parts << host.name << host.cpuTitle();
        else
            parts << host.name << Tr::tr("%1 against %2").arg(devices.join(", "), host.cpuTitle());
    }
    return joinDotted(parts);
}

QStringList findingsOn(const BenchRun &run, const QList<Comparison> &comparisons, const Version &problem)
{
    QStringList findings = describeMatlabTrial(run, comparisonOf(comparisons, problem));
    findings << describeBreakEven(comparisons, problem);
    for (const BenchResult &result : run.results) {
        if (result.solvesSameProblem(problem) && run.scalingOf(result))
            findings << result.backendTitle() + ", " + describeScaling(run, result);
    }
    findings.removeAll(QString());
    return findings;
}

/// Why a row of the table has no figure or a doubtful one, or a back end no row.
QStringList remarksOn(const BenchRun &run, const Version &problem)
{
    QStringList remarks;
    for (const BenchResult &result : run.results) {
        const QString remark = QString(result.problem + ' ' + result.disturbance).trimmed();
        if (result.solvesSameProblem(problem) && !remark.isEmpty())
            remarks << result.implementationTitle() + ": " + remark;
    }
    const QList<Version> problems = run.problems();
    for (const SkippedVersion &skipped : run.skipped) {
        if (skipped.solvesSameProblem(problem))
            remarks << skipped.implementationTitle() + ": " + skipped.shortReason();
        else if (std::ranges::none_of(problems, [&](const Version &some) { return some.solvesSameProblem(skipped); }))
            remarks << run.about(skipped.host, skipped.title() + ": " + skipped.shortReason()); // It has no row at all.
    }
    return remarks + run.unavailableBackends();
}

} // namespace

ResultsScreen::ResultsScreen(RunStore &store, const QTimeZone &zone) : m_store(store), m_zone(zone)
{
    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(Tr::tr("Run"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_export->setShortcut(Qt::CTRL | Qt::Key_E);
    m_export->setEnabled(false);
    m_pages->addWidget(makeEmptyPage());
    m_pages->addWidget(makeRunPage());
    layOutScreen(this, Tr::tr("Results"), {m_subtitle, Stretch(), m_runs, m_export}, {m_message, m_caveats, m_pages});
    m_runs->hide();

    connect(m_runs, &QComboBox::activated, this, [this] { loadChosenRun(); });
    connect(m_workloadChoice, &QComboBox::activated, this, &ResultsScreen::showChosenWorkload);
    connect(m_problems, &ProblemTable::problemChosen, this, &ResultsScreen::showProblem);
    connect(m_export, &Button::clicked, this, &ResultsScreen::chooseExportFile);
}

Reply<> ResultsScreen::showRun(const QString &id)
{
    return m_store.ids().andThen(this, [this, id](const QStringList &ids) -> Reply<> {
        m_runs->clear();
        for (const QString &each : ids)
            m_runs->addItem(formatInstant(RunStore::startOf(each), m_zone), each);
        m_runs->setCurrentIndex(std::max(0, m_runs->findData(id)));
        m_runs->setHidden(ids.isEmpty());
        return ids.isEmpty() ? Done() : loadChosenRun();
    });
}

QWidget *ResultsScreen::makeEmptyPage()
{
    auto *heading = new Label("heading", Tr::tr("No results to show"));
    auto *hint = new Label("muted", Tr::tr("A quick benchmark takes seconds, and works without a GPU too."));
    auto *start = new Button(Tr::tr("Run a benchmark"), "firstBenchmark", "primary");
    connect(start, &Button::clicked, this, &ResultsScreen::benchmarkRequested);
    QVBoxLayout *column = makeColumn({Stretch(), heading, hint, start, Stretch()}, 10);
    for (QWidget *widget : std::initializer_list<QWidget *>{heading, hint, start})
        column->setAlignment(widget, Qt::AlignHCenter);
    return makeFrame("card", column, 20);
}

QWidget *ResultsScreen::makeRunPage()
{
    m_workloadChoice->setObjectName("resultWorkload");
    m_workloadChoice->setAccessibleName(Tr::tr("Workload"));
    m_workloadChoice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_workloadChoice->setMaxVisibleItems(20);
    m_remarks->setObjectName("remarks");
    m_table->setHeightFollowsRows();

    QFrame *chartCard = makeFrame("card", makeColumn({m_chartTitle, m_chart}, 0), 14);
    QFrame *tableCard =
        makeFrame("card",
                  makeColumn({makeRow({new Label("strong", Tr::tr("Figures")), Stretch(), m_workloadChoice}),
                              m_problems, makeScroller(makeColumn({m_findings, m_table, m_remarks, Stretch()}))}),
                  14);
    QHBoxLayout *cards = makeRow({chartCard, tableCard}, 10);
    cards->setStretch(0, 6);
    cards->setStretch(1, 5);

    auto *page = new QWidget;
    page->setLayout(makeColumn({m_headlines, cards}, 10));
    return page;
}

Reply<> ResultsScreen::loadChosenRun()
{
    const Reply<BenchRun> loading = m_store.load(m_runs->currentData().toString());
    loading.then(this, [this](const Result<BenchRun> &run) {
        display(run ? *run : BenchRun());
        m_message->say(Tone::Bad, run ? QString() : run.error().message);
    });
    return loading.andThen(this, [](const BenchRun &) -> Result<> { return Done(); });
}

void ResultsScreen::display(const BenchRun &run)
{
    m_run = run;
    m_comparisons = compareWithCpu(run);
    const QList<Version> problems = run.problems();
    const bool hasResults = !problems.isEmpty();
    m_pages->setCurrentIndex(hasResults ? RunPage : EmptyPage);
    m_export->setEnabled(hasResults);
    m_subtitle->setText(hasResults ? describeRun(run) : QString());
    m_subtitle->setToolTip(plainToolTip(m_subtitle->text()));
    m_caveats->sayAbridged(run.hasWrongAnswer() ? Tone::Bad : Tone::Warning, run.caveats().join(' '));
    if (!hasResults)
        return;

    m_chart->setChart(ChartKind::all().constFirst().chartOf({run}));
    m_chartTitle->setText(m_chart->chart().title);
    m_workloadChoice->clear();
    for (const Version &problem : problems) {
        if (m_workloadChoice->findText(problem.workload) < 0)
            m_workloadChoice->addItem(problem.workload);
    }
    m_workloadChoice->setCurrentText(mostTelling(m_comparisons, problems).workload);
    showChosenWorkload();
}

void ResultsScreen::showChosenWorkload()
{
    m_problems->showWorkload(m_run, m_comparisons, m_workloadChoice->currentText());
}

void ResultsScreen::showProblem(const Version &problem)
{
    m_headlines->showProblem(m_run, m_comparisons, problem);
    m_findings->say(Tone::Info, findingsOn(m_run, m_comparisons, problem).join('\n'));
    m_table->showProblem(m_run, problem);
    m_remarks->setText(remarksOn(m_run, problem).join('\n'));
}

void ResultsScreen::chooseExportFile()
{
    auto *dialog = new QFileDialog(this, Tr::tr("Export"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({Tr::tr("Chart as a picture (*.png)"), Tr::tr("Chart as vectors (*.svg)"),
                            Tr::tr("Chart as a document (*.pdf)"), Tr::tr("Figures as a table (*.csv)"),
                            Tr::tr("Whole run (*.json)")});
    dialog->setDefaultSuffix("png");
    dialog->selectFile("speedup-" + m_run.id);
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString &filter) { dialog->setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    connect(dialog, &QFileDialog::fileSelected, this, &ResultsScreen::exportTo);
    dialog->open();
}

void ResultsScreen::exportTo(const QString &path)
{
    if (const Result<> exported = exportRun(m_run, path))
        m_message->say(Tone::Good, Tr::tr("Exported to %1.").arg(path));
    else
        m_message->say(Tone::Bad, exported.error().message);
}

} // namespace gpudesk

#include "moc_ResultsScreen.cpp"
