#pragma once

// The functions that a card's special function units compute in one instruction, to about 22 bits. CUDA's own, even
// rsqrtf() and __log2f(), put several more around it to look after subnormal numbers. These take such numbers for zero.

namespace kernels::fast {

__device__ inline float reciprocal(float x)
{
    asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

__device__ inline float rsqrt(float x)
{
    asm("rsqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

__device__ inline float sqrt(float x)
{
    asm("sqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

__device__ inline float exp(float x)
{
    constexpr float log2OfE = 1.44269504F;
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(x) : "f"(x * log2OfE));
    return x;
}

/// Near 1 the error is absolute, so the sign of a tiny result may be wrong.
__device__ inline float log(float x)
{
    constexpr float ln2 = 0.69314718F;
    asm("lg2.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x * ln2;
}

} // namespace kernels::fast
