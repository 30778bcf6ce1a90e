// Preloaded into a program, it makes every folder seem to be on NFS.

#include <linux/magic.h>
#include <sys/vfs.h>

int describeAsNfs(const char *path, struct statfs *system) __asm__("statfs");

int describeAsNfs(const char * /*path*/, struct statfs *system)
{
    *system = {};
    system->f_type = NFS_SUPER_MAGIC;
    return 0;
}
