#pragma once

#include "core/watch/GpuStatus.h"
#include "ui/hosts/Sparkline.h"
#include "ui/widgets/Controls.h"

#include <QProgressBar>

namespace gpudesk {

/// One GPU at a glance: its state, who has it, and its readings.
class GpuCard : public QFrame
{
    Q_OBJECT

public:
    GpuCard();

    void setStatus(const GpuStatus &status, const QList<Reading> &recentLoad, const QTimeZone &zone);

private:
    Label *m_name = new Label("strong", {}, Label::Overflow::Elide);
    Label *m_state = new Label("badge");
    Label *m_use = new Label("caption", {}, Label::Overflow::Elide);
    QProgressBar *m_loadBar = new QProgressBar;
    Label *m_load = new Label;
    QProgressBar *m_memoryBar = new QProgressBar;
    Label *m_memory = new Label;
    Label *m_health = new Label("caption", {}, Label::Overflow::Elide);
    Sparkline *m_history;
};

} // namespace gpudesk
