// Stands in for any library that the runner loads. On being loaded it chatters on standard output, and then crashes or,
// if FAULTY_DRIVER_HANGS is set, hangs.

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <unistd.h>

namespace {

[[gnu::constructor]] void misbehave()
{
    std::puts("Faulty driver 1.0 at your service");
    std::fflush(stdout);
    while (std::getenv("FAULTY_DRIVER_HANGS"))
        pause();
    std::raise(SIGKILL);
}

} // namespace
