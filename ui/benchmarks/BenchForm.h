#pragma once

#include "core/bench/BenchRequest.h"
#include "core/inventory/HostSource.h"
#include "ui/widgets/CheckList.h"
#include "ui/widgets/Controls.h"

#include <QComboBox>
#include <QJsonArray>
#include <QLineEdit>

namespace gpudesk {

/// The choice of what to benchmark, and where.
class BenchForm : public QWidget
{
    Q_OBJECT

public:
    /// Offers this computer, and the lab's other hosts unless the lab is offline.
    BenchForm(const Lab &lab, HostSource &hosts);

    /// As the runner lists them.
    void setWorkloads(const QJsonArray &workloads);
    /// Returns whether that host is on offer.
    bool selectHost(const QString &host);

    Result<BenchRequest> request() const;

private:
    void listGpus();

    HostSource &m_source;
    QList<LabHost> m_hosts;
    QComboBox *m_host = new QComboBox;
    CheckList *m_gpus = new CheckList("gpus");
    Label *m_noGpus = new Label("caption", {}, Label::Overflow::Wrap);
    CheckList *m_backends = new CheckList("backends", 3);
    CheckList *m_workloads = new CheckList("workloads");
    QLineEdit *m_sizes = new QLineEdit;
    QCheckBox *m_quick = new QCheckBox(Tr::tr("Quick: small sizes and few samples"));
};

} // namespace gpudesk
