#include "ui/results/ResultsScreen.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "ui/widgets/FileChoosers.h"

#include <algorithm>

#include <QFileInfo>

namespace gpudesk {
namespace {

/// Deleting many runs then lists the rest once, and not after each.
constexpr std::chrono::milliseconds listingPause = 50ms;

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

QString choiceTitleOf(const RunSummary &run, const QTimeZone &zone)
{
    if (run.origin == RunOrigin::Recorded)
        return run.name;
    return joinDotted(
        {run.title(zone), run.name.isEmpty() ? run.workloadsTitle() : run.startTitle(zone), run.remarks()});
}

} // namespace

ResultsScreen::ResultsScreen(RunStore &store, const QTimeZone &zone)
    : m_store(store), m_zone(zone), m_runPage(new RunPage(store, zone)), m_list(new RunList(store, zone))
{
    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(Tr::tr("Run", "a stored one"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_runs->setMinimumContentsLength(48);
    m_runs->setMaxVisibleItems(20);
    m_open->setShortcut(QKeySequence::Open);
    m_open->setToolTip(Tr::tr("A run that was exported as JSON, here or on another computer"));
    m_pages->setObjectName("resultPages");
    m_pages->setCornerWidget(m_runs);
    addPage(m_runPage, Tr::tr("&This run"));
    addPage(m_amdahl, Tr::tr("Your &program"));
    addPage(m_list, Tr::tr("All &runs"), Subject::AllRuns);
    layOutScreen(this, Tr::tr("Results"), {m_subtitle, Stretch(), m_open, m_compare, m_repeat, m_export}, {m_pages});
    layout()->setSpacing(6);
    followPage();
    setTabOrder(m_runs, m_firstBenchmark);
    setTabOrder(m_firstBenchmark, m_import);
    connectParts();
    connectList();
}

Reply<> ResultsScreen::showRun(const QString &id)
{
    return putOnView(id).andThen(this, [this, id](Done) {
        if (!id.isEmpty())
            showPage(m_runPage);
        return Result(Done());
    });
}

Reply<> ResultsScreen::putOnView(const QString &id)
{
    m_message->clear();
    return showOnceLoaded(id.isEmpty() ? m_store.loadLatest() : m_store.load(id)).andThen(this, [this](Done) {
        return listRuns();
    });
}

void ResultsScreen::addPage(QWidget *page, const QString &title, Subject subject)
{
    if (subject == Subject::AllRuns)
        m_pagesOfAllRuns << page;
    page->layout()->setContentsMargins(0, 10, 0, 0);
    m_pages->addTab(page, title);
}

/// Nothing is read before the screen is first wanted, and the command may have stored runs since the last time.
void ResultsScreen::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    listRuns();
}

void ResultsScreen::connectParts()
{
    connect(m_runs, &QComboBox::activated, this, [this] {
        if (const QString id = m_runs->currentData().toString(); !id.isEmpty())
            putOnView(id);
    });
    connect(m_runPage, &RunPage::problemChosen, m_amdahl, &AmdahlPage::chooseProblem);
    connect(m_runPage, &RunPage::problemChosen, m_export,
            [this](const Version &problem) { m_export->setWorkload(problem.workload); });
    connect(m_firstBenchmark, &Button::clicked, this, &ResultsScreen::benchmarkRequested);
    connect(m_open, &Button::clicked, this, &ResultsScreen::chooseFile);
    connect(m_import, &Button::clicked, this, &ResultsScreen::importFile);
    connect(m_compare, &Button::clicked, this, [this] { emit comparisonRequested(m_run); });
    connect(m_repeat, &Button::clicked, this, [this] { emit repeatRequested(m_run); });
    connect(m_pages, &QTabWidget::currentChanged, this, &ResultsScreen::followPage);
    connect(m_export, &ExportButton::imageRequested, this, &ResultsScreen::exportImage);
    connect(m_export, &ExportButton::started, this, [this](const QString &text) { m_message->say(Tone::Info, text); });
    connect(m_export, &ExportButton::exported, this, &ResultsScreen::sayDone);
    connect(m_export, &ExportButton::failed, this, &ResultsScreen::sayFailed);
}

void ResultsScreen::connectList()
{
    m_listingPause.setSingleShot(true);
    m_listingPause.setInterval(listingPause);
    // A benchmark stores its run every few seconds, and listing on a hidden screen would only disturb it.
    connect(&m_store, &RunStore::changed, &m_listingPause, qOverload<>(&QTimer::start));
    connect(&m_listingPause, &QTimer::timeout, this, [this] {
        if (isVisible())
            listRuns();
    });
    connect(m_list, &RunList::openRequested, this, &ResultsScreen::showRun);
    connect(m_list, &RunList::failed, this, &ResultsScreen::sayFailed);
    connect(m_list, &RunList::repeatRequested, this, [this](const QString &id) {
        m_store.load(id).then(this, [this](const Result<BenchRun> &run) {
            if (run)
                emit repeatRequested(*run);
            else
                sayFailed(run.error());
        });
    });
}

/// A run that cannot be read leaves the one on view.
Reply<> ResultsScreen::showOnceLoaded(const Reply<BenchRun> &loading)
{
    loading.then(this, [this](const Result<BenchRun> &run) {
        if (!run)
            sayFailed(run.error());
        else if (run->results.isEmpty())
            m_message->sayAbridged(Tone::Warning, Tr::tr("That run has no results. %1").arg(run->interruption()));
        else
            display(*run);
        offerRuns();
    });
    return loading.andThen(this, [](const BenchRun &) { return Result(Done()); });
}

void ResultsScreen::display(const BenchRun &run)
{
    m_run = run;
    m_subtitle->setText(describeRun(run));
    m_subtitle->setToolTip(plainToolTip(m_subtitle->text()));
    displayCaveats();
    m_export->setRun(run);
    m_amdahl->setRun(run);
    m_runPage->setRun(run);
    emit runShown(run);
}

/// Over a list or a ranking, what belongs to the run on view would seem to belong to them.
void ResultsScreen::followPage()
{
    for (QWidget *widget : std::initializer_list<QWidget *>{m_subtitle, m_compare, m_repeat, m_runs})
        widget->setVisible(isPageAboutRun());
    m_export->setPage(dynamic_cast<ExportablePage *>(m_pages->currentWidget()));
    m_export->setVisible(isPageAboutRun() || m_export->page() != nullptr);
    // Above the tabs, the banners would shift them under the pointer as they come and go.
    for (Banner *banner : {m_caveats, m_origin, m_message})
        qobject_cast<QBoxLayout *>(m_pages->currentWidget()->layout())->insertWidget(0, banner);
    displayCaveats();
    displayOrigin();
}

void ResultsScreen::displayCaveats()
{
    m_caveats->sayAbridged(m_run.hasWrongAnswer() ? Tone::Bad : Tone::Warning,
                           isPageAboutRun() ? m_run.caveats().join(' ') : QString());
}

void ResultsScreen::displayOrigin()
{
    const bool isFile = isPageAboutRun() && m_run.origin == RunOrigin::File;
    const bool isOnlyRun = isPageAboutRun() && m_run.origin == RunOrigin::Recorded && m_summaries.size() == 1;
    m_import->setVisible(isFile);
    m_firstBenchmark->setVisible(isOnlyRun);
    if (isFile)
        m_origin->sayAbridged(Tone::Info, Tr::tr("This run is from the file %1. Import it to keep it.").arg(m_file));
    else if (isOnlyRun)
        m_origin->say(Tone::Info, Tr::tr("You have no run yet, so this is a real one that comes with gpudesk. A quick "
                                         "one of your own takes seconds, even without a GPU."));
    else
        m_origin->clear();
}

Reply<> ResultsScreen::listRuns()
{
    return m_store.summaries().andThen(this, [this](const QList<RunSummary> &summaries) -> Reply<> {
        m_summaries = summaries;
        m_list->setRuns(summaries, m_run.id);
        const auto shown = std::ranges::find(summaries, m_run.id, &RunSummary::id);
        if (m_run.origin != RunOrigin::File && shown == summaries.end()) // None yet, or it was deleted.
            return showOnceLoaded(m_store.loadLatest());
        if (m_run.origin != RunOrigin::File) {
            m_run.name = shown->name;
            m_export->setRun(m_run);
        }
        offerRuns();
        return Done();
    });
}

void ResultsScreen::offerRuns()
{
    m_runs->clear();
    for (const RunSummary &run : std::as_const(m_summaries))
        m_runs->addItem(choiceTitleOf(run, m_zone), run.id);
    m_runs->setCurrentIndex(m_runs->findData(m_run.id));
    if (m_run.origin == RunOrigin::File) {
        m_runs->insertItem(0, joinDotted({RunSummary::of(m_run).title(m_zone), QFileInfo(m_file).fileName()}));
        m_runs->setCurrentIndex(0);
    }
    displayOrigin();
}

void ResultsScreen::chooseFile()
{
    QFileDialog *dialog = makeFileChooser(this, Tr::tr("Open a run"), QFileDialog::ExistingFile, {},
                                          Tr::tr("Runs (*.json);;All files (*)"));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_message->clear();
        showOnceLoaded(m_store.loadFile(path).andThen(this, [this, path](const BenchRun &run) {
            if (!run.results.isEmpty()) {
                m_file = path;
                showPage(m_runPage);
            }
            return Result(run);
        }));
    });
    dialog->open();
}

