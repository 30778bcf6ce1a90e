#pragma once

#include "core/remote/HostTrust.h"
#include "ui/hosts/FactsTabs.h"
#include "ui/hosts/GpusTab.h"
#include "ui/hosts/ProcessesTab.h"
#include "ui/hosts/QueueTab.h"

#include <QTabWidget>

namespace gpudesk {

/// One host's page: a tab for each side of it, and above them what is wrong and the next step.
class HostDetail : public QWidget
{
    Q_OBJECT

public:
    HostDetail(HostSource &hosts, HostTrust &trust);

    void setView(const HostView &view);
    const LabHost &host() const { return m_view.host; }

    /// Other parts of the window extend the page through these, and follow hostChanged().
    void addTab(QWidget *tab, const QString &title) { m_tabs->addTab(tab, title); }
    Button *addButton(const QString &text, const QString &objectName);
    void addBanner(Banner *banner) { m_banners->addWidget(banner); }
    /// For what came of such a button. It stays until another host is shown.
    Banner &notice() const { return *m_notice; }

signals:
    void hostChanged(const gpudesk::LabHost &host);
    void bookingRequested(const QString &host);
    void benchmarkRequested(const QString &host);

private:
    void showProblem(const HostSnapshot &snapshot);
    void showCluster();
    void showTab();
    void reviewKey();
    void retry(const QString &host);

    HostSource &m_hosts;
    HostTrust &m_trust;
    HostView m_view;
    QStringList m_retrying;

    Label *m_name = new Label("heading", {}, Label::Overflow::Elide);
    Label *m_here = new Label("badge", Tr::tr("This computer"));
    Label *m_policy = new Label("badge");
    Label *m_facts = new Label("caption", {}, Label::Overflow::Wrap);
    Button *m_book = new Button(Tr::tr("Book…"), "bookHost", "primary");
    QHBoxLayout *m_buttons = makeRow({m_book});
    Banner *m_problem = new Banner("hostProblem", this);
    Button *m_review = m_problem->addButton(Tr::tr("Review key…"), "reviewKey");
    Button *m_retry = m_problem->addButton(Tr::tr("Try again"), "retryHost");
    Banner *m_notice = new Banner("hostNotice", this);
    QVBoxLayout *m_banners = makeColumn({m_problem, m_notice}, 4);

    QTabWidget *m_tabs = new QTabWidget;
    GpusTab *m_gpus = new GpusTab;
    QueueTab *m_queue = new QueueTab;
    ProcessesTab *m_processes = new ProcessesTab(m_hosts);
    SoftwareTab *m_software = new SoftwareTab(m_hosts);
    StorageTab *m_storage = new StorageTab(m_hosts);
    SystemTab *m_system = new SystemTab(m_hosts);
};

} // namespace gpudesk
