#pragma once

#include <QString>

namespace gpudesk {

/// With all its digits, in the user's groups: "1,048,576", "0.25".
QString formatNumber(double value);

} // namespace gpudesk
