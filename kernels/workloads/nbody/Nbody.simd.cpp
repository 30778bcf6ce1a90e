// Targets lie in the lanes of a few vectors, and every source is broadcast to them all. No lanes are ever added
// together, and the vectors' long chains of dependent instructions overlap.

#include "kernels/workloads/nbody/Nbody.simd.h"

#include "kernels/backends/cpu/SimdMath.h"

namespace kernels::nbody {
namespace {

using math::Floats;

constexpr std::size_t groupVectors = groupTargets(thisIsa) / lanes<float>;

/// Sources are added up in stretches, which costs next to nothing and is at least as accurate as a GPU's teams.
constexpr std::size_t stretchSources = 1024;

struct Triples
{
    Floats x, y, z;
};

inline void addPull(Triples &sums, const Triples &targets, const Body &source)
{
    const Floats dx = source.x - targets.x;
    const Floats dy = source.y - targets.y;
    const Floats dz = source.z - targets.z;
    const Floats inverse = math::rsqrt(softeningSquared + dx * dx + dy * dy + dz * dz);
    const Floats strength = source.mass * inverse * (inverse * inverse);
    sums.x += dx * strength;
    sums.y += dy * strength;
    sums.z += dz * strength;
}

void addStretch(Triples *totals, const Triples *targets, const Body *sources, std::size_t count)
{
    Triples sums[groupVectors] = {};
    for (const Body *source = sources; source != sources + count; ++source) {
#pragma GCC unroll 4
        for (std::size_t v = 0; v < groupVectors; ++v)
            addPull(sums[v], targets[v], *source);
    }
#pragma GCC unroll 4
    for (std::size_t v = 0; v < groupVectors; ++v)
        totals[v] = {totals[v].x + sums[v].x, totals[v].y + sums[v].y, totals[v].z + sums[v].z};
}

Triples positionsFrom(const Body *bodies, std::size_t count, std::size_t first)
{
    Triples positions{};
    for (std::size_t lane = 0; lane < lanes<float> && first + lane < count; ++lane) {
        positions.x[lane] = bodies[first + lane].x;
        positions.y[lane] = bodies[first + lane].y;
        positions.z[lane] = bodies[first + lane].z;
    }
    return positions;
}

void storeFrom(Acceleration *accelerations, std::size_t count, std::size_t first, Triples sums)
{
    for (std::size_t lane = 0; lane < lanes<float> && first + lane < count; ++lane)
        accelerations[first + lane] = {sums.x[lane], sums.y[lane], sums.z[lane]};
}

} // namespace

template <>
void accelerateGroup<thisIsa>(const Body *bodies, Acceleration *accelerations, std::size_t count, std::size_t first)
{
    Triples targets[groupVectors];
    for (std::size_t v = 0; v < groupVectors; ++v)
        targets[v] = positionsFrom(bodies, count, first + v * lanes<float>);

    Triples totals[groupVectors] = {};
    for (std::size_t source = 0; source < count; source += stretchSources)
        addStretch(totals, targets, bodies + source, lesser(stretchSources, count - source));

    for (std::size_t v = 0; v < groupVectors; ++v)
        storeFrom(accelerations, count, first + v * lanes<float>, totals[v]);
}

} // namespace kernels::nbody
