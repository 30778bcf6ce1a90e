#include "kernels/runner/KernelFile.h"

#include "kernels/backends/Text.h"
#include "kernels/runner/Refusal.h"

#include <cstdio>
#include <cstring>
#include <memory>

#include <strings.h>
#include <unistd.h>

namespace runner {
namespace {

using namespace kernels;

BackendKind languageOf(const std::string &file)
{
    const std::string extension = file.substr(std::min(file.rfind('.'), file.size()));
    if (strcasecmp(extension.c_str(), ".cu") == 0)
        return BackendKind::Cuda;
    if (strcasecmp(extension.c_str(), ".cl") == 0)
        return BackendKind::OpenCl;
    throw BadArguments(text("The name ", file, " must end in .cu for CUDA or .cl for OpenCL."));
}

BadArguments unreadable(const std::string &path)
{
    return BadArguments(text("Cannot read ", path, ": ", std::strerror(errno), '.'));
}

/// Unbuffered, so as to leave the heartbeats that follow on standard input.
std::string readUpTo(std::size_t most, int descriptor, const std::string &path)
{
    std::string bytes(most, '\0');
    std::size_t filled = 0;
    for (ssize_t count = 1; filled < most && count != 0; filled += count) {
        count = read(descriptor, bytes.data() + filled, most - filled);
        if (count < 0)
            throw unreadable(path);
    }
    return bytes.erase(filled);
}

std::string readKernelFile(const std::string &path)
{
    const std::unique_ptr<FILE, int (*)(FILE *)> file(std::fopen(path.c_str(), "r"), std::fclose);
    if (!file)
        throw unreadable(path);
    std::string bytes = readUpTo(mostKernelBytes + 1, fileno(file.get()), path);
    if (bytes.size() > mostKernelBytes)
        throw BadArguments(text(path, " is over the limit of ", mostKernelBytes >> 20, " MiB."));
    return bytes;
}

} // namespace

OwnKernel readOwnKernel(const std::string &path, std::optional<std::size_t> bytesOnInput)
{
    const std::string file = path.substr(path.rfind('/') + 1);
    const BackendKind backend = languageOf(file);
    std::string source = bytesOnInput ? readUpTo(*bytesOnInput, STDIN_FILENO, path) : readKernelFile(path);
    if (source.size() < bytesOnInput.value_or(0))
        throw BadArguments(text("Standard input ended before all of ", file, " had come."));
    if (source.find('\0') != std::string::npos)
        throw BadArguments(text(file, " is not plain text. Save it as UTF-8."));

    const std::string byteOrderMark = "\xEF\xBB\xBF";
    if (source.rfind(byteOrderMark, 0) == 0)
        source.erase(0, byteOrderMark.size());
    return {file, source, backend};
}

} // namespace runner
