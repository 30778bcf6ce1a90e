#include "ui/benchmarks/PlaceForm.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/bench/ClusterTargets.h"
#include "core/watch/HostOverview.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Five and a half hosts: the half shows that the list scrolls.
constexpr int tallestHostList = 130;

QString describeCardState(const GpuStatus &card, const Person &caller)
{
    if (card.booking && !card.booking->isFor(caller) && card.state != GpuState::Maintenance)
        return Tr::tr("Booked by %1").arg(card.booking->user);
    return stateTitle(card.state);
}

} // namespace

PlaceForm::PlaceForm(BenchServices services, const LiveCalendar &calendar)
    : m_services(std::move(services)), m_calendar(calendar), m_offered{calendar.lab().localHost()},
      m_hostScroller(makeScroller(Tr::tr("Hosts"), makeColumn({m_hosts})))
{
    const QString local = m_offered.first().name;
    QList<CheckList::Item> items{{local, Tr::tr("%1 (this computer)").arg(local)}};
    for (const LabHost &host : calendar.lab().hostsByGroup()) {
        if (!calendar.lab().offline && host.name != local && (!host.seat || host.seat->isListed)) {
            m_offered << host;
            items.append({host.name, host.name});
        }
    }
    m_hosts->setItems(items);
    m_hosts->setChecked({local});
    m_hostScroller->setFixedHeight(std::min(m_hosts->sizeHint().height(), tallestHostList));
    m_backends->setItems({{"cpu", "CPU"}, {"cuda", "CUDA"}, {"opencl", "OpenCL"}});
    m_backends->setChecked({"cpu", "cuda", "opencl"});
    m_remarks->setObjectName("backendRemarks");

    auto *automatic =
        new Label("caption",
                  Tr::tr("With none ticked: the GPU that you have booked, else the first that nobody has. "
                         "Several also run together."),
                  Label::Overflow::Wrap);
    setLayout(makeColumn({makeField(Tr::tr("Hosts"), {m_hostScroller, m_environment}),
                          makeField(Tr::tr("Devices"), {m_devices, automatic}),
                          makeField(Tr::tr("Back ends"), {m_backends, m_remarks})},
                         14));

    m_environment->setObjectName("environment");
    m_environment->setAccessibleName(Tr::tr("Environment"));
    offerEnvironments();

    connect(m_hosts, &CheckList::toggled, this, &PlaceForm::askForDevices);
    connect(m_environment, &QComboBox::currentIndexChanged, this, [this] {
        m_listings.clear();
        askForDevices();
    });
    connect(&calendar, &LiveCalendar::changed, this, &PlaceForm::showDevices);
    connect(&m_services.hosts, &HostSource::snapshotChanged, this, [this](const HostSnapshot &snapshot) {
        if (m_hosts->checked().contains(snapshot.host))
            showDevices();
    });
}

bool PlaceForm::selectHost(const QString &host)
{
    if (const LabHost *node = m_calendar.lab().host(host); node && node->seat && !node->scheduler) {
        const bool isOffered = selectHost(node->seat->loginNode);
        showDevices();
        m_devices->setChecked({host});
        return isOffered;
    }
    if (std::ranges::count(m_offered, host, &LabHost::name) == 0)
        return false;
    m_hosts->setChecked({host});
    m_hostScroller->ensureWidgetVisible(m_hosts->findChild<QWidget *>(host));
    return true;
}

Result<> PlaceForm::applyTo(BenchRequest &request) const
{
    request.backends = m_backends->checked();
    const QStringList ticked = request.isCpuOnly() ? QStringList() : m_devices->checked();
    for (const LabHost &host : chosenHosts()) {
        if (host.scheduler) {
            request.targets += targetsIn(host);
            continue;
        }
        BenchTarget &target = request.targets.emplaceBack(BenchTarget{host});
        for (const Choice &choice : choicesOn(host)) {
            if (ticked.contains(choice.item.key) && choice.uuid.isEmpty())
                target.deviceIds << choice.deviceId;
            else if (ticked.contains(choice.item.key))
                target.gpuUuids << choice.uuid;
        }
    }
    if (request.targets.isEmpty())
        return Error::badArguments(Tr::tr("Choose at least one host."));
    if (request.backends.isEmpty())
        return Error::badArguments(Tr::tr("Choose at least one back end."));
    return Done();
}

void PlaceForm::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    askForDevices();
}

QList<LabHost> PlaceForm::chosenHosts() const
{
    QList<LabHost> chosen = m_offered;
    chosen.removeIf([ticked = m_hosts->checked()](const LabHost &host) { return !ticked.contains(host.name); });
    for (LabHost &host : chosen) {
        if (const LabHost *latest = m_calendar.lab().host(host.name)) // It may have turned out to be a node.
            host = *latest;
        if (const Result<LabHost> changed = host.inEnvironment(m_environment->currentData().toString()))
            host = *changed;
    }
    return chosen;
}

/// Those that any host has. A host without the chosen one keeps its usual.
void PlaceForm::offerEnvironments()
{
    m_environment->addItem(Tr::tr("The usual environment"));
    for (const LabHost &host : std::as_const(m_offered)) {
        for (const HostEnvironment &alternative : host.alternatives) {
            if (m_environment->findData(alternative.name) < 0)
                m_environment->addItem(Tr::tr("Environment: %1").arg(alternative.name), alternative.name);
        }
    }
    m_environment->setHidden(m_environment->count() == 1);
}

