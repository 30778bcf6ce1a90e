#include "core/cluster/Seating.h"

#include "core/base/Tr.h"
#include "core/lab/Notation.h"

namespace gpudesk {
namespace {

bool namesSameMachine(const QString &one, const QString &other)
{
    const QString a = one.toLower() + '.';
    const QString b = other.toLower() + '.';
    return a.startsWith(b) || b.startsWith(a);
}

LabHost *listedHostFor(Lab &lab, const LabHost &loginNode, const QString &node)
{
    const auto found = std::ranges::find_if(lab.hosts, [&](const LabHost &host) {
        return !host.seat && (!host.scheduler || host.name == loginNode.name) && namesSameMachine(host.name, node);
    });
    return found == lab.hosts.end() ? nullptr : &*found;
}

LabHost *newHostFor(Lab &lab, const LabHost &loginNode, const QString &node)
{
    const QString name = lab.host(node) || node == "local" ? node + '.' + loginNode.name : node;
    const Result<QStringList> checked = expandHostNames(name);
    if (lab.hosts.size() >= mostHosts || lab.host(name) || !checked || *checked != QStringList{name})
        return nullptr;
    LabHost &host = lab.hosts.emplaceBack();
    host.name = name;
    host.group = Tr::tr("Nodes of %1").arg(loginNode.name);
    host.booking = loginNode.booking;
    host.allow = loginNode.allow;
    host.environment = loginNode.environment;
    host.alternatives = loginNode.alternatives;
    return &host;
}

} // namespace

QHash<QString, QString> seatInLab(Lab &lab, const LabHost &loginNode, QList<ClusterNode> nodes)
{
    QHash<QString, QString> hostOfNode;
    for (const LabHost &host : std::as_const(lab.hosts)) {
        if (host.seat && host.seat->loginNode == loginNode.name)
            hostOfNode.insert(host.seat->nodeName, host.name);
    }
    std::ranges::stable_sort(nodes, {}, [](const ClusterNode &node) { return node.gpuModels.isEmpty(); });
    for (const ClusterNode &node : std::as_const(nodes)) {
        if (hostOfNode.contains(node.name))
            continue;
        LabHost *listed = listedHostFor(lab, loginNode, node.name);
        if (LabHost *host = listed ? listed : newHostFor(lab, loginNode, node.name)) {
            host->seat = {*loginNode.scheduler, loginNode.name, node.name, listed != nullptr};
            hostOfNode.insert(node.name, host->name);
        }
    }
    return hostOfNode;
}

} // namespace gpudesk
