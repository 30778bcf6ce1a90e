#pragma once

#include <optional>
#include <string>
#include <vector>

namespace runner {

/// What a compiler says about one line.
struct Diagnostic
{
    int line = 0;
    std::optional<int> column;
    bool isError = true;
    std::string message;
};

/// From the log of NVRTC or of an OpenCL driver. Lines that name no place are left out.
std::vector<Diagnostic> diagnosticsIn(const std::string &log);

} // namespace runner
