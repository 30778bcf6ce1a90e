#pragma once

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

/// "Row 3, column 7".
std::string cellName(std::size_t row, std::size_t column);

} // namespace kernels
