#include "core/cluster/ClusterState.h"

#include <numeric>

namespace gpudesk {

void ClusterState::numberAllotments()
{
    QHash<QString, QList<int>> unclaimed;
    for (const ClusterNode &node : std::as_const(nodes))
        unclaimed.insert(node.name, node.report.gpusInUse.value_or(firstIndexes(node.gpuModels.size())));
    for (const Allotment &allotment : std::as_const(allotments))
        unclaimed[allotment.node].removeIf([&](int index) { return allotment.gpus.contains(index); });
    for (Allotment &allotment : allotments) {
        QList<int> &left = unclaimed[allotment.node];
        while (allotment.gpus.size() < allotment.count && !left.isEmpty())
            allotment.gpus << left.takeFirst();
    }
}

QList<int> firstIndexes(qsizetype count)
{
    QList<int> indexes(std::max<qsizetype>(count, 0));
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

} // namespace gpudesk
