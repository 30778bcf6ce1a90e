#pragma once

#include "core/base/Tr.h"
#include "ui/hosts/HistoryGraph.h"
#include "ui/hosts/HostView.h"
#include "ui/hosts/SheetView.h"

namespace gpudesk {

/// All about one GPU: its health, its last hour, its clocks and link, and its MIG slices.
class GpuPanel : public QFrame
{
public:
    GpuPanel();

    void setStatus(const GpuStatus &status, const HostView &view);

private:
    using Sample = GpuHistory::Sample;

    void arrangeGraphs(int abreast);
    void showHealth(const Gpu &gpu);

    Label *m_health = new Label("", {}, Label::Overflow::Wrap);
    HistoryGraph *m_load = new HistoryGraph(&Sample::utilizationPercent, Tr::tr("Load"), "%");
    HistoryGraph *m_memory = new HistoryGraph(&Sample::memoryUsedMib, Tr::tr("Memory"), "GiB", 1024);
    HistoryGraph *m_temperature = new HistoryGraph(&Sample::temperatureC, Tr::tr("Temperature"), "°C");
    HistoryGraph *m_power = new HistoryGraph(&Sample::powerW, Tr::tr("Power"), "W");
    QGridLayout *m_graphs = new QGridLayout;
    int m_abreast = 0;
    Label *m_noHistory = new Label("muted", Tr::tr("No readings in the last hour."));
    SheetView *m_facts = new SheetView("gpuFacts", 2);
    SheetView *m_slices = new SheetView("migSlices", 2);
    Button *m_copy = new Button(Tr::tr("Copy CUDA_VISIBLE_DEVICES for this card"), "copySelection", "link");
    Label *m_copied = new Label("caption");
    QString m_selection;
};

} // namespace gpudesk
