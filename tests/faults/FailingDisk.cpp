// Preloaded into a program, it lets GPUDESK_TEST_WRITES of SQLite's writes, syncs and removals through. At the next, it
// kills the process; or, with GPUDESK_TEST_FULL set, it fails that one and all later ones that need room.

#include <dlfcn.h>
#include <sys/types.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string_view>

namespace {

bool hasFailed()
{
    static const char *const limit = std::getenv("GPUDESK_TEST_WRITES");
    static std::atomic<long> calls = 0;
    if (!limit || calls++ < std::strtol(limit, nullptr, 10))
        return false;
    if (!std::getenv("GPUDESK_TEST_FULL"))
        std::raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

template <typename Function>
Function *original(Function * /*ours*/, const char *name)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, name));
}

} // namespace

// Under names of our own, so that the C library's declarations, where a header brings them in, do not matter.
ssize_t failingWrite(int file, const void *bytes, size_t count, off64_t offset) __asm__("pwrite64");
int failingSync(int file) __asm__("fdatasync");
int failingRemoval(const char *path) __asm__("unlink");

ssize_t failingWrite(int file, const void *bytes, size_t count, off64_t offset)
{
    return hasFailed() ? -1 : original(failingWrite, "pwrite64")(file, bytes, count, offset);
}

int failingSync(int file)
{
    return hasFailed() ? -1 : original(failingSync, "fdatasync")(file);
}

int failingRemoval(const char *path)
{
    if (std::string_view(path).find("-journal") != std::string_view::npos)
        hasFailed(); // Removing the journal is the commit. It needs no room, but it is a moment to die at.
    return original(failingRemoval, "unlink")(path);
}
