// Preloaded in front of nss_wrapper, it lets one thread at a time look up an account. Unlike the C library, nss_wrapper
// gives wrong answers to threads that ask at once.

#include <dlfcn.h>
#include <sys/types.h>

#include <mutex>

namespace {

std::recursive_mutex turn;

template <typename... Arguments>
int inTurn(const char *name, Arguments... arguments)
{
    const std::lock_guard lock(turn);
    return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

int accountById(uid_t id, void *entry, char *buffer, size_t size, void *found) __asm__("getpwuid_r");
int accountByName(const char *name, void *entry, char *buffer, size_t size, void *found) __asm__("getpwnam_r");
int groupById(gid_t id, void *entry, char *buffer, size_t size, void *found) __asm__("getgrgid_r");
int groupsOfAccount(const char *name, gid_t first, gid_t *groups, int *count) __asm__("getgrouplist");

int accountById(uid_t id, void *entry, char *buffer, size_t size, void *found)
{
    return inTurn("getpwuid_r", id, entry, buffer, size, found);
}

int accountByName(const char *name, void *entry, char *buffer, size_t size, void *found)
{
    return inTurn("getpwnam_r", name, entry, buffer, size, found);
}

int groupById(gid_t id, void *entry, char *buffer, size_t size, void *found)
{
    return inTurn("getgrgid_r", id, entry, buffer, size, found);
}

int groupsOfAccount(const char *name, gid_t first, gid_t *groups, int *count)
{
    return inTurn("getgrouplist", name, first, groups, count);
}
