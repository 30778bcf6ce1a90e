#pragma once

#include "core/bench/RunStore.h"
#include "core/booking/LiveCalendar.h"
#include "ui/charts/ChartView.h"
#include "ui/results/ExportablePage.h"
#include "ui/results/TablePane.h"
#include "ui/widgets/Banner.h"

#include <QComboBox>

namespace gpudesk {

/// The lab's GPUs by their speed at one workload, from all stored runs.
class RankingPage : public ExportablePage
{
    Q_OBJECT

public:
    RankingPage(RunStore &store, const LiveCalendar &calendar);

    QString exportName() const override;
    Chart chart() const override { return m_chart->chart(); }
    Result<> exportTo(const QString &path) const override;

signals:
    void benchmarkRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void rank();
    void showChosen();
    const Ranking *chosen() const;

    RunStore &m_store;
    const LiveCalendar &m_calendar;
    QList<BenchRun> m_runs;
    GpuTable m_gpus;
    QList<Ranking> m_rankings;

    QComboBox *m_work = new QComboBox;
    Label *m_method = new Label("muted", {}, Label::Overflow::Elide);
    Banner *m_message = new Banner("rankingMessage", this);
    Button *m_measure = m_message->addButton(Tr::tr("Run a benchmark"), "measureGpus");
    ChartView *m_chart = new ChartView;
    TablePane *m_table;
};

} // namespace gpudesk
