#pragma once

namespace gpudesk {

/// Raises this process's limit of open descriptors to `wanted`, as far as the system allows. Returns the limit.
int allowDescriptors(int wanted);

} // namespace gpudesk
