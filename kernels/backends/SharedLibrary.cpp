#include "kernels/backends/SharedLibrary.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"

#include <climits>
#include <cstdlib>

#include <dlfcn.h>
#include <glob.h>
#include <link.h>

namespace kernels {

std::optional<SharedLibrary> SharedLibrary::open(const std::string &path)
{
    if (void *handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL))
        return SharedLibrary(handle, path);
    return std::nullopt;
}

std::optional<SharedLibrary> SharedLibrary::openDriver(const std::string &name)
{
    for (const char *folder : {"", "/usr/local/nvidia/lib64/", "/usr/local/nvidia/lib/", "/usr/lib/wsl/lib/"}) {
        if (auto library = open(folder + name))
            return library;
    }
    return std::nullopt;
}

SharedLibrary::Symbol SharedLibrary::require(const char *name) const
{
    const Symbol symbol = find(name);
    if (!symbol.address)
        throw Unsupported(text(m_path, " is too old: it lacks ", name, '.'));
    return symbol;
}

SharedLibrary::Symbol SharedLibrary::find(const char *name) const
{
    return {dlsym(m_handle, name)};
}

std::string SharedLibrary::realPath() const
{
    link_map *loaded = nullptr;
    char path[PATH_MAX];
    const bool isKnown = dlinfo(m_handle, RTLD_DI_LINKMAP, &loaded) == 0 && realpath(loaded->l_name, path);
    return isKnown ? path : m_path;
}

std::vector<std::string> matchingPaths(const std::string &pattern)
{
    glob_t matches{};
    std::vector<std::string> paths;
    if (glob(pattern.c_str(), 0, nullptr, &matches) == 0)
        paths.assign(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
    globfree(&matches);
    return paths;
}

} // namespace kernels
