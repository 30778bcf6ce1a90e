// Each row of a region is filtered across into a ring of the last nine, which stays in the cache. The ring is then
// filtered downwards, and streamed to the output. So each pixel comes from memory once, and goes there once.

#include "kernels/workloads/convolution/Convolution.simd.h"

#include "kernels/backends/Rounding.h"
#include "kernels/backends/cpu/Streaming.h"
#include "kernels/workloads/convolution/Tiling.cuh"

namespace kernels::convolution {
namespace {

using Floats = Vector<float>;
constexpr std::size_t width = lanes<float>;
constexpr std::size_t lineFloats = cacheLineBytes / sizeof(float);

static_assert(regionColumns % lineFloats == 0);

/// A copy of the weights, which the compiler can keep in registers: it knows that no store changes them.
class Filter
{
public:
    explicit Filter(const float *weights) { __builtin_memcpy(m_weights, weights, sizeof(m_weights)); }

    /// `pixelAt` gives a float or a vector for each tap.
    template <typename PixelAt>
    [[gnu::always_inline]] auto weigh(PixelAt pixelAt) const
    {
        auto sum = m_weights[0] * pixelAt(0);
#pragma GCC unroll 8
        for (std::size_t tap = 1; tap < taps; ++tap)
            sum += m_weights[tap] * pixelAt(tap);
        return sum;
    }

private:
    float m_weights[taps];
};

/// The index that lies `radius` before `shifted`, or the nearest one of `count`.
std::size_t clampShifted(std::size_t shifted, std::size_t count)
{
    return shifted < radius ? 0 : lesser(shifted - radius, count - 1);
}

/// Writes whole vectors, and so perhaps a little more than `count` pixels.
void filterAcross(const Filtering &job, const float *row, std::size_t left, std::size_t count, float *target)
{
    const Filter filter(job.across);
    const std::size_t columns = job.columns;
    float atEdge[width + taps - 1];
    for (std::size_t column = left; column < left + count; column += width) {
        const float *source = atEdge;
        if (column >= radius && column + width + radius <= columns) {
            source = row + column - radius;
        } else {
            for (std::size_t i = 0; i < width + taps - 1; ++i)
                atEdge[i] = row[clampShifted(column + i, columns)];
        }
        store(target + column - left, filter.weigh([=](std::size_t tap) { return load(source + tap); }));
    }
}

/// Meanwhile fetches `upcoming`, the next input, so that memory is never idle. Only whole cache lines are streamed.
void filterDown(const Filtering &job, const float *const (&ring)[taps], std::size_t start, std::size_t count,
                const float *upcoming)
{
    const Filter filter(job.down);
    float *target = job.output + start;
    const auto writeOne = [&](std::size_t x) {
        target[x] = filter.weigh([&](std::size_t tap) { return ring[tap][x]; });
    };

    std::size_t x = 0;
    for (; x < lesser(roundUp(start, lineFloats) - start, count); ++x)
        writeOne(x);
    for (const std::size_t end = x + (count - x) / lineFloats * lineFloats; x < end; x += width) {
        __builtin_prefetch(upcoming + x, 0, 2);
        stream(target + x, filter.weigh([&](std::size_t tap) { return load(ring[tap] + x); }));
    }
    for (; x < count; ++x)
        writeOne(x);
}

} // namespace

template <>
void filterRegion<thisIsa>(const Filtering &job, std::size_t top, std::size_t left)
{
    const std::size_t rows = lesser(regionRows, job.rows - top);
    const std::size_t columns = lesser(regionColumns, job.columns - left);
    const auto input = [&](std::size_t y) { return job.image + clampShifted(top + y, job.rows) * job.columns; };

    // The spare line puts a column's pixels into different sets of the cache.
    alignas(cacheLineBytes) float halfway[taps][regionColumns + lineFloats];
    for (std::size_t y = 0; y < taps - 1; ++y)
        filterAcross(job, input(y), left, columns, halfway[y]);

    for (std::size_t y = 0; y < rows; ++y) {
        const std::size_t newest = y + taps - 1;
        filterAcross(job, input(newest), left, columns, halfway[newest % taps]);
        const float *ring[taps];
#pragma GCC unroll 9
        for (std::size_t tap = 0; tap < taps; ++tap)
            ring[tap] = halfway[(y + tap) % taps];
        filterDown(job, ring, (top + y) * job.columns + left, columns, input(newest + 1) + left);
    }
    finishStreaming();
}

} // namespace kernels::convolution
