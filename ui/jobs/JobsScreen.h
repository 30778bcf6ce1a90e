#pragma once

#include "ui/jobs/JobServices.h"
#include "ui/widgets/Banner.h"

#include <QTimer>

class QTabWidget;

namespace gpudesk {

class JobPanel;
class QueueView;
class TextTable;

/// The user's jobs on all hosts and clusters, and the clusters' queues. It asks the hosts only while it is on view.
class JobsScreen : public QWidget
{
public:
    explicit JobsScreen(const JobServices &services);

    /// Shows what is stored, and contacts nothing.
    Reply<> reload();
    /// Arrives once the chosen job's log, which is read only on view, has begun to show or cannot.
    Reply<> whenLogShown() const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeOwnJobs();
    void poll();
    void showJobs();
    void showChosen();
    void compose(const JobRequest &request);

    JobServices m_services;
    QList<Job> m_jobs;
    QMap<QString, QString> m_silent;
    QString m_chosen;
    bool m_isPolling = false;
    QTimer m_ticker;

    Banner *m_problem = new Banner("jobsProblem", this);
    QTabWidget *m_tabs;
    TextTable *m_table;
    JobPanel *m_panel;
    QueueView *m_queue;
};

} // namespace gpudesk
