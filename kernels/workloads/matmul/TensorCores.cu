// The FP64 product on tensor cores, which round as the ordinary units do, at twice their rate on an A100 or H100.
// The operands come packed as Tuned.cu leaves them: a row for each k, padded to whole tiles.
//
// In one instruction a warp adds the product of a 16 x 4 and a 4 x 8 matrix to 16 x 8 sums. Its threads form 8 groups
// of 4 members. Member m of group g brings a[g][m], a[g + 8][m] and b[m][g], and keeps the sums of rows g and g + 8 in
// columns 2m and 2m + 1. Which rows and columns of c those numbers stand for is ours to choose, so we choose
// neighbours: one 16-byte load then brings both values of a, or the b of two instructions. A pair of instructions
// covers 16 x 16 elements, of which a thread has two rows from 2g and four columns from 4m.
//
// Slices of four k go round a ring of stages in shared memory, copied there without passing through registers.

#include "kernels/workloads/matmul/Tiling.cuh"

using namespace kernels::matmul;

#if __CUDA_ARCH__ >= 800

constexpr int sliceDepth = 4;

// sums[0] and sums[1] are in the row of a.x, the other two in that of a.y.
__device__ void multiplyAdd(double (&sums)[4], double2 a, double b)
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
        : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
        : "d"(a.x), "d"(a.y), "d"(b));
#else
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%4}, {%6}, {%0, %1};"
        "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%2, %3}, {%5}, {%6}, {%2, %3};"
        : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
        : "d"(a.x), "d"(a.y), "d"(b));
#endif
}

// Waits until all but the latest `pending` slices have arrived, for the whole block.
template <int pending>
__device__ void awaitSlices()
{
    asm volatile("cp.async.wait_group %0;" ::"n"(pending) : "memory");
    __syncthreads();
}

// Two pairs of padding put the eight pairs that are read at once, two from each row, into different banks.
template <int side>
using Slice = double2[sliceDepth][side / 2 + 2];

template <int side, int threads>
__device__ void startCopy(Slice<side> &slice, const double *source, int rowLength)
{
    constexpr int pairs = sliceDepth * side / 2;
#pragma unroll
    for (int first = 0; first < pairs; first += threads) {
        const int pair = first + threadIdx.x;
        const int k = pair / (side / 2);
        const int x = pair % (side / 2);
        if (pairs % threads == 0 || pair < pairs) {
            const unsigned target = __cvta_generic_to_shared(&slice[k][x]);
            asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(target),
                         "l"(source + k * rowLength + 2 * x));
        }
    }
}

// A thread's share of its warp's `down` x `across` squares of 16 x 16 elements.
template <int side, int down, int across>
struct Squares
{
    static constexpr int warpsAcross = side / (16 * across);

    struct Factors
    {
        double2 a[down];
        double2 b[across];
    };

    __device__ Squares(int warp, int lane)
        : top(warp / warpsAcross * down * 16), left(warp % warpsAcross * across * 16), group(lane / 4), member(lane % 4)
    {}

    __device__ Factors read(const Slice<side> &a, const Slice<side> &b) const
    {
        Factors factors;
#pragma unroll
        for (int i = 0; i < down; ++i)
            factors.a[i] = a[member][top / 2 + 8 * i + group];
#pragma unroll
        for (int j = 0; j < across; ++j)
            factors.b[j] = b[member][left / 2 + 8 * j + group];
        return factors;
    }

    __device__ void accumulate(const Factors &factors)
    {
#pragma unroll
        for (int i = 0; i < down; ++i) {
#pragma unroll
            for (int j = 0; j < across; ++j) {
                multiplyAdd(sums[i][2 * j], factors.a[i], factors.b[j].x);
                multiplyAdd(sums[i][2 * j + 1], factors.a[i], factors.b[j].y);
            }
        }
    }

    __device__ void write(double *c, int height, int width, int tileTop, int tileLeft) const
    {
#pragma unroll
        for (int y = 0; y < 2 * down; ++y) {
            const int row = tileTop + top + y / 2 * 16 + 2 * group + y % 2;
#pragma unroll
            for (int x = 0; x < 4 * across; ++x) {
                const int column = tileLeft + left + x / 4 * 16 + 4 * member + x % 4;
                if (row < height && column < width)
                    c[size_t(row) * width + column] = sums[y / 2][x / 4 * 2 + x % 2][y % 2 * 2 + x % 4 / 2];
            }
        }
    }

    int top, left; // Of the warp's squares, from the tile's corner.
    int group, member;
    double sums[down][2 * across][4] = {};
};

// The factors of the next slice are read while those of this one are multiplied, which frees this one's stage at once.
template <int tileSide, int patchRows, int patchColumns, int stages>
__device__ void multiplyTile(const double *a, const double *b, double *c, int height, int side)
{
    constexpr int threads = tileSide / patchRows * (tileSide / patchColumns);
    __shared__ Slice<tileSide> slicesA[stages];
    __shared__ Slice<tileSide> slicesB[stages];
    Squares<tileSide, patchRows / 2, patchColumns / 4> squares(threadIdx.x / 32, threadIdx.x % 32);

    const int widthOfA = gridDim.y * tileSide;
    const int widthOfB = gridDim.x * tileSide;
    const auto requestSlice = [&](int k, int stage) {
        if (k < side) {
            startCopy<tileSide, threads>(slicesA[stage], a + size_t(k) * widthOfA + blockIdx.y * tileSide, widthOfA);
            startCopy<tileSide, threads>(slicesB[stage], b + size_t(k) * widthOfB + blockIdx.x * tileSide, widthOfB);
        }
        asm volatile("cp.async.commit_group;"); // Also past the end, so that awaitSlices() counts right.
    };

    for (int stage = 0; stage < stages; ++stage)
        requestSlice(stage * sliceDepth, stage);
    awaitSlices<stages - 1>();
    auto factors = squares.read(slicesA[0], slicesB[0]);
#pragma unroll 2
    for (int k = 0, stage = 0; k < side; k += sliceDepth) {
        awaitSlices<stages - 2>();
        const int nextStage = stage + 1 == stages ? 0 : stage + 1;
        const auto nextFactors = squares.read(slicesA[nextStage], slicesB[nextStage]);
        requestSlice(k + stages * sliceDepth, stage);
        squares.accumulate(factors);
        factors = nextFactors;
        stage = nextStage;
    }
    squares.write(c, height, side, blockIdx.y * tileSide, blockIdx.x * tileSide);
}

extern "C" __global__ void __launch_bounds__(tensorTiling.rows / tensorTiling.patchRows
                                             * (tensorTiling.columns / tensorTiling.patchColumns))
    onTensorCores(const double *a, const double *b, double *c, int height, int side)
{
    static_assert(tensorTiling.rows == tensorTiling.columns && tensorTiling.depth == sliceDepth);
    multiplyTile<tensorTiling.rows, tensorTiling.patchRows, tensorTiling.patchColumns, tensorStages>(a, b, c, height,
                                                                                                     side);
}

#endif