/// Its cards, which stay on record through a reading that fails, and then every device that is none of them.
QList<PlaceForm::Choice> PlaceForm::choicesOn(const LabHost &host) const
{
    if (host.isInCluster())
        return host.scheduler ? placesIn(host) : QList<Choice>();
    const Calendar &calendar = m_calendar.calendar();
    const QString where = m_hosts->checked().size() > 1 ? host.name : QString();
    QList<Device> others = m_listings.value(host.name).devices;
    others.removeIf([](const Device &device) { return device.backend == "cpu"; });

    QList<Choice> choices;
    for (const GpuStatus &card : gpuStatuses(host, m_services.hosts.snapshot(host.name), calendar, m_calendar.now())) {
        const GpuRecord &record = card.record;
        if (record.uuid.isEmpty() || record.missing)
            continue;
        others.removeIf([&](const Device &device) { return device.uuid == record.uuid; });
        choices.append({{host.name + '/' + record.uuid, record.label(),
                         joinDotted({where, describeCardState(card, calendar.caller)})},
                        record.uuid,
                        {}});
    }
    for (const Device &device : std::as_const(others)) {
        const QString title = device.kind == "cpu" ? Tr::tr("%1, a processor").arg(device.id) : device.id;
        choices.append({{host.name + '/' + device.id, title, joinDotted({where, device.name})}, {}, device.id});
    }
    return choices;
}

/// Its models of GPU, and then its nodes that have any.
QList<PlaceForm::Choice> PlaceForm::placesIn(const LabHost &loginNode) const
{
    const Lab &lab = m_calendar.lab();
    QList<Choice> choices;
    for (const QString &model : gpuModelsOf(lab, loginNode.name, m_services.hosts)) {
        const LabHost place = anyNodeWith(loginNode, model);
        choices.append({{place.name, Tr::tr("Any %1").arg(model), loginNode.name}, {}, {}, place});
    }
    for (LabHost node : nodesOf(lab, loginNode.name)) {
        const HostOverview overview =
            HostOverview::of(node, m_services.hosts.snapshot(node.name), m_calendar.calendar(), m_calendar.now());
        node.environment = loginNode.environment;
        if (!overview.gpus.isEmpty() && !node.scheduler)
            choices.append({{node.name, node.name, overview.models()}, {}, {}, node});
    }
    return choices;
}

QList<BenchTarget> PlaceForm::targetsIn(const LabHost &loginNode) const
{
    QList<BenchTarget> targets;
    for (const Choice &choice : placesIn(loginNode)) {
        if (m_devices->checked().contains(choice.item.key) && !m_hosts->checked().contains(choice.item.key))
            targets.append({*choice.place});
    }
    return targets.isEmpty() ? QList<BenchTarget>{{loginNode}} : targets;
}

/// Only for hosts that the user has chosen and is looking at, since it puts the runner there.
void PlaceForm::askForDevices()
{
    const QStringList ticked = m_hosts->checked();
    m_listings.removeIf([&](const auto &entry) { return entry.value().hasFailed && !ticked.contains(entry.key()); });
    for (const LabHost &host : chosenHosts()) {
        if (!isVisible() || m_listings.contains(host.name))
            continue;
        if (!m_calendar.calendar().caller.mayUse(host)) {
            m_listings.insert(host.name, {{}, {Tr::tr("This host is closed to you.")}, true});
            continue;
        }
        if (host.isInCluster()) {
            const QString remark =
                Tr::tr("The benchmark goes to the cluster's queue: one job for each model or node that "
                       "is ticked, or else one for any GPU. Jobs go on if you close gpudesk.");
            m_listings.insert(host.name, {{}, {remark}});
            continue;
        }
        m_listings.insert(host.name, {{}, {Tr::tr("Looking for devices…")}});
        const Reply<QJsonObject> asked = RunnerCall::ask(m_services.runner, host, "devices", this);
        asked.then(this, [this, name = host.name,
                          environment = m_environment->currentIndex()](const Result<QJsonObject> &answer) {
            if (environment != m_environment->currentIndex())
                return;
            m_listings[name] = answer ? Listing{json::list(answer->value("devices"), Device::fromJson),
                                                describeUnavailable(answer->value("unavailable"))}
                                      : Listing{{}, {answer.error().message}, true};
            showDevices();
        });
    }
    showDevices();
}

/// Each once, since the hosts of a room lack the same things.
QStringList PlaceForm::remarksOn(const QList<LabHost> &hosts) const
{
    QMap<QString, QStringList> hostsByRemark;
    for (const LabHost &host : hosts) {
        for (const QString &remark : m_listings.value(host.name).remarks)
            hostsByRemark[remark] << host.name;
    }
    QStringList lines;
    for (const auto &[remark, names] : hostsByRemark.asKeyValueRange())
        lines << (hosts.size() > 1 ? names.join(", ") + ": " + remark : remark);
    return lines;
}

void PlaceForm::showDevices()
{
    const QList<LabHost> hosts = chosenHosts();
    QList<CheckList::Item> items;
    for (const LabHost &host : hosts) {
        for (const Choice &choice : choicesOn(host))
            items << choice.item;
    }
    const QStringList remarks = remarksOn(hosts);
    m_devices->setItems(items);
    m_devices->setHidden(items.isEmpty());
    m_remarks->setText(remarks.join('\n'));
    m_remarks->setHidden(remarks.isEmpty());
}

} // namespace gpudesk

#include "moc_PlaceForm.cpp"
