#include "ui/hosts/GpusTab.h"

#include "core/watch/Differences.h"

#include <QScrollBar>
#include <QTimer>

namespace gpudesk {
namespace {

constexpr int cardColumns = 2;
/// With more, an open panel would push cards out of sight on a small screen.
constexpr int mostCardsBesidePanel = 4;

/// Every other row of the grid is kept for the panel.
int gridRowOf(int card)
{
    return card / cardColumns * 2;
}

} // namespace

GpusTab::GpusTab()
    : m_scroller(makeScroller(Tr::tr("GPUs"), makeColumn({m_assignment, m_difference, m_none, m_grid, Stretch()})))
{
    m_assignment->setObjectName("assignment");
    setTone(m_assignment, Tone::Info);
    m_difference->setObjectName("gpuDifference");
    setTone(m_difference, Tone::Warning);
    m_grid->setSpacing(10);
    for (int column = 0; column < cardColumns; ++column)
        m_grid->setColumnStretch(column, 1);
    m_grid->addWidget(m_panel, 1, 0, 1, cardColumns);
    setLayout(makeColumn({m_scroller}));
    layout()->setContentsMargins(0, 10, 0, 0);
}

void GpusTab::setView(const HostView &view)
{
    const qsizetype count = view.gpus.size();
    if (view.host.name != m_view.host.name || count != m_cards.size()) {
        m_open = count > 0 && count <= mostCardsBesidePanel ? std::optional(0) : std::nullopt;
        m_scroller->verticalScrollBar()->setValue(0);
    }
    m_view = view;

    m_assignment->setText(describeAssignment(view.snapshot));
    m_assignment->setHidden(m_assignment->text().isEmpty());
    const Difference difference = differencesOf(view.host, view.snapshot).value(0);
    m_difference->setText("▲ " + difference.message());
    m_difference->setVisible(difference.subject == "gpus");
    m_none->setVisible(count == 0 && view.snapshot.state == HostState::NoGpuTool);

    while (m_cards.size() > count)
        delete m_cards.takeLast();
    for (int i = 0; i < count; ++i) {
        if (i == m_cards.size()) {
            m_grid->addWidget(m_cards.emplaceBack(new GpuCard), gridRowOf(i), i % cardColumns);
            connect(m_cards[i], &GpuCard::clicked, this, [this, i] { toggle(i); });
        }
        m_cards[i]->setStatus(view.gpus[i], view);
    }
    showPanel();
}

void GpusTab::toggle(int card)
{
    m_open = m_open == card ? std::nullopt : std::optional(card);
    showPanel();
    // The panel has its place only once the layout has settled.
    if (m_open)
        QTimer::singleShot(50ms, this, [this] { m_scroller->ensureWidgetVisible(m_panel, 0, 0); });
}

void GpusTab::showPanel()
{
    for (int i = 0; i < m_cards.size(); ++i)
        m_cards[i]->setOpen(m_open == i);
    m_panel->setVisible(m_open.has_value());
    if (!m_open)
        return;
    if (const int row = gridRowOf(*m_open) + 1; !m_grid->itemAtPosition(row, 0)) {
        m_grid->removeWidget(m_panel);
        m_grid->addWidget(m_panel, row, 0, 1, cardColumns);
    }
    m_panel->setStatus(m_view.gpus[*m_open], m_view);
}

} // namespace gpudesk
