#pragma once

#include "ui/hosts/QueueTab.h"
#include "ui/jobs/JobServices.h"
#include "ui/widgets/Banner.h"

class QComboBox;

namespace gpudesk {

/// Everybody's jobs in the queue of one of the lab's clusters.
class QueueView : public QWidget
{
public:
    explicit QueueView(const JobServices &services);

    /// Asks the scheduler now.
    void refresh();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showQueue();

    JobServices m_services;
    QComboBox *m_cluster;
    Label *m_summary = new Label("muted", {}, Label::Overflow::Elide);
    Banner *m_problem = new Banner("queueProblem", this);
    QueueTab *m_table;
};

} // namespace gpudesk
