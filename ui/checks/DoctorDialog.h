#pragma once

#include "core/doctor/Doctor.h"
#include "core/inventory/HostSource.h"
#include "ui/widgets/Banner.h"

#include <QDialog>

namespace gpudesk {

/// Checks a host step by step, from the moment that it is made.
class DoctorDialog : public QDialog
{
    Q_OBJECT

public:
    DoctorDialog(RunnerAccess access, HostSource &hosts, LabHost host, QWidget *parent);

private:
    struct Line
    {
        Label *verdict = new Label("badge");
        Label *detail = new Label("muted", {}, Label::Overflow::Wrap);
    };

    void check();
    void showCheckup(const Checkup &checkup);
    void conclude(const Result<Checkup> &checkup);

    RunnerAccess m_access;
    HostSource &m_hosts;
    LabHost m_host;
    QList<Line> m_lines;
    Label *m_route = new Label("caption", {}, Label::Overflow::Wrap);
    Banner *m_summary = new Banner("checkSummary", this);
    Button *m_again = new Button(Tr::tr("Check again"), "checkAgain");
};

} // namespace gpudesk
