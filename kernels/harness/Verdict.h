#pragma once

#include "kernels/harness/Parallel.h"

#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>

namespace kernels {

/// The outcome of comparing an answer with the reference, value by value.
class Verdict
{
public:
    /// With a tolerance of 0, values must be equal.
    explicit Verdict(double tolerance = 0) : m_tolerance(tolerance) {}

    /// The difference counts in units of `scale`, the size that such values typically have. `name` says which value
    /// this is, as in "Element 7", and is called only for the first wrong one.
    template <typename Name>
    void compare(double actual, double expected, double scale, Name name)
    {
        if (actual == expected)
            return;
        const double error =
            std::isnan(actual) ? std::numeric_limits<double>::infinity() : std::abs(actual - expected) / scale;
        m_error = std::fmax(m_error, error);
        if (error > m_tolerance && isRight())
            reject(name(), actual, expected);
    }

    /// For a mistake that is not in a value of the answer.
    void reject(const std::string &sentence);
    /// Takes in the verdict on values that come after these.
    void append(const Verdict &later);

    bool isRight() const { return !m_mistake; }
    /// The largest seen; infinite for a value that is not a number.
    double error() const { return m_error; }
    double tolerance() const { return m_tolerance; }
    /// A sentence about the first wrong value.
    const std::optional<std::string> &mistake() const { return m_mistake; }

private:
    void reject(const std::string &name, double actual, double expected);

    double m_tolerance;
    double m_error = 0;
    std::optional<std::string> m_mistake;
};

/// Has `check` compare stretches of `count` values on all processors, as inParallel() does.
Verdict checkInParallel(std::size_t count, double tolerance,
                        const std::function<void(Verdict &, std::size_t first, std::size_t end)> &check,
                        std::size_t leastPerThread = cheapItemsPerThread);

/// "Element 7".
std::string elementName(std::size_t index);
/// "Row 3, column 7".
std::string cellName(std::size_t row, std::size_t column);

/// Compares each of `count` values with expected(index), on a scale of 1.
template <typename T, typename Expected>
Verdict checkElements(const T *actual, std::size_t count, double tolerance, Expected expected)
{
    return checkInParallel(count, tolerance, [&](Verdict &verdict, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i)
            verdict.compare(actual[i], expected(i), 1, [i] { return elementName(i); });
    });
}

} // namespace kernels
