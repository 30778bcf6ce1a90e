#include "kernels/backends/cpu/Processor.h"

#include "kernels/backends/HostMemory.h"
#include "kernels/backends/Text.h"

#include <algorithm>
#include <fstream>
#include <map>

#include <sched.h>

namespace kernels {
namespace {

std::string processorName()
{
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        const std::size_t separator = line.find(": ");
        if (line.rfind("model name", 0) == 0 && separator != std::string::npos)
            return line.substr(separator + 2);
    }
    return "Processor";
}

/// The level 2 and 3 caches of the allowed processors together, counting a shared one once.
std::size_t outerCacheBytes()
{
    std::map<std::string, std::size_t> kibByCache;
    for (const int processor : allowedProcessors()) {
        for (const int index : {2, 3}) {
            const std::string folder = text("/sys/devices/system/cpu/cpu", processor, "/cache/index", index);
            std::string sharers;
            std::ifstream(folder + "/shared_cpu_list") >> sharers;
            std::ifstream(folder + "/size") >> kibByCache[text(index, ':', sharers)];
        }
    }
    std::size_t bytes = 0;
    for (const auto &[cache, kib] : kibByCache)
        bytes += kib * 1024;
    return bytes;
}

} // namespace

std::vector<int> allowedProcessors()
{
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof(allowed), &allowed) != 0)
        return {0};
    std::vector<int> processors;
    for (int processor = 0; processor < CPU_SETSIZE; ++processor) {
        if (CPU_ISSET(processor, &allowed))
            processors.push_back(processor);
    }
    return processors;
}

Isa bestIsa()
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return __builtin_cpu_supports("avx512vl") ? Isa::Avx512 : Isa::Avx2;
#endif
    return Isa::Baseline;
}

std::string nameOf(Isa isa)
{
    return isa == Isa::Avx512 ? "avx512" : isa == Isa::Avx2 ? "avx2" : "baseline";
}

std::size_t processorFlushBytes()
{
    // Twice the caches, as they do not simply evict the oldest line. The floor serves systems that report none.
    return std::max<std::size_t>(2 * outerCacheBytes(), 32 << 20);
}

Device describeProcessor(int threads)
{
    Device device;
    device.name = processorName();
    device.memoryBytes = totalHostBytes();
    device.computeUnits = threads > 0 ? threads : static_cast<int>(allowedProcessors().size());
    return device;
}

} // namespace kernels
