#include "ui/results/ComparingPages.h"

#include "ui/results/ComparePage.h"
#include "ui/results/RankingPage.h"
#include "ui/results/ResultsScreen.h"

namespace gpudesk {

void addComparingPages(ResultsScreen &screen, RunStore &store, const LiveCalendar &calendar)
{
    auto *comparison = new ComparePage(store, calendar.lab().timeZone);
    screen.addPage(comparison, Tr::tr("Co&mparison"));
    QObject::connect(&screen, &ResultsScreen::runShown, comparison, &ComparePage::setRun);
    QObject::connect(&screen, &ResultsScreen::comparisonRequested, comparison, [&screen, comparison] {
        screen.showPage(comparison);
        comparison->askForOther();
    });

    auto *ranking = new RankingPage(store, calendar);
    screen.addPage(ranking, Tr::tr("Ran&king"), ResultsScreen::Subject::AllRuns);
    QObject::connect(ranking, &RankingPage::benchmarkRequested, &screen, &ResultsScreen::benchmarkRequested);
}

} // namespace gpudesk
