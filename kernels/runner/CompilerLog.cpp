#include "kernels/runner/CompilerLog.h"

#include <array>
#include <sstream>

#include <regex.h>

namespace runner {
namespace {

/// A POSIX expression, and which of its groups holds what; 0 for none. (std::regex overflows the stack on long lines.)
struct LogFormat
{
    const char *pattern;
    int line;
    int column;
    int severity;
    int message;
};

constexpr LogFormat logFormats[] = {
    // NVRTC: mine.cu(12): warning #177-D: variable "x" was declared but never referenced
    {R"(^[^ ].*\(([0-9]{1,9})\): (catastrophic )?(error|warning)( #[^:]*)?: (.*)$)", 1, 0, 3, 5},
    // PoCL: error: /tmp/file.cl:12:5 <Spelling=/tmp/file.cl:3:1>: use of undeclared identifier 'x'
    {R"(^(error|warning): [^:]*:([0-9]{1,9}):([0-9]{1,9})( <Spelling=[^ ]*>)?: (.*)$)", 2, 3, 1, 5},
    // Clang itself, in NVIDIA's, Intel's and AMD's drivers: <kernel>:12:5: error: use of undeclared identifier 'x'
    {R"(^[^ :]*:([0-9]{1,9}):([0-9]{1,9}): (fatal )?(error|warning): (.*)$)", 1, 2, 4, 5},
};

std::optional<Diagnostic> readLogLine(const std::string &line, const LogFormat &format)
{
    regex_t expression;
    if (regcomp(&expression, format.pattern, REG_EXTENDED) != 0)
        return std::nullopt;
    std::array<regmatch_t, 6> groups{};
    const bool matches = regexec(&expression, line.c_str(), groups.size(), groups.data(), 0) == 0;
    regfree(&expression);
    if (!matches)
        return std::nullopt;

    const auto group = [&](int i) { return line.substr(groups[i].rm_so, groups[i].rm_eo - groups[i].rm_so); };
    return Diagnostic{std::stoi(group(format.line)),
                      format.column ? std::optional(std::stoi(group(format.column))) : std::nullopt,
                      group(format.severity) == "error", group(format.message)};
}

} // namespace

std::vector<Diagnostic> diagnosticsIn(const std::string &log)
{
    std::vector<Diagnostic> diagnostics;
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);) {
        for (const LogFormat &format : logFormats) {
            if (const std::optional<Diagnostic> diagnostic = readLogLine(line, format)) {
                diagnostics.push_back(*diagnostic);
                break;
            }
        }
    }
    return diagnostics;
}

} // namespace runner
