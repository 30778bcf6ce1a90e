#include "ui/booking/PlacePicker.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {
namespace {

// Of the items that stand for one GPU.
constexpr int placeHostRole = Qt::UserRole;
constexpr int placeSlotRole = Qt::UserRole + 1;

QTreeWidgetItem *addCheckItem(QTreeWidgetItem *parent, const QString &text)
{
    auto *item = new QTreeWidgetItem(parent, {text});
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable | Qt::ItemIsAutoTristate);
    item->setCheckState(0, Qt::Unchecked);
    item->setSizeHint(0, {0, 22}); // Or the boxes would touch.
    return item;
}

} // namespace

PlacePicker::PlacePicker(const Lab &lab, const GpuTable &gpus)
{
    setObjectName("places");
    setAccessibleName(Tr::tr("Groups, hosts and GPUs"));
    setHeaderHidden(true);
    setIndentation(16);
    for (const LabHost &host : lab.hostsByGroup()) {
        if (!host.group.isEmpty() && !m_groups.contains(host.group))
            m_groups.insert(host.group, addCheckItem(invisibleRootItem(), host.group));
        addHost(m_groups.value(host.group, invisibleRootItem()), host.name, gpus);
    }
    m_settling.setSingleShot(true);
    connect(this, &QTreeWidget::itemChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &PlacePicker::edited);
}

void PlacePicker::chooseGroup(const QString &group)
{
    if (QTreeWidgetItem *item = m_groups.value(group)) {
        item->setCheckState(0, Qt::Checked);
        item->setExpanded(true);
    }
}

QList<Place> PlacePicker::places() const
{
    QList<Place> found;
    for (const QTreeWidgetItem *item : findItems({}, Qt::MatchContains | Qt::MatchRecursive)) {
        const QString host = item->data(0, placeHostRole).toString();
        if (host.isEmpty() || item->checkState(0) != Qt::Checked)
            continue;
        if (found.isEmpty() || found.last().host != host)
            found.append({host, {}});
        found.last().gpuSlots << item->data(0, placeSlotRole).toInt();
    }
    return found;
}

void PlacePicker::addHost(QTreeWidgetItem *parent, const QString &host, const GpuTable &gpus)
{
    QList<GpuRecord> cards = gpus.of(host);
    cards.removeIf([](const GpuRecord &card) { return card.missing; });
    if (cards.isEmpty()) {
        // A group would lose its check box to a child without one, so this stands by itself.
        auto *item = new QTreeWidgetItem(invisibleRootItem(), {joinDotted({host, Tr::tr("no GPU is known")})});
        return item->setDisabled(true);
    }
    QTreeWidgetItem *hostItem = addCheckItem(parent, host);
    for (const GpuRecord &card : std::as_const(cards)) {
        const QString name = joinDotted({gpus.describe(host, {card.slot}), shortGpuName(card.name)});
        QTreeWidgetItem *item = cards.size() == 1 ? hostItem : addCheckItem(hostItem, name);
        item->setData(0, placeHostRole, host);
        item->setData(0, placeSlotRole, card.slot);
    }
}

} // namespace gpudesk

#include "moc_PlacePicker.cpp"
