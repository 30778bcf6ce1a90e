#include "kernels/backends/HostMemory.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <optional>

#include <sys/mman.h>
#include <unistd.h>

namespace kernels {
namespace {

/// The number after `key` in a file of "key number" lines.
std::optional<std::size_t> readField(const std::string &path, const std::string &key)
{
    std::ifstream file(path);
    std::size_t value = 0;
    for (std::string word; file >> word;) {
        if (word == key && file >> value)
            return value;
    }
    return std::nullopt;
}

/// This process's control group (version 2), such as "/user.slice/job"; empty if there is none.
std::string controlGroup()
{
    const std::string prefix = "0::";
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        if (line.rfind(prefix, 0) == 0)
            return line.substr(prefix.size());
    }
    return {};
}

/// The least room under the limits of a control group and the groups above it. Cached files give way, so count as room.
std::size_t roomIn(const std::string &group)
{
    const std::string folder = "/sys/fs/cgroup" + group;
    std::size_t room = std::numeric_limits<std::size_t>::max();
    if (std::size_t limit = 0; std::ifstream(folder + "/memory.max") >> limit)
        room = limit - std::min(limit, readField(folder + "/memory.stat", "anon").value_or(0));
    const std::size_t slash = group.rfind('/');
    return slash == std::string::npos ? room : std::min(room, roomIn(group.substr(0, slash)));
}

} // namespace

HostBuffer allocatePageable(std::size_t bytes)
{
    constexpr std::size_t cacheLine = 64;
    constexpr std::size_t hugePage = 2 << 20;

    void *memory = nullptr;
    if (bytes > totalHostBytes() || posix_memalign(&memory, bytes < hugePage ? cacheLine : hugePage, bytes) != 0)
        throw Unsupported(text("The host has no room for another ", formatBytes(bytes), '.'));
    if (bytes >= hugePage)
        madvise(memory, bytes, MADV_HUGEPAGE);
    return {std::shared_ptr<void>(memory, std::free), bytes, false};
}

std::size_t totalHostBytes()
{
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

std::size_t availableHostBytes()
{
    const std::optional<std::size_t> availableKib = readField("/proc/meminfo", "MemAvailable:");
    return std::min(availableKib ? *availableKib * 1024 : totalHostBytes(), roomIn(controlGroup()));
}

std::string formatBytes(std::size_t bytes)
{
    const double mib = static_cast<double>(bytes) / (1 << 20);
    return mib < 1024 ? text(std::fixed, std::setprecision(0), mib, " MiB")
                      : text(std::fixed, std::setprecision(1), mib / 1024, " GiB");
}

} // namespace kernels
