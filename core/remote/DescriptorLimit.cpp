#include "core/remote/DescriptorLimit.h"

#include <sys/resource.h>

#include <algorithm>
#include <limits>

namespace gpudesk {

int allowDescriptors(int wanted)
{
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{std::clamp(rlim_t(wanted), limit.rlim_cur, limit.rlim_max), limit.rlim_max};
    const rlim_t granted = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    return static_cast<int>(std::min<rlim_t>(granted, std::numeric_limits<int>::max()));
}

} // namespace gpudesk
