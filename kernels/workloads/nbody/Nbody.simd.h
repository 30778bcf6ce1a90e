#pragma once

#include "kernels/backends/cpu/Isa.h"

namespace kernels::nbody {

struct Body
{
    float x, y, z, mass;
};

struct Acceleration
{
    float x, y, z;
};

/// The bodies fill a cube of side 2, and pulls stop growing at a distance of about a hundredth.
constexpr float softeningSquared = 1e-4F;

/// As many targets as stay in the registers: AVX-512 has twice as many of them as the others.
static constexpr std::size_t groupTargets(Isa isa)
{
    return (isa == Isa::Avx512 ? 4 : 2) * vectorBytesOf(isa) / sizeof(float);
}

/// Computes the accelerations of groupTargets() bodies from `first` on, or of as many as are left.
template <Isa>
void accelerateGroup(const Body *bodies, Acceleration *accelerations, std::size_t count, std::size_t first);

} // namespace kernels::nbody
