#pragma once

#include "core/inventory/HostSource.h"
#include "ui/hosts/HostView.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// The processes on a host's GPUs. The user can end their own.
class ProcessesTab : public QWidget
{
public:
    explicit ProcessesTab(HostSource &hosts);

    void setView(const HostView &view);
    void setHeightFollowsRows(int mostRows) { m_table->setHeightFollowsRows(mostRows); }

private:
    std::optional<GpuProcess> selected() const;
    void updateButton();
    void askToEnd(const QString &host, const GpuProcess &process, Ending ending);
    void end(const QString &host, const GpuProcess &process, Ending ending);

    HostSource &m_hosts;
    HostSnapshot m_snapshot;
    QList<GpuProcess> m_processes; ///< By row.
    TextTable *m_table;
    Banner *m_outcome = new Banner("endOutcome", this);
    Label *m_hint = new Label("caption", {}, Label::Overflow::Elide);
    Button *m_end = new Button(Tr::tr("End process…"), "endProcess");
};

} // namespace gpudesk
