#pragma once

#include "core/inventory/HostSource.h"

namespace gpudesk {

/// `model` in the capitals of the cluster behind `loginNode`: schedulers tell A100 from a100, and people do not.
QString modelAsSpeltBy(const QString &loginNode, const QString &model, const Lab &lab, const HostSource &hosts);

} // namespace gpudesk
