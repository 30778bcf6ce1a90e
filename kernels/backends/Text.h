#pragma once

#include <iomanip>
#include <sstream>
#include <string>
#include <vector>

namespace kernels {

/// The parts, streamed one after another.
template <typename... Parts>
std::string text(const Parts &...parts)
{
    std::ostringstream stream;
    (stream << ... << parts);
    return stream.str();
}

inline std::string hexadecimal(unsigned value, int digits)
{
    return text(std::hex, std::setfill('0'), std::setw(digits), value);
}

inline std::string join(const std::vector<std::string> &words, const std::string &separator = ", ")
{
    std::string list;
    for (const std::string &word : words)
        list += (list.empty() ? "" : separator) + word;
    return list;
}

} // namespace kernels
