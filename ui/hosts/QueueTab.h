#pragma once

#include "ui/hosts/HostView.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// Everybody's jobs on a cluster's node, or at the login node its whole queue.
class QueueTab : public QWidget
{
public:
    QueueTab();

    void setView(const HostView &view);

private:
    TextTable *m_table;
};

} // namespace gpudesk
