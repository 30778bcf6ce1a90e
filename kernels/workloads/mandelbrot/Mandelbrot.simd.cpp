// A pixel to a lane, in patches that are one vector wide and four rows high. As in Tuned.cu, orbits leap ahead
// untested, and go over their last leap once more. A lane that has escaped stays where it was while the others go on.

#include "kernels/workloads/mandelbrot/Mandelbrot.simd.h"

#include "kernels/backends/cpu/SimdMath.h"
#include "kernels/workloads/mandelbrot/Mandelbrot.cuh"

namespace kernels::mandelbrot {
namespace {

using math::Floats;
using math::Ints;

struct Points
{
    Floats x, y;
};

struct Orbits
{
    Points c, z;
    Ints counts;
};

using Patch = Orbits[bandRows];

inline Points next(Points z, Points c)
{
    return {z.x * z.x + (c.x - z.y * z.y), (z.x + z.x) * z.y + c.y};
}

/// False also for an orbit that has overflowed and is no number any more.
inline Ints isInside(Points z)
{
    return z.x * z.x + z.y * z.y <= 4;
}

/// Moves those orbits that are still inside after a leap, and returns whether there were any.
inline bool leap(Patch &patch)
{
    Points ahead[bandRows];
#pragma GCC unroll 4
    for (std::size_t row = 0; row < bandRows; ++row)
        ahead[row] = patch[row].z;
#pragma GCC unroll 16
    for (int step = 0; step < leapSteps; ++step) {
#pragma GCC unroll 4
        for (std::size_t row = 0; row < bandRows; ++row)
            ahead[row] = next(ahead[row], {patch[0].c.x, patch[row].c.y});
    }

    Ints moved{};
#pragma GCC unroll 4
    for (std::size_t row = 0; row < bandRows; ++row) {
        Orbits &orbits = patch[row];
        const Ints inside = isInside(ahead[row]);
        orbits.z = {inside ? ahead[row].x : orbits.z.x, inside ? ahead[row].y : orbits.z.y};
        orbits.counts += inside & leapSteps;
        moved |= inside;
    }
    return math::any(moved);
}

/// Takes one step, and returns whether any orbit still had to.
inline bool creep(Patch &patch)
{
    Ints moved{};
#pragma GCC unroll 4
    for (Orbits &orbits : patch) {
        const Ints running = isInside(orbits.z) & (orbits.counts < mostSteps);
        orbits.z = next(orbits.z, orbits.c);
        orbits.counts -= running;
        moved |= running;
    }
    return math::any(moved);
}

/// Beyond the image's edges, its last column and row are repeated.
inline void drawPatch(const Image &image, std::size_t top, std::size_t left, std::size_t width)
{
    Floats reals = math::splat(image.reals[left + width - 1]);
    __builtin_memcpy(&reals, image.reals + left, width * sizeof(float));
    Patch patch{};
#pragma GCC unroll 4
    for (std::size_t row = 0; row < bandRows; ++row)
        patch[row].c = {reals, math::splat(image.imaginaries[lesser(top + row, image.rows - 1)])};

    for (int steps = 0; steps < mostSteps && leap(patch);)
        steps += leapSteps;
    while (creep(patch)) {
    }

#pragma GCC unroll 4
    for (std::size_t row = 0; row < bandRows; ++row) {
        const Ints counts = patch[row].counts;
        if (top + row < image.rows)
            __builtin_memcpy(image.counts + (top + row) * image.columns + left, &counts, width * sizeof(int));
    }
}

} // namespace

/// Flattened, so that whole patches get a copy of the code in which their width is a constant.
template <>
[[gnu::flatten]] void drawBand<thisIsa>(const Image &image, std::size_t top, std::size_t left, std::size_t right)
{
    for (; left + lanes<float> <= right; left += lanes<float>)
        drawPatch(image, top, left, lanes<float>);
    if (left < right)
        drawPatch(image, top, left, right - left);
}

} // namespace kernels::mandelbrot
