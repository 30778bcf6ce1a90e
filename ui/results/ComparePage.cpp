#include "ui/results/ComparePage.h"

#include "core/base/Text.h"
#include "ui/charts/CompareCharts.h"
#include "ui/charts/RunExport.h"

#include <QTabWidget>

#include <algorithm>

namespace gpudesk {
namespace {

/// The latest other run of the same host, or else of any, or else `run` itself, whose devices can be compared.
QString likeliestRival(const BenchRun &run, QList<RunSummary> others)
{
    others.removeIf([&](const RunSummary &other) { return other.id == run.id; });
    const auto sameHost = std::ranges::find_if(
        others, [&](const RunSummary &other) { return other.hosts.contains(run.hosts.value(0).name); });
    if (sameHost != others.end())
        return sameHost->id;
    return others.isEmpty() || run.hosts.size() > 1 ? QString() : others.first().id;
}

} // namespace

ComparePage::ComparePage(RunStore &store, const QTimeZone &zone)
    : m_store(store), m_zone(zone), m_table(new TablePane("comparisonTable", tableOf(Matchup()).columns, {}))
{
    m_others->setObjectName("secondRun");
    m_others->setAccessibleName(Tr::tr("Run of B"));
    m_others->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_others->setMaxVisibleItems(20);
    m_eachVersion->setObjectName("eachVersion");
    m_eachVersion->setToolTip(Tr::tr("Not only each side's fastest"));
    m_chart->setObjectName("comparisonChart");

    QHBoxLayout *choices = makeRow({new Label("strong", Tr::tr("A")), m_first, new Label("strong", Tr::tr("against B")),
                                    m_others, m_second, m_eachVersion});
    choices->setStretchFactor(m_others, 1);
    // The table needs the whole width of a small screen.
    auto *views = new QTabWidget;
    views->setObjectName("comparisonViews");
    views->addTab(m_chart, Tr::tr("C&hart"));
    views->addTab(m_table, Tr::tr("Ta&ble"));
    QVBoxLayout *page = makeColumn({choices, m_findings, makeFrame("card", makeColumn({views}), 10)});
    page->setStretch(2, 1);
    setLayout(page);

    connect(m_others, &QComboBox::activated, this, [this] {
        m_chosenId = m_others->currentData().toString();
        loadOther();
    });
    connect(m_first, &SideChoice::changed, this, &ComparePage::compare);
    connect(m_second, &SideChoice::changed, this, &ComparePage::compare);
    connect(m_eachVersion, &QCheckBox::toggled, this, &ComparePage::compare);
}

void ComparePage::setRun(const BenchRun &run)
{
    m_first->setRun(run, {});
    m_others->clear();
    if (isVisible())
        listOthers();
}

QString ComparePage::exportName() const
{
    return "comparison-" + m_first->run().id;
}

Result<> ComparePage::exportTo(const QString &path) const
{
    return m_matchup ? exportMatchup(*m_matchup, path) : m_matchup.error();
}

void ComparePage::showEvent(QShowEvent *event)
{
    ExportablePage::showEvent(event);
    listOthers();
}

void ComparePage::listOthers()
{
    m_store.summaries().then(this, [this](const Result<QList<RunSummary>> &runs) {
        if (runs)
            offerOthers(*runs);
        else
            display(runs.error());
    });
}

/// The user's choices stay for as long as both runs do.
void ComparePage::offerOthers(const QList<RunSummary> &runs)
{
    const BenchRun &run = m_first->run();
    const QVariant shown = m_others->currentData();
    QList<RunSummary> others = runs;
    others.removeIf([&](const RunSummary &other) {
        return other.resultCount == 0 || (other.id == run.id && run.origin != RunOrigin::File);
    });
    m_others->clear();
    m_others->addItem(Tr::tr("The same run"), "");
    for (const RunSummary &other : std::as_const(others))
        m_others->addItem(joinDotted({other.title(m_zone), other.workloadsTitle(), other.remarks()}), other.id);

    if (const int kept = m_others->findData(shown); kept >= 0)
        return m_others->setCurrentIndex(kept);
    const int chosen = m_others->findData(m_chosenId);
    m_others->setCurrentIndex(chosen > 0 ? chosen : std::max(0, m_others->findData(likeliestRival(run, others))));
    loadOther();
}

void ComparePage::loadOther()
{
    const QString id = m_others->currentData().toString();
    if (id.isEmpty())
        return setOther(m_first->run());
    m_store.load(id).then(this, [this, id](const Result<BenchRun> &other) {
        if (id == m_others->currentData())
            setOther(other);
    });
}

void ComparePage::setOther(const Result<BenchRun> &other)
{
    if (!other) {
        m_second->setRun({}, {});
        return display(other.error());
    }
    const BenchRun run = m_first->run();
    m_first->setRun(run, likeliestHost(run, *other));
    m_second->setRun(*other, likeliestHost(*other, run));
    // Within one run, the sides must differ in something else.
    if (m_others->currentIndex() == 0 && !m_second->chooseNextHost()) {
        const QList<Version> devices = devicesIn(run);
        m_first->chooseDevice(devices.value(1).deviceId);
        m_second->chooseDevice(devices.value(devices.size() > 2 ? 2 : 0).deviceId);
    }
    compare();
}

void ComparePage::compare()
{
    const Result<Side> first = m_first->side();
    const Result<Side> second = m_second->side();
    if (first && second) {
        using Pairing = Matchup::Pairing;
        display(Matchup::of(*first, *second, m_eachVersion->isChecked() ? Pairing::EachVersion : Pairing::Best));
    }
}

void ComparePage::display(const Result<Matchup> &matchup)
{
    m_matchup = matchup;
    if (!matchup) {
        m_findings->sayAbridged(Tone::Bad, matchup.error().message);
        m_chart->setChart({.title = {}, .plot = Bars(), .whyEmpty = Tr::tr("Choose another run.")});
        m_table->setTable({});
        return;
    }
    QStringList caveats; // The screen shows those of A's run already.
    if (m_others->currentIndex() > 0) {
        for (const QString &caveat : matchup->second.run.caveats())
            caveats << Tr::tr("B: %1").arg(caveat);
    }
    m_findings->sayAbridged(caveats.isEmpty() ? Tone::Info : Tone::Warning,
                            QStringList(matchup->findings() + matchup->unmatched() + caveats).join(' '));
    m_chart->setChart(chartOf(*matchup));
    m_table->setTable(tableOf(*matchup));
}

} // namespace gpudesk

#include "moc_ComparePage.cpp"
