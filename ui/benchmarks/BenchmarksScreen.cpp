#include "ui/benchmarks/BenchmarksScreen.h"

#include "core/bench/Findings.h"
#include "core/bench/KernelVerdict.h"

#include <QSplitter>

namespace gpudesk {

BenchmarksScreen::BenchmarksScreen(BenchServices services, const LiveCalendar &calendar)
    : m_services(std::move(services)), m_listed(listWorkloads(m_services.runner, this)),
      m_place(new PlaceForm(m_services, calendar))
{
    m_start->setShortcut(Qt::CTRL | Qt::Key_R);
    layOutScreen(this, Tr::tr("Benchmarks"),
                 {new Label("muted", Tr::tr("Real kernels, GPU against CPU")), Stretch(), m_cancel, m_start},
                 {makeBody()});
    showRunning(false);

    connect(m_start, &Button::clicked, this, [this] { start(request()); });
    connect(m_panel, &RunPanel::chartRequested, this, &BenchmarksScreen::resultsRequested);
    m_listed.then(this, [this](const Result<QList<Workload>> &listed) {
        if (!listed)
            return m_panel->showError(listed.error());
        m_workloads->setWorkloads(*listed);
        m_editor->setWorkloads(*listed);
    });
    resumeNextQueued();
}

void BenchmarksScreen::selectHost(const QString &host)
{
    if (!m_benchmark && !m_place->selectHost(host))
        m_panel->showNote(Tr::tr("%1 is not contacted, so only this computer can be measured.").arg(host));
}

void BenchmarksScreen::repeat(const BenchRun &run)
{
    if (m_benchmark)
        return m_panel->showNote(Tr::tr("A benchmark is running. Wait for its end or cancel it, then try again."));
    const Result<Repetition> again = Repetition::of(run, m_services.runner.lab);
    if (again || again.error().code != Repetition::otherLab)
        return startAgain(again);

    BenchRequest ticked;
    if (const Result<> placed = m_place->applyTo(ticked); !placed)
        return m_panel->showError(placed.error());
    QStringList hosts;
    for (const BenchTarget &target : std::as_const(ticked.targets))
        hosts << target.host.name;
    askToConfirm(this, Tr::tr("Run the same workloads on %1?").arg(hosts.join(", ")),
                 again.error().message + ' ' + Tr::tr("To use other hosts or devices, tick them here first."),
                 Tr::tr("Run"), [this, run, ticked] { startAgain(Repetition::on(run, ticked.targets)); });
}

void BenchmarksScreen::settleUnsavedWork(const KernelEditor::Continuation &goOn)
{
    m_tabs->setCurrentWidget(m_editor);
    m_editor->settleUnsavedWork(goOn);
}

QLayout *BenchmarksScreen::makeBody()
{
    QFrame *placeCard = makeFrame(
        "card", makeColumn({makeScroller(Tr::tr("Where to run"), makeColumn({m_place, Stretch()})), m_sizes}, 12), 14);
    placeCard->setFixedWidth(290);

    m_tabs->setObjectName("benchTabs");
    m_tabs->addTab(m_workloads, Tr::tr("&Workloads"));
    m_tabs->addTab(m_editor, Tr::tr("Your own &kernel"));
    for (QWidget *page : std::initializer_list<QWidget *>{m_workloads, m_editor})
        page->layout()->setContentsMargins(0, 10, 0, 0);
    QFrame *workCard = makeFrame("card", makeColumn({m_tabs}), 14);
    workCard->layout()->setContentsMargins(14, 6, 14, 14);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(workCard);
    splitter->addWidget(makeFrame("card", makeColumn({m_panel}), 14));
    // Source needs more room than a lesson, and leaves too little for a chart. The sizes are shares of the height.
    const auto share = [this, splitter] {
        const bool isEditing = m_tabs->currentWidget() == m_editor;
        splitter->setSizes(isEditing ? QList{640, 360} : QList{520, 480});
        m_panel->setView(isEditing ? RunPanel::View::Table : RunPanel::View::Chart);
    };
    share();
    connect(m_tabs, &QTabWidget::currentChanged, splitter, share);
    return makeRow({placeCard, splitter}, 12);
}

Result<BenchRequest> BenchmarksScreen::request() const
{
    BenchRequest request;
    for (const Result<> &applied :
         {m_place->applyTo(request), m_sizes->applyTo(request),
          m_tabs->currentWidget() == m_editor ? applyKernelTo(request) : m_workloads->applyTo(request)}) {
        if (!applied)
            return applied.error();
    }
    return request.completed();
}

Result<> BenchmarksScreen::applyKernelTo(BenchRequest &request) const
{
    const Result<KernelFile> kernel = m_editor->kernel();
    if (!kernel)
        return kernel.error();
    request.kernel = *kernel;
    return Done();
}

void BenchmarksScreen::start(const Result<BenchRequest> &wanted)
{
    if (!wanted)
        return m_panel->showError(wanted.error());
    watch(new Benchmark(m_services, *wanted, std::bind_front(&BenchmarksScreen::askToBook, this), this), *wanted);
}

void BenchmarksScreen::resumeNextQueued()
{
    while (!m_queued.isEmpty() && !m_benchmark) {
        const Result<QueuedRun> queued = m_queued.takeFirst();
        if (!queued) {
            m_panel->showError(queued.error());
        } else if (queued->belongsTo(m_services.runner.lab)) {
            watch(new Benchmark(m_services, *queued, this), std::nullopt);
            m_panel->showNote(Tr::tr("This run was sent to a cluster earlier. Its results are collected now."));
        }
    }
}

/// A run that is resumed has no request.
void BenchmarksScreen::watch(Benchmark *benchmark, const std::optional<BenchRequest> &request)
{
    m_benchmark = benchmark;
    connect(m_cancel, &Button::clicked, m_benchmark, &Benchmark::cancel);
    m_benchmark->outcome().then(this, [this, request](const Result<> &outcome) {
        conclude(request, outcome);
        resumeNextQueued();
    });
    m_panel->follow(*m_benchmark);
    showRunning(true);
}

void BenchmarksScreen::startAgain(const Result<Repetition> &again)
{
    if (!again)
        return m_panel->showError(again.error());
    m_tabs->setCurrentWidget(m_workloads);
    start(again->request);
    m_panel->showNote(
        (QStringList{Tr::tr("This repeats an earlier run with its own options, not those above.")} + again->remarks)
            .join(' '));
}

/// A dialog that is turned down takes the promise with it, which the benchmark hears as a no.
Reply<bool> BenchmarksScreen::askToBook(const QString &need, const QString &question)
{
    const Promise<bool> agreed;
    askToConfirm(this, question, need, Tr::tr("Book and run"), [agreed] { agreed.resolve(true); });
    return agreed.reply();
}

void BenchmarksScreen::conclude(const std::optional<BenchRequest> &request, const Result<> &outcome)
{
    const BenchRun run = m_benchmark->run();
    std::exchange(m_benchmark, nullptr)->deleteLater();
    showRunning(false);
    m_panel->showEnd(run, outcome);
    if (request && request->kernel)
        m_editor->showDiagnostics(request->kernel->path, KernelVerdict::of(run).value_or(KernelVerdict()).diagnostics);
    if (run.results.isEmpty())
        return;
    // Whoever is writing a kernel stays with it.
    if (outcome && request && m_tabs->currentWidget() != m_editor)
        emit resultsRequested(run.id);
    else
        emit runStored(run.id);
}

void BenchmarksScreen::showRunning(bool isRunning)
{
    // The workloads stay open: the wait is when their lessons get read.
    for (QWidget *widget : std::initializer_list<QWidget *>{m_place, m_sizes, m_start})
        widget->setDisabled(isRunning);
    m_cancel->setEnabled(isRunning);
}

} // namespace gpudesk

#include "moc_BenchmarksScreen.cpp"
