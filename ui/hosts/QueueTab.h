#pragma once

#include "ui/hosts/HostView.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// Everybody's jobs on a cluster's node, or at the login node its whole queue. The user's own come first.
class QueueTab : public QWidget
{
public:
    /// A large cluster queues far more than anybody reads, or a table fills without a pause.
    static constexpr qsizetype mostRows = 1000;

    explicit QueueTab(const QString &objectName = "clusterQueue");

    void setView(const HostView &view) { showJobs(view.snapshot, view.now); }
    void showJobs(const HostSnapshot &snapshot, Instant now);

private:
    TextTable *m_table;
};

} // namespace gpudesk
