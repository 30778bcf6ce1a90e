#pragma once

#include "core/remote/HostTrust.h"
#include "ui/hosts/GpuCard.h"
#include "ui/hosts/HostListModel.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/TextTable.h"

#include <QGridLayout>

namespace gpudesk {

/// One host: its cards and processes, or what is wrong and the next step.
class HostDetail : public QWidget
{
    Q_OBJECT

public:
    HostDetail(HostSource &hosts, HostTrust &trust, const QTimeZone &zone);

    void setOverview(const HostOverview &overview);

signals:
    void bookingRequested(const QString &host);
    void benchmarkRequested(const QString &host);

private:
    void showProblem(const HostSnapshot &snapshot);
    void showGpus(const HostOverview &overview);
    void showProcesses(const HostSnapshot &snapshot);
    void reviewKey();
    void retry(const QString &host);

    HostSource &m_hosts;
    HostTrust &m_trust;
    QTimeZone m_zone;
    QString m_host;

    Label *m_name = new Label("heading", {}, Label::Overflow::Elide);
    Label *m_policy = new Label("badge");
    Label *m_facts = new Label("caption", {}, Label::Overflow::Wrap);
    Button *m_book = new Button(Tr::tr("Book…"), "bookHost", "primary");
    Banner *m_problem = new Banner("hostProblem", this);
    Button *m_review = m_problem->addButton(Tr::tr("Review key…"), "reviewKey");
    Button *m_retry = m_problem->addButton(Tr::tr("Try again"), "retryHost");
    QGridLayout *m_grid = new QGridLayout;
    QList<GpuCard *> m_cards;
    TextTable *m_processes;
};

} // namespace gpudesk
