#pragma once

#include "core/watch/LeavingList.h"
#include "ui/hosts/ProcessesTab.h"

#include <QDialog>

namespace gpudesk {

/// The checklist for leaving a host. It ends a process or closes a session when asked to, and never deletes a file.
class LeavingDialog : public QDialog
{
public:
    LeavingDialog(const Lab &lab, LabShells &shells, HostSource &hosts, QString host, QWidget *parent);

private:
    QLayout *makeSections();
    void look();
    void showList();
    QList<TerminalSession> selectedSessions() const;
    void askToClose();

    const Lab &m_lab;
    LabShells &m_shells;
    HostSource &m_hosts;
    QString m_host;
    std::optional<LeavingList> m_list;

    Banner *m_summary = new Banner("leavingSummary", this);
    ProcessesTab *m_processes;
    TextTable *m_sessions;
    TextTable *m_files;
    QWidget *m_processSection = new QWidget;
    QWidget *m_sessionSection = new QWidget;
    QWidget *m_fileSection = new QWidget;
    Button *m_closeSessions = new Button(Tr::tr("Close sessions…"), "closeSessions");
    Button *m_again = new Button(Tr::tr("Check again"), "checkAgain");
};

} // namespace gpudesk
