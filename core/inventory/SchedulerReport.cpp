#include "core/inventory/SchedulerReport.h"

#include "core/base/Json.h"

namespace gpudesk {

QJsonObject QueuedJob::toJson() const
{
    return {{"id", id},
            {"name", name},
            {"user", user},
            {"queue", json::orNull(queue)},
            {"running", isRunning},
            {"state", state},
            {"reason", json::orNull(reason)},
            {"nodes", QJsonArray::fromStringList(nodes)},
            {"gpus", json::orNull(gpus)},
            {"cpus", json::orNull(processors)},
            {"start", start ? formatIso(*start) : QJsonValue()},
            {"end", end ? formatIso(*end) : QJsonValue()}};
}

QJsonObject SchedulerReport::toJson() const
{
    return {{"name", schedulerCode(scheduler)},
            {"login_node", loginNode},
            {"state", json::orNull(state)},
            {"reason", json::orNull(reason)},
            {"takes_jobs", takesJobs},
            {"queues", QJsonArray::fromStringList(queues)},
            {"cpus_in_use", json::orNull(processorsInUse)},
            {"gpus_in_use", gpusInUse ? json::array(*gpusInUse, std::identity()) : QJsonValue()},
            {"jobs", json::array(jobs, &QueuedJob::toJson)}};
}

} // namespace gpudesk
