#include "ui/results/RunPage.h"

#include <QSplitter>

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
    : m_store(store), m_detail(new ChartPanel("detailChart", ChartKind::all().mid(1)))
{
    m_source.zone = zone;
    QFrame *detail = makeFrame("card", makeColumn({m_detail}), 0);
    QFrame *figures = makeFrame("card", makeColumn({m_figures}), 0);
    for (const QFrame *card : {detail, figures})
        card->layout()->setContentsMargins(14, 8, 14, 8);
    QSplitter *right = makeSplit(Qt::Vertical, detail, figures, {6000, 4000});
    QSplitter *cards = makeSplit(Qt::Horizontal, m_speedups, right, {4700, 5300});
    right->setObjectName("figuresDivider");
    cards->setObjectName("chartsDivider");
    QVBoxLayout *page = makeColumn({m_headlines, cards}, 10);
    page->setStretchFactor(cards, 1);
    setLayout(page);

    connect(m_figures, &FiguresCard::problemChosen, this, &RunPage::showProblem);
    connect(m_speedups->view(), &ChartView::problemClicked, m_figures, &FiguresCard::chooseProblem);
    connect(m_detail, &ChartPanel::kindChanged, this, [this] {
        m_hasChosenKind = true;
        showChosenKind();
    });
}

void RunPage::setRun(const BenchRun &run)
{
    m_source = {.run = run, .zone = m_source.zone};
    m_speedups->setChart(ChartKind::all().constFirst().chartOf(m_source));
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
    m_source.problem = problem;
    m_headlines->showProblem(m_source.run, m_figures->comparisons(), problem);
    m_speedups->view()->markProblem(problem);
    m_detail->setSource(m_source);
    if (!m_hasChosenKind) {
        const QSignalBlocker notTheUsersChoice(m_detail);
        m_detail->selectKind(tellingKindFor(m_source));
    }
    emit problemChosen(problem);
}

void RunPage::showChosenKind()
{
    if (m_detail->kind().needsOtherRuns)
        loadOtherRuns().then(this, [this](const Result<> &) { m_detail->setSource(m_source); });
}

} // namespace gpudesk

#include "moc_RunPage.cpp"
