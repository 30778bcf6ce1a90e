#include "core/jobs/ModelSpelling.h"

namespace gpudesk {

QString modelAsSpeltBy(const QString &loginNode, const QString &model, const Lab &lab, const HostSource &hosts)
{
    QStringList spellings;
    for (const LabHost &node : lab.hosts) {
        if (model.isEmpty() || !node.seat || node.seat->loginNode != loginNode)
            continue;
        for (const Gpu &gpu : hosts.snapshot(node.name).gpus) {
            if (gpu.name.compare(model, Qt::CaseInsensitive) == 0)
                spellings << gpu.name;
        }
    }
    return spellings.contains(model) ? model : spellings.value(0, model);
}

} // namespace gpudesk
