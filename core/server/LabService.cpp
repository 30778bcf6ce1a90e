#include "core/server/LabService.h"

namespace gpudesk {

QList<Method> LabService::methods()
{
    const auto read = [this](const Request &) { return QJsonObject{{"toml", m_sharedText}}; };
    return {{"lab.read", Method::Access::Anybody, read, changedEvent}};
}

} // namespace gpudesk
