#pragma once

#include <optional>
#include <string>
#include <vector>

namespace kernels {

/// A library loaded at run time. It stays loaded: drivers leave threads and exit handlers behind.
class SharedLibrary
{
public:
    /// Converts to whichever function pointer it is assigned to.
    struct Symbol
    {
        void *address;

        template <typename Function>
        operator Function *() const
        {
            return reinterpret_cast<Function *>(address);
        }
    };

    /// A bare name is looked up as the system's loader does.
    static std::optional<SharedLibrary> open(const std::string &path);
    /// A part of NVIDIA's driver, which containers keep in folders that only LD_LIBRARY_PATH would name.
    static std::optional<SharedLibrary> openDriver(const std::string &name);

    /// Throws Unsupported if the library lacks the symbol.
    Symbol require(const char *name) const;
    /// Null if the library lacks the symbol.
    Symbol find(const char *name) const;
    /// Of the file that was loaded, with links resolved.
    std::string realPath() const;

private:
    SharedLibrary(void *handle, std::string path) : m_handle(handle), m_path(std::move(path)) {}

    void *m_handle;
    std::string m_path;
};

/// The paths that match a shell pattern, in alphabetical order.
std::vector<std::string> matchingPaths(const std::string &pattern);

} // namespace kernels
