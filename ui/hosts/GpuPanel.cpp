#include "ui/hosts/GpuPanel.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>
#include <array>

namespace gpudesk {

GpuPanel::GpuPanel()
{
    setObjectName("gpuPanel");
    setProperty("role", "inset");
    m_graphs->setHorizontalSpacing(18);
    setTone(m_copied, Tone::Good);
    arrangeGraphs(2);
    setLayout(makeColumn({m_health, m_slices, m_graphs, m_noHistory, m_facts, makeRow({m_copy, m_copied, Stretch()})}));
    layout()->setContentsMargins(14, 10, 14, 10);
    connect(m_copy, &Button::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_selection);
        m_copied->setText(Tr::tr("Copied"));
    });
}

void GpuPanel::setStatus(const GpuStatus &status, const HostView &view)
{
    const Gpu gpu = status.shown();
    showHealth(gpu);
    arrangeGraphs(view.gpus.size() > 2 ? 4 : 2); // A single row of cards leaves room for two rows of graphs.

    constexpr double boiling = 100; // Cards shut down near it.
    const GpuHistory history = view.histories.value(status.record.slot);
    m_load->setHistory(history, view.now, 100, view.longestSilence);
    m_memory->setHistory(history, view.now, status.record.memoryMib, view.longestSilence);
    m_temperature->setHistory(history, view.now, boiling, view.longestSilence);
    m_power->setHistory(history, view.now, gpu.powerLimitW, view.longestSilence);

    const std::array graphs{m_load, m_memory, m_temperature, m_power};
    const bool hasHistory = !std::ranges::all_of(graphs, &HistoryGraph::isEmpty);
    for (HistoryGraph *graph : graphs)
        graph->setVisible(hasHistory);
    m_noHistory->setHidden(hasHistory);

    m_slices->setSheet(sliceSheet(gpu));
    m_slices->setHidden(gpu.migDevices.isEmpty());
    m_facts->setSheet(gpuSheet(gpu));
    if (std::exchange(m_selection, selectionLine(gpu)) != selectionLine(gpu))
        m_copied->clear();
    m_copy->setVisible(!m_selection.isEmpty());
    m_copy->setToolTip(plainToolTip(m_selection));
}

void GpuPanel::arrangeGraphs(int abreast)
{
    if (std::exchange(m_abreast, abreast) == abreast)
        return;
    int place = 0;
    for (HistoryGraph *graph : {m_load, m_memory, m_temperature, m_power}) {
        m_graphs->removeWidget(graph);
        m_graphs->addWidget(graph, place / abreast, place % abreast);
        m_graphs->setColumnStretch(place, place < abreast ? 1 : 0);
        ++place;
    }
}

void GpuPanel::showHealth(const Gpu &gpu)
{
    const QList<HealthIssue> issues = healthOf(gpu);
    QStringList messages;
    for (const HealthIssue &issue : issues)
        messages << issue.message;
    m_health->setText(messages.join('\n'));
    m_health->setVisible(!issues.isEmpty());
    setTone(m_health, toneOf(issues.value(0).severity));
}

} // namespace gpudesk
