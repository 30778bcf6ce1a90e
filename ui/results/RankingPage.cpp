#include "ui/results/RankingPage.h"

#include "core/base/Text.h"
#include "ui/charts/CompareCharts.h"
#include "ui/charts/RunExport.h"

namespace gpudesk {
namespace {

QString whyNoRanking()
{
    return Tr::tr("No GPU of the lab has a figure yet. One run on each model is enough to rank them all.");
}

} // namespace

RankingPage::RankingPage(RunStore &store, const LiveCalendar &calendar)
    : m_store(store), m_calendar(calendar), m_table(new TablePane("rankingTable", tableOf(Ranking()).columns, {}))
{
    m_work->setObjectName("rankedWorkload");
    m_work->setAccessibleName(Tr::tr("Workload"));
    m_work->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_work->setMaxVisibleItems(24);
    m_method->setText(
        Tr::tr("Each card's fastest version, kernel only. Cards within noise of each other share a place."));
    m_chart->setObjectName("rankingChart");

    QHBoxLayout *choices = makeRow({m_work, m_method});
    choices->setStretchFactor(m_method, 1);
    QHBoxLayout *cards =
        makeRow({makeFrame("card", makeColumn({m_chart}), 10), makeFrame("card", makeColumn({m_table}), 10)}, 10);
    cards->setStretch(0, 2);
    cards->setStretch(1, 3);
    QVBoxLayout *page = makeColumn({choices, m_message, cards});
    page->setStretchFactor(cards, 1);
    setLayout(page);

    connect(m_work, &QComboBox::activated, this, &RankingPage::showChosen);
    connect(m_measure, &Button::clicked, this, &RankingPage::benchmarkRequested);
    connect(&store, &RunStore::changed, this, &RankingPage::reload);
    connect(&calendar, &LiveCalendar::changed, this, [this] {
        if (isVisible() && m_gpus != m_calendar.calendar().gpus)
            rank();
    });
}

QString RankingPage::exportName() const
{
    return "ranking";
}

Result<> RankingPage::exportTo(const QString &path) const
{
    return chosen() ? exportRanking(*chosen(), path) : Error{"not-measured", whyNoRanking()};
}

void RankingPage::showEvent(QShowEvent *event)
{
    ExportablePage::showEvent(event);
    reload();
}

void RankingPage::reload()
{
    if (!isVisible())
        return;
    m_store.loadAll().then(this, [this](const Result<QList<BenchRun>> &runs) {
        if (!runs)
            return m_message->sayAbridged(Tone::Bad, runs.error().message);
        m_runs = *runs;
        rank();
    });
}

void RankingPage::rank()
{
    const QString work = m_work->count() > 0 ? m_work->currentData().toString() : "matmul FP32";
    m_gpus = m_calendar.calendar().gpus;
    m_rankings = rankGpus(m_runs, m_calendar.lab(), m_gpus);
    m_work->clear();
    for (const Ranking &ranking : std::as_const(m_rankings)) {
        const Version &problem = ranking.problem;
        m_work->addItem(joinDotted({problem.workloadTitle(), problem.sizeLabel()}), problem.workloadTitle());
    }
    m_work->setCurrentIndex(std::max(0, m_work->findData(work)));
    m_work->setHidden(m_rankings.isEmpty());
    showChosen();
}

void RankingPage::showChosen()
{
    const Ranking *ranking = chosen();
    m_measure->setHidden(ranking != nullptr);
    m_message->say(ranking ? Tone::Warning : Tone::Info, ranking ? ranking->caveat : whyNoRanking());
    m_chart->setChart(ranking ? chartOf(*ranking)
                              : Chart{.title = {}, .plot = Bars(), .whyEmpty = Tr::tr("Nothing to rank yet.")});
    m_table->setTable(ranking ? tableOf(*ranking) : Table());
}

const Ranking *RankingPage::chosen() const
{
    return m_work->currentIndex() < 0 ? nullptr : &m_rankings[m_work->currentIndex()];
}

} // namespace gpudesk

#include "moc_RankingPage.cpp"
