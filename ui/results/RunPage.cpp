#include "ui/results/RunPage.h"

#include <QSplitter>

#include <utility>

namespace gpudesk {
namespace {

/// The sizes are shares.
QSplitter *makeSplit(Qt::Orientation orientation, QWidget *first, QWidget *second, const QList<int> &sizes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(sizes);
    return splitter;
}

/// The charts of all workloads need the tall card.
QList<ChartKind> overviewKinds()
{
    QList<ChartKind> kinds = ChartKind::all();
    kinds.removeIf([](const ChartKind &kind) { return kind.showsOneWorkload; });
    return kinds;
}

/// The breakdown is here too, as it is all that there is to show of one version at one size.
QList<ChartKind> detailKinds()
{
    QList<ChartKind> kinds = ChartKind::all();
    kinds.removeIf([](const ChartKind &kind) { return !kind.showsOneWorkload && kind.name != "breakdown"; });
    return kinds;
}

QFrame *makeTightCard(QWidget *content)
{
    QFrame *card = makeFrame("card", makeColumn({content}), 0);
    card->layout()->setContentsMargins(14, 8, 14, 8);
    return card;
}

/// The rates by size where there are several sizes, or else the first other chart that has something to show.
QString tellingKindFor(const ChartSource &source)
{
    for (const char *name : {"rate", "ladder", "breakdown"}) {
        if (const Result<ChartKind> kind = ChartKind::named(name); kind && !kind->chartOf(source).isEmpty())
            return name;
    }
    return "rate";
}

} // namespace

RunPage::RunPage(RunStore &store, const QTimeZone &zone)
    : m_store(store), m_overview(new ChartPanel("overviewChart", overviewKinds())),
      m_detail(new ChartPanel("detailChart", detailKinds()))
{
    m_source.zone = zone;
    QSplitter *right = makeSplit(Qt::Vertical, makeTightCard(m_detail), makeTightCard(m_figures), {6000, 4000});
    QSplitter *cards = makeSplit(Qt::Horizontal, makeTightCard(m_overview), right, {4700, 5300});
    right->setObjectName("figuresDivider");
    cards->setObjectName("chartsDivider");
    QVBoxLayout *page = makeColumn({m_headlines, cards}, 10);
    page->setStretchFactor(cards, 1);
    setLayout(page);

    connect(m_figures, &FiguresCard::problemChosen, this, &RunPage::showProblem);
    for (const ChartPanel *panel : {m_overview, m_detail})
        connect(panel->view(), &ChartView::problemClicked, m_figures, &FiguresCard::chooseProblem);
    connect(m_detail, &ChartPanel::kindChanged, this, [this] {
        m_hasChosenKind = true;
        showChosenKind();
    });
}

void RunPage::setRun(const BenchRun &run)
{
    m_source = {.run = run, .zone = m_source.zone};
    m_figures->setRun(run);
    showChosenKind();
}

Reply<> RunPage::loadOtherRuns()
{
    return m_store.loadBeside(m_source.run).andThen(this, [this, id = m_source.run.id](const QList<BenchRun> &runs) {
        if (id == m_source.run.id)
            m_source.otherRuns = runs;
        return Result(Done());
    });
}

void RunPage::showProblem(const Version &problem)
{
    const std::optional<Version> earlier = std::exchange(m_source.problem, problem);
    if (!earlier || earlier->host != problem.host) // A roofline is of one host.
        m_overview->setSource(m_source);
    m_headlines->showProblem(m_source.run, m_figures->comparisons(), problem);
    m_detail->setSource(m_source);
    if (!m_hasChosenKind) {
        const QSignalBlocker notTheUsersChoice(m_detail);
        m_detail->selectKind(tellingKindFor(m_source));
    }
    for (const ChartPanel *panel : {m_overview, m_detail})
        panel->view()->markProblem(problem);
    emit problemChosen(problem);
}

void RunPage::showChosenKind()
{
    if (m_detail->kind().needsOtherRuns)
        loadOtherRuns().then(this, [this](const Result<> &) { m_detail->setSource(m_source); });
}

} // namespace gpudesk

#include "moc_RunPage.cpp"
