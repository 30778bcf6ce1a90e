// The tuned product, in two steps.
//
// First, packing: a is transposed, so that both operands have a row for each k, and both are padded with zeros to whole
// tiles and slices. That touches each element once, against `side` times in the product, and spares the product all
// bounds checks and unaligned loads.
//
// Then a block computes a tile of c (see Tiling.cuh). It stages a slice of each operand in shared memory, and fetches
// the next while it works on this one. For each k, a thread loads a few values of a and of b, and multiplies every
// pair.
//
//     tile                          warp: 4 x 8 threads, each with a patch made of 16-byte pieces
//     +--------+--------+           +-------------------------+-------------------------+
//     | warp 0 | warp 1 |           |  0  1  2  3  4  5  6  7 |  0  1  2  3  4  5  6  7 |
//     +--------+--------+           |  8  9 ...               |  8  9 ...               |
//     | warp 2 | ...    |           +-------------------------+-------------------------+
//     +--------+--------+           |  0  1 ...               |  0  1 ...               |
//
// Interleaved like that, the pieces that a warp loads at once are contiguous, and so lie in different banks.

#include "kernels/workloads/matmul/Tiling.cuh"

using namespace kernels::matmul;

// What one instruction loads or stores.
template <typename Real>
struct alignas(16) Piece
{
    static constexpr int length = 16 / sizeof(Real);
    Real at[length];
};

template <typename Real>
__device__ void packA(const Real *__restrict__ a, Real *__restrict__ packed, int side, int width, int depth)
{
    __shared__ Real square[packSide][packSide + 1];
    const int top = blockIdx.x * packSide;
    const int left = blockIdx.y * packSide;
    const int x = threadIdx.x;
#pragma unroll
    for (int step = 0; step < packSide; step += packRows) {
        const int y = step + threadIdx.y;
        square[y][x] = top + y < side && left + x < side ? a[size_t(top + y) * side + left + x] : 0;
    }
    __syncthreads();
#pragma unroll
    for (int step = 0; step < packSide; step += packRows) {
        const int y = step + threadIdx.y;
        if (left + y < depth)
            packed[size_t(left + y) * width + top + x] = square[x][y];
    }
}

template <typename Real>
__device__ void packB(const Real *__restrict__ b, Real *__restrict__ packed, int side, int width, int depth)
{
    const int column = blockIdx.x * packSide + threadIdx.x;
#pragma unroll
    for (int step = 0; step < packSide; step += packRows) {
        const int k = blockIdx.y * packSide + step + threadIdx.y;
        if (k < depth)
            packed[size_t(k) * width + column] = k < side && column < side ? b[size_t(k) * side + column] : 0;
    }
}

// Brings one operand's slices from global to shared memory through registers, each thread a few pieces.
template <typename Real, int width, int depth, int threads>
struct SliceLoader
{
    static constexpr int across = width / Piece<Real>::length;
    static constexpr int rowsAtOnce = threads / across;
    static constexpr int count = depth / rowsAtOnce;
    static_assert(threads % across == 0 && depth % rowsAtOnce == 0);
    using Slice = Piece<Real>[depth][across];

    __device__ SliceLoader(const Real *tile, int rowLength)
        : stride(rowsAtOnce * (rowLength / Piece<Real>::length)),
          next(reinterpret_cast<const Piece<Real> *>(tile + threadIdx.x / across * rowLength) + threadIdx.x % across)
    {}

    __device__ void fetch()
    {
#pragma unroll
        for (int i = 0; i < count; ++i, next += stride)
            held[i] = *next;
    }

    __device__ void deliver(Slice &slice) const
    {
#pragma unroll
        for (int i = 0; i < count; ++i)
            slice[i * rowsAtOnce + threadIdx.x / across][threadIdx.x % across] = held[i];
    }

    int stride;
    const Piece<Real> *next;
    Piece<Real> held[count];
};

