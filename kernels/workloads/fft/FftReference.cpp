#include "kernels/backends/Text.h"
#include "kernels/workloads/fft/Fft.h"

#include <array>

namespace kernels::fft {
namespace {

using Spectrum = std::vector<std::complex<double>>;

constexpr int levels = 12;
static_assert(1 << levels == points);

/// At worst, each level of butterflies adds under 4 ε to the relative error of a spectrum: a rounded twiddle factor, a
/// complex product and a sum. Errors of random sign stay so far below this that it holds for single values as well.
constexpr double tolerance = 4 * levels * std::numeric_limits<float>::epsilon();

/// The textbook's transform, by halves and in double precision. It shares no step with the tuned versions.
class Reference
{
public:
    Reference()
    {
        for (std::size_t i = 0; i < m_roots.size(); ++i)
            m_roots[i] = rootOfUnity(i);
        for (std::size_t i = 1; i < points; ++i)
            m_bitsReversed[i] = m_bitsReversed[i / 2] / 2 + i % 2 * (points / 2);
    }

    void transform(const Point *signal, Spectrum &spectrum) const
    {
        for (std::size_t i = 0; i < points; ++i)
            spectrum[i] = signal[m_bitsReversed[i]];
        for (std::size_t half = 1; half < points; half *= 2) {
            for (std::size_t first = 0; first < points; first += 2 * half)
                joinHalves(&spectrum[first], half);
        }
    }

private:
    void joinHalves(std::complex<double> *values, std::size_t half) const
    {
        const std::size_t step = m_roots.size() / half;
        for (std::size_t i = 0; i < half; ++i) {
            const std::complex<double> odd = values[half + i] * m_roots[i * step];
            values[half + i] = values[i] - odd;
            values[i] += odd;
        }
    }

    std::array<std::complex<double>, points / 2> m_roots;
    std::array<std::size_t, points> m_bitsReversed{};
};

void compareSpectra(Verdict &verdict, const Point *actual, const Spectrum &expected, std::size_t transform)
{
    // Each part of an output sums up 4,096 numbers whose mean square is a third.
    const double typicalValue = std::sqrt(points / 3.0);
    for (std::size_t i = 0; i < points; ++i) {
        const auto name = [&](const char *part) {
            return text("The ", part, " part of point ", i, " of transform ", transform);
        };
        verdict.compare(actual[i].real(), expected[i].real(), typicalValue, [&] { return name("real"); });
        verdict.compare(actual[i].imag(), expected[i].imag(), typicalValue, [&] { return name("imaginary"); });
    }
}

} // namespace

std::complex<double> rootOfUnity(std::size_t steps)
{
    return std::polar(1.0, -2 * M_PI * static_cast<double>(steps) / points);
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    static const Reference reference;
    const auto check = [&](Verdict &verdict, std::size_t first, std::size_t end) {
        Spectrum expected(points);
        for (std::size_t transform = first; transform < end; ++transform) {
            reference.transform(inputs[0].as<Point>() + transform * points, expected);
            compareSpectra(verdict, outputs[0].as<Point>() + transform * points, expected, transform);
        }
    };
    return checkInParallel(problem.size, tolerance, check, cheapItemsPerThread / points);
}

} // namespace kernels::fft
