#pragma once

#include "core/bench/Preflight.h"
#include "core/booking/LiveCalendar.h"
#include "ui/widgets/CheckList.h"
#include "ui/widgets/Controls.h"

#include <QComboBox>

namespace gpudesk {

/// The choice of where to benchmark: hosts, their GPUs and other devices, and back ends.
class PlaceForm : public QWidget
{
    Q_OBJECT

public:
    /// Offers this computer, and the lab's other hosts unless the lab is offline.
    PlaceForm(BenchServices services, const LiveCalendar &calendar);

    /// Chooses that host alone. Returns whether it is on offer.
    bool selectHost(const QString &host);
    Result<> applyTo(BenchRequest &request) const;

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// What a host's runner has answered.
    struct Listing
    {
        QList<Device> devices;
        QStringList remarks; ///< Why a back end, or the whole list, is missing.
        bool hasFailed = false;
    };

    /// A card or a device, and what names it to the runner.
    struct Choice
    {
        CheckList::Item item;
        QString uuid;
        QString deviceId;
        std::optional<LabHost> place{}; ///< In a cluster: where a job of its own goes.
    };

    QList<LabHost> chosenHosts() const;
    QList<Choice> choicesOn(const LabHost &host) const;
    QList<Choice> placesIn(const LabHost &loginNode) const;
    QList<BenchTarget> targetsIn(const LabHost &loginNode) const;
    void offerEnvironments();
    void askForDevices();
    QStringList remarksOn(const QList<LabHost> &hosts) const;
    void showDevices();

    BenchServices m_services;
    const LiveCalendar &m_calendar;
    QList<LabHost> m_offered;
    QHash<QString, Listing> m_listings;

    CheckList *m_hosts = new CheckList("benchHosts");
    QScrollArea *m_hostScroller;
    QComboBox *m_environment = new QComboBox;
    CheckList *m_devices = new CheckList("devices");
    CheckList *m_backends = new CheckList("backends", 3);
    Label *m_remarks = new Label("caption", {}, Label::Overflow::Wrap);
};

} // namespace gpudesk
