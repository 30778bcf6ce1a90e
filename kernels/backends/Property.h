#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace kernels {

/// One line of a device query.
struct Property
{
    using Numbers = std::vector<std::int64_t>;
    using Value = std::variant<bool, std::int64_t, Numbers, std::string>;

    std::string key; ///< For scripts: the driver's own name for it, in lower case, where it has one.
    std::string label;
    Value value;
    std::string unit{}; ///< "bytes", "kHz", "MHz", "bits", "ns", or none.
};

using Properties = std::vector<Property>;

} // namespace kernels
