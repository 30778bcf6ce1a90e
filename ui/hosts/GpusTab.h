#pragma once

#include "ui/hosts/GpuCard.h"
#include "ui/hosts/GpuPanel.h"

namespace gpudesk {

/// A host's cards, two abreast. One of them may be open, with its panel under its row.
class GpusTab : public QWidget
{
public:
    GpusTab();

    void setView(const HostView &view);

private:
    void toggle(int card);
    void showPanel();

    HostView m_view;
    std::optional<int> m_open;
    QGridLayout *m_grid = new QGridLayout;
    QList<GpuCard *> m_cards;
    GpuPanel *m_panel = new GpuPanel;
    Label *m_assignment = new Label("caption", {}, Label::Overflow::Wrap);
    Label *m_difference = new Label("caption", {}, Label::Overflow::Wrap);
    Label *m_none = new Label("muted", Tr::tr("No GPU to show. Benchmarks still run on this host's processor."),
                              Label::Overflow::Wrap);
    QScrollArea *m_scroller;
};

} // namespace gpudesk
