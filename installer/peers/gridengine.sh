#!/usr/bin/env bash
# Puts Grid Engine into the folder $1. tests/testlab/gridengine.sh starts it.
set -euo pipefail

# shellcheck source=installer/unpack.sh
source "$(dirname "$(readlink -f "$0")")/../unpack.sh"
unpack_packages "${1:?Name a folder}" gridengine-master gridengine-exec gridengine-client gridengine-common \
    libjemalloc2 libmunge2 libhwloc15 libdb5.3

# Its daemons would listen on every address, and look for their plug-ins where the packages install them.
[[ -f $1/preload.so ]] || gcc -shared -fPIC -o "$1/preload.so" -xc - <<'C'
#define _GNU_SOURCE
#include <dlfcn.h>
#include <netinet/in.h>
#include <string.h>

int bind(int descriptor, const struct sockaddr *address, socklen_t size)
{
    int (*real)(int, const struct sockaddr *, socklen_t) = dlsym(RTLD_NEXT, "bind");
    if (address->sa_family != AF_INET)
        return real(descriptor, address, size);
    struct sockaddr_in local = *(const struct sockaddr_in *)address;
    local.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return real(descriptor, (struct sockaddr *)&local, sizeof local);
}

void *dlopen(const char *path, int flags)
{
    void *(*real)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
    const char installed[] = "/usr/lib/gridengine/";
    return real(path && strstr(path, installed) == path ? path + strlen(installed) : path, flags);
}
C