template <typename Real, int rows, int columns, int depth, int patchRows, int patchColumns>
__device__ void tuned(const Real *__restrict__ a, const Real *__restrict__ b, Real *__restrict__ c, int side)
{
    constexpr int threads = rows / patchRows * (columns / patchColumns);
    constexpr int length = Piece<Real>::length;
    constexpr int lanesDown = 4, lanesAcross = 8;
    constexpr int piecesDown = patchRows / length, piecesAcross = patchColumns / length;
    constexpr int warpsAcross = columns / (lanesAcross * patchColumns);
    using LoaderA = SliceLoader<Real, rows, depth, threads>;
    using LoaderB = SliceLoader<Real, columns, depth, threads>;
    __shared__ typename LoaderA::Slice slicesA[2];
    __shared__ typename LoaderB::Slice slicesB[2];

    // The first pieces of this thread's patch.
    const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
    const int y = warp / warpsAcross * lanesDown * piecesDown + lane / lanesAcross;
    const int x = warp % warpsAcross * lanesAcross * piecesAcross + lane % lanesAcross;

    LoaderA loaderA(a + blockIdx.y * rows, gridDim.y * rows);
    LoaderB loaderB(b + blockIdx.x * columns, gridDim.x * columns);
    Piece<Real> fromA[2][piecesDown], fromB[2][piecesAcross];
    const auto read = [&](int stage, int k) {
#pragma unroll
        for (int i = 0; i < piecesDown; ++i)
            fromA[k % 2][i] = slicesA[stage][k][y + i * lanesDown];
#pragma unroll
        for (int j = 0; j < piecesAcross; ++j)
            fromB[k % 2][j] = slicesB[stage][k][x + j * lanesAcross];
    };

    loaderA.fetch();
    loaderB.fetch();
    loaderA.deliver(slicesA[0]);
    loaderB.deliver(slicesB[0]);
    __syncthreads();
    read(0, 0);

    Real sums[patchRows][patchColumns] = {};
    for (int left = side, stage = 0; left > 0; left -= depth) {
        if (left > depth) {
            loaderA.fetch();
            loaderB.fetch();
        }
#pragma unroll
        for (int k = 0; k < depth; ++k) {
            if (k == depth - 1) {
                stage ^= 1;
                loaderA.deliver(slicesA[stage]);
                loaderB.deliver(slicesB[stage]);
                __syncthreads();
            }
            read(stage, (k + 1) % depth);
#pragma unroll
            for (int i = 0; i < patchRows; ++i) {
#pragma unroll
                for (int j = 0; j < patchColumns; ++j)
                    sums[i][j] += fromA[k % 2][i / length].at[i % length] * fromB[k % 2][j / length].at[j % length];
            }
        }
    }

#pragma unroll
    for (int i = 0; i < patchRows; ++i) {
        const int row = blockIdx.y * rows + (y + i / length * lanesDown) * length + i % length;
#pragma unroll
        for (int j = 0; j < patchColumns; ++j) {
            const int column = blockIdx.x * columns + (x + j / length * lanesAcross) * length + j % length;
            if (row < side && column < side)
                c[size_t(row) * side + column] = sums[i][j];
        }
    }
}

// The driver finds kernels by plain names, which templates do not have.
#define PACK_KERNEL(pack, Real)                                                                                        \
    extern "C" __global__ void pack##_##Real(const Real *matrix, Real *packed, int side, int width, int depth)         \
    {                                                                                                                  \
        pack(matrix, packed, side, width, depth);                                                                      \
    }
#define TUNED_KERNEL(name, Real, t)                                                                                    \
    extern "C" __global__ void __launch_bounds__(t.rows / t.patchRows * (t.columns / t.patchColumns),                  \
                                                 t.blocksPerMultiprocessor)                                            \
        name##_##Real(const Real *a, const Real *b, Real *c, int side)                                                 \
    {                                                                                                                  \
        tuned<Real, t.rows, t.columns, t.depth, t.patchRows, t.patchColumns>(a, b, c, side);                           \
    }

PACK_KERNEL(packA, float)
PACK_KERNEL(packB, float)
PACK_KERNEL(packA, double)
PACK_KERNEL(packB, double)
TUNED_KERNEL(large, float, largeFloatTiling)
TUNED_KERNEL(small, float, smallTiling)
TUNED_KERNEL(large, double, largeDoubleTiling)
TUNED_KERNEL(small, double, smallTiling)
