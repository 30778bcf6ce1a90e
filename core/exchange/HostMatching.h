#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

inline constexpr int usualSshPort = 22;

/// The lab's host that another program knows by `address`: the one of that name, else the only one that is reached
/// there (on `port`, if that is known), else the only one whose name is that with more or less of its domain.
const LabHost *hostAt(const Lab &lab, const QString &address, std::optional<int> port = {});

} // namespace gpudesk
