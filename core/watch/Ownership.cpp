#include "core/watch/Ownership.h"

namespace gpudesk {
namespace {

/// A job starts its steps one after another, so a process that began this soon after a booking still belongs to it.
constexpr Seconds overrunSlack = 1h;

} // namespace

bool hasKnownOwner(const GpuProcess &process)
{
    if (process.user.isEmpty())
        return false;
    return process.container.isEmpty() || (process.user != "root" && !process.user.front().isDigit());
}

bool mayCarryOnFrom(Instant end, const GpuProcess &process, Instant now)
{
    return !process.age || now - *process.age <= end + overrunSlack;
}

} // namespace gpudesk
