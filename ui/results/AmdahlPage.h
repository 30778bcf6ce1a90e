#pragma once

#include "core/base/Tr.h"
#include "core/bench/Amdahl.h"
#include "ui/results/ChartCard.h"
#include "ui/results/Tile.h"

#include <QComboBox>
#include <QSlider>

namespace gpudesk {

/// What a measured speedup would do for the user's whole program.
class AmdahlPage : public QWidget
{
    Q_OBJECT

public:
    AmdahlPage();

    void setRun(const BenchRun &run);
    /// Does nothing for a problem that has no speedup.
    void chooseProblem(const Version &problem);
    const Chart &chart() const { return m_chart->view()->chart(); }

private:
    QWidget *makeControls();
    void showLaw();

    BenchRun m_run;
    QList<Comparison> m_comparisons;

    QComboBox *m_problem = new QComboBox;
    QComboBox *m_measure = new QComboBox;
    QSlider *m_share = new QSlider(Qt::Horizontal);
    Label *m_shareText = new Label("strong");
    Label *m_sentences = new Label("", {}, Label::Overflow::Wrap);
    Tile *m_speedup = new Tile("amdahlSpeedup");
    Tile *m_gain = new Tile("amdahlGain");
    Tile *m_ceiling = new Tile("amdahlCeiling");
    ChartCard *m_chart = new ChartCard("amdahlChart");
};

} // namespace gpudesk
