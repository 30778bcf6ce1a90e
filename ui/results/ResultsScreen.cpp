#include "ui/results/ResultsScreen.h"

#include "core/base/Text.h"
#include "ui/charts/RunExport.h"

#include <QFileDialog>

namespace gpudesk {
namespace {

enum Page { EmptyPage, RunPage };

QList<Version> problemsOf(const BenchRun &run)
{
    QList<Version> problems;
    for (const BenchResult &result : run.results) {
        if (std::ranges::none_of(problems, [&](const Version &known) { return known.solvesSameProblem(result); }))
            problems << result;
    }
    return problems;
}

/// The problem that gains most once the transfers are paid for.
int mostTelling(const QList<Comparison> &comparisons, const QList<Version> &problems)
{
    std::optional<double> best;
    int index = 0;
    for (const Comparison &comparison : comparisons) {
        for (const Comparison::Entry &entry : comparison.entries) {
            if (entry.speedup.withTransfers <= best)
                continue;
            best = entry.speedup.withTransfers;
            const auto isIt = [&](const Version &problem) { return problem.solvesSameProblem(entry.result); };
            index = static_cast<int>(std::ranges::find_if(problems, isIt) - problems.begin());
        }
    }
    return index;
}

QString describeRun(const BenchRun &run)
{
    QStringList devices;
    for (const BenchResult &result : run.results) {
        if (result.backend != "cpu")
            devices << result.device;
    }
    devices.removeDuplicates();
    return joinDotted({run.host, devices.isEmpty() ? run.cpuTitle()
                                                   : Tr::tr("%1 against %2").arg(devices.join(", "), run.cpuTitle())});
}

/// Why a row of the table has no figure, or a back end no row.
QStringList remarksOn(const BenchRun &run, const Version &problem)
{
    QStringList remarks;
    for (const BenchResult &result : run.results) {
        if (result.solvesSameProblem(problem) && !result.problem.isEmpty())
            remarks << result.implementationTitle() + ": " + result.problem;
    }
    for (const SkippedVersion &skipped : run.skipped) {
        if (skipped.solvesSameProblem(problem))
            remarks << skipped.implementationTitle() + ": " + skipped.reason;
    }
    return remarks + run.unavailableBackends();
}

} // namespace

ResultsScreen::ResultsScreen(RunStore &store, const QTimeZone &zone)
    : m_store(store), m_zone(zone), m_noChart(new Label("muted", whyNoComparison(), Label::Overflow::Wrap))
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
    connect(m_problemChoice, &QComboBox::activated, this, &ResultsScreen::showChosenProblem);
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
    m_noChart->setAlignment(Qt::AlignCenter);
    m_problemChoice->setObjectName("problems");
    m_problemChoice->setAccessibleName(Tr::tr("Workload"));
    m_problemChoice->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    QFrame *chartCard = makeFrame(
        "card",
        makeColumn(
            {new Label("strong", Tr::tr("Speedup over the CPU")), makeScroller(makeColumn({m_chart, m_noChart}))}, 0),
        14);
    QFrame *tableCard =
        makeFrame("card",
                  makeColumn({makeRow({new Label("strong", Tr::tr("Versions")), Stretch(), m_problemChoice}), m_table,
                              m_remarks}),
                  14);
    QHBoxLayout *cards = makeRow({chartCard, tableCard}, 10);
    cards->setStretch(0, 4);
    cards->setStretch(1, 3);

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
    m_problems = problemsOf(run);
    const bool hasResults = !m_problems.isEmpty();
    m_pages->setCurrentIndex(hasResults ? RunPage : EmptyPage);
    m_export->setEnabled(hasResults);
    m_subtitle->setText(hasResults ? describeRun(run) : QString());
    m_subtitle->setToolTip(plainToolTip(m_subtitle->text()));
    m_caveats->say(run.hasWrongAnswer() ? Tone::Bad : Tone::Warning, run.caveats().join(' '));
    if (!hasResults)
        return;

    const QList<Comparison> comparisons = compareWithCpu(run);
    m_chart->setComparisons(comparisons);
    m_chart->setHidden(comparisons.isEmpty());
    m_noChart->setVisible(comparisons.isEmpty());
    m_problemChoice->clear();
    for (const Version &problem : std::as_const(m_problems))
        m_problemChoice->addItem(problem.workloadTitle() + ", n = " + QLocale().toString(problem.size));
    m_problemChoice->setCurrentIndex(mostTelling(comparisons, m_problems));
    showChosenProblem();
}

void ResultsScreen::showChosenProblem()
{
    const Version &problem = m_problems.at(m_problemChoice->currentIndex());
    m_headlines->showProblem(m_run, problem);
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
