#pragma once

#include "core/bench/RunStore.h"
#include "ui/charts/ChartView.h"
#include "ui/results/ExportablePage.h"
#include "ui/results/SideChoice.h"
#include "ui/results/TablePane.h"
#include "ui/widgets/Banner.h"

#include <QCheckBox>

namespace gpudesk {

/// The run on view, A, against any run, host or device, B.
class ComparePage : public ExportablePage
{
    Q_OBJECT

public:
    ComparePage(RunStore &store, const QTimeZone &zone);

    void setRun(const BenchRun &run);
    /// Puts the keyboard on the choice of B's run.
    void askForOther() { m_others->setFocus(); }

    QString exportName() const override;
    Chart chart() const override { return m_chart->chart(); }
    Result<> exportTo(const QString &path) const override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void listOthers();
    void offerOthers(const QList<RunSummary> &runs);
    void loadOther();
    void setOther(const Result<BenchRun> &other);
    void compare();
    void display(const Result<Matchup> &matchup);

    RunStore &m_store;
    QTimeZone m_zone;
    QString m_chosenId; ///< Of B's run, once the user has chosen one.
    Result<Matchup> m_matchup = Error{"not-found", Tr::tr("There is no comparison yet.")};

    SideChoice *m_first = new SideChoice("first", Tr::tr("A"));
    SideChoice *m_second = new SideChoice("second", Tr::tr("B"));
    QComboBox *m_others = new QComboBox;
    QCheckBox *m_eachVersion = new QCheckBox(Tr::tr("Each &version"));
    Banner *m_findings = new Banner("comparisonFindings", this);
    ChartView *m_chart = new ChartView;
    TablePane *m_table;
};

} // namespace gpudesk
