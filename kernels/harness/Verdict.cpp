#include "kernels/harness/Verdict.h"

#include "kernels/backends/Text.h"

#include <map>
#include <mutex>

namespace kernels {

void Verdict::append(const Verdict &later)
{
    m_error = std::fmax(m_error, later.m_error);
    if (isRight())
        m_mistake = later.m_mistake;
}

void Verdict::reject(const std::string &sentence)
{
    if (isRight())
        m_mistake = sentence;
}

void Verdict::reject(const std::string &name, double actual, double expected)
{
    constexpr int digits = 15;
    m_mistake = text(std::setprecision(digits), name, " is ", actual, " but should be ", expected, '.');
}

Verdict checkInParallel(std::size_t count, double tolerance,
                        const std::function<void(Verdict &, std::size_t, std::size_t)> &check,
                        std::size_t leastPerThread)
{
    std::mutex mutex;
    std::map<std::size_t, Verdict> byFirstValue;
    const auto checkStretch = [&](std::size_t first, std::size_t end) {
        Verdict verdict(tolerance);
        check(verdict, first, end);
        const std::lock_guard lock(mutex);
        byFirstValue.emplace(first, verdict);
    };
    inParallel(count, checkStretch, leastPerThread);

    Verdict whole(tolerance);
    for (const auto &[first, verdict] : byFirstValue)
        whole.append(verdict);
    return whole;
}

std::string elementName(std::size_t index)
{
    return text("Element ", index);
}

std::string cellName(std::size_t row, std::size_t column)
{
    return text("Row ", row, ", column ", column);
}

} // namespace kernels