void ResultsScreen::importFile()
{
    m_store.import(m_file).then(this, [this](const Result<ImportedRun> &imported) {
        if (!imported)
            return sayFailed(imported.error());
        putOnView(imported->id);
        sayDone(imported->describe(m_file));
    });
}

void ResultsScreen::exportImage()
{
    if (const ExportablePage *page = m_export->page()) {
        const Chart chart = page->chart();
        if (chart.isEmpty())
            return m_message->say(Tone::Warning, Tr::tr("There is no chart to export. %1").arg(chart.whyEmpty));
        return offerImages({{chart, page->exportName()}}, 0);
    }
    m_runPage->loadOtherRuns().then(this, [this](const Result<> &) {
        QList<ImageDialog::Offer> offers;
        for (const ChartKind &kind : ChartKind::all())
            offers.append({kind.chartOf(m_runPage->source()), kind.name + '-' + m_run.id});
        offers.append({m_amdahl->chart(), "amdahl-" + m_run.id});
        const bool isAmdahlOnView = m_pages->currentWidget() == m_amdahl;
        offerImages(offers, isAmdahlOnView ? static_cast<int>(offers.size()) - 1 : 0);
    });
}

void ResultsScreen::offerImages(const QList<ImageDialog::Offer> &offers, int first)
{
    auto *dialog = new ImageDialog(offers, first, this);
    connect(dialog, &ImageDialog::exported, this, &ResultsScreen::sayDone);
    dialog->open();
}

} // namespace gpudesk

#include "moc_ResultsScreen.cpp"
