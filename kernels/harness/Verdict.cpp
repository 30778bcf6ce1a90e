#include "kernels/harness/Verdict.h"

#include "kernels/backends/Text.h"

namespace kernels {

void Verdict::reject(const std::string &name, double actual, double expected)
{
    constexpr int digits = 15;
    m_mistake = text(std::setprecision(digits), name, " is ", actual, " but should be ", expected, '.');
}

std::string cellName(std::size_t row, std::size_t column)
{
    return text("Row ", row, ", column ", column);
}

} // namespace kernels
