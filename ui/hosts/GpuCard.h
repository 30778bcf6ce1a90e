#pragma once

#include "core/base/Tr.h"
#include "ui/hosts/HistoryGraph.h"
#include "ui/hosts/HostView.h"
#include "ui/hosts/Meter.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/DraggedGpus.h"

namespace gpudesk {

/// One GPU at a glance: its state, who has it, and its readings. A click on it asks for more, and it can be dragged
/// to the calendar.
class GpuCard : public QFrame
{
    Q_OBJECT

public:
    GpuCard();

    void setStatus(const GpuStatus &status, const HostView &view);
    void setOpen(bool isOpen);

signals:
    void clicked();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void showHealth(const Gpu &gpu);

    DraggedGpus m_gpu;
    QPoint m_pressedAt;
    Label *m_name = new Label("strong", {}, Label::Overflow::Elide);
    Label *m_assigned = new Label("badge", Tr::tr("Assigned"));
    Label *m_state = new Label("badge");
    Label *m_use = new Label("caption", {}, Label::Overflow::Elide);
    Meter *m_loadBar = new Meter(Tr::tr("Load"));
    Label *m_load = new Label;
    Meter *m_memoryBar = new Meter(Tr::tr("Memory"));
    Label *m_memory = new Label;
    Label *m_readings = new Label("caption");
    Label *m_health = new Label("caption", {}, Label::Overflow::Elide);
    HistoryGraph *m_history = new HistoryGraph(&GpuHistory::Sample::utilizationPercent);
    Button *m_more = new Button({}, "gpuDetails", "link");
};

} // namespace gpudesk
