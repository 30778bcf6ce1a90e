// The tuned product, in two steps. a and c have `height` rows; all else measures `side`.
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
__device__ void packA(const Real *__restrict__ a, Real *__restrict__ packed, int height, int side, int width, int depth)
{
    __shared__ Real square[packSide][packSide + 1];
    const int top = blockIdx.x * packSide;
    const int left = blockIdx.y * packSide;
    const int x = threadIdx.x;
#pragma unroll
    for (int step = 0; step < packSide; step += packRows) {
        const int y = step + threadIdx.y;
        square[y][x] = top + y < height && left + x < side ? a[size_t(top + y) * side + left + x] : 0;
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
__device__ void packB(const Real *__restrict__ b, Real *__restrict__ packed, int height, int side, int width, int depth)
{
    const int column = blockIdx.x * packSide + threadIdx.x;
#pragma unroll
    for (int step = 0; step < packSide; step += packRows) {
        const int k = blockIdx.y * packSide + step + threadIdx.y;
        if (k < depth)
            packed[size_t(k) * width + column] = k < height && column < side ? b[size_t(k) * side + column] : 0;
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

// A thread's share of a tile that is tileColumns wide, and the values of a and b that it needs for one k.
template <typename Real, int rows, int columns, int tileColumns>
struct Patch
{
    static constexpr int length = Piece<Real>::length;
    static constexpr int lanesDown = 4;
    static constexpr int lanesAcross = 8;
    static constexpr int piecesDown = rows / length;
    static constexpr int piecesAcross = columns / length;
    static constexpr int warpsAcross = tileColumns / (lanesAcross * columns);
    static_assert(rows % length == 0 && columns % length == 0 && tileColumns % (lanesAcross * columns) == 0);

    struct Factors
    {
        Piece<Real> a[piecesDown];
        Piece<Real> b[piecesAcross];
    };

    __device__ Patch(int warp, int lane)
        : y(warp / warpsAcross * lanesDown * piecesDown + lane / lanesAcross),
          x(warp % warpsAcross * lanesAcross * piecesAcross + lane % lanesAcross)
    {}

    __device__ void read(Factors &factors, const Piece<Real> *rowOfA, const Piece<Real> *rowOfB) const
    {
#pragma unroll
        for (int i = 0; i < piecesDown; ++i)
            factors.a[i] = rowOfA[y + i * lanesDown];
#pragma unroll
        for (int j = 0; j < piecesAcross; ++j)
            factors.b[j] = rowOfB[x + j * lanesAcross];
    }

    __device__ void accumulate(const Factors &factors)
    {
#pragma unroll
        for (int i = 0; i < rows; ++i) {
#pragma unroll
            for (int j = 0; j < columns; ++j)
                sums[i][j] += factors.a[i / length].at[i % length] * factors.b[j / length].at[j % length];
        }
    }

    __device__ void write(Real *c, int height, int side, int tileTop, int tileLeft) const
    {
#pragma unroll
        for (int i = 0; i < rows; ++i) {
            const int row = tileTop + (y + i / length * lanesDown) * length + i % length;
#pragma unroll
            for (int j = 0; j < columns; ++j) {
                const int column = tileLeft + (x + j / length * lanesAcross) * length + j % length;
                if (row < height && column < side)
                    c[size_t(row) * side + column] = sums[i][j];
            }
        }
    }

    int y, x; // Of the first piece, counted in pieces from the tile's corner.
    Real sums[rows][columns] = {};
};

// Everything comes in pairs, so that loads run ahead of the arithmetic: one stage of shared memory is filled while the
// other is read, and the factors for the next k are read while those for this one are multiplied.
template <typename Real, int rows, int columns, int depth, int patchRows, int patchColumns>
__device__ void tuned(const Real *__restrict__ a, const Real *__restrict__ b, Real *__restrict__ c, int height,
                      int side)
{
    static_assert(depth % 2 == 0);
    constexpr int threads = rows / patchRows * (columns / patchColumns);
    SliceLoader<Real, rows, depth, threads> loaderA(a + blockIdx.y * rows, gridDim.y * rows);
    SliceLoader<Real, columns, depth, threads> loaderB(b + blockIdx.x * columns, gridDim.x * columns);
    Patch<Real, patchRows, patchColumns, columns> patch(threadIdx.x / 32, threadIdx.x % 32);
    __shared__ typename decltype(loaderA)::Slice slicesA[2];
    __shared__ typename decltype(loaderB)::Slice slicesB[2];
    typename decltype(patch)::Factors factors[2];

    const auto fetchSlice = [&] {
        loaderA.fetch();
        loaderB.fetch();
    };
    const auto deliverSlice = [&](int stage) {
        loaderA.deliver(slicesA[stage]);
        loaderB.deliver(slicesB[stage]);
        __syncthreads();
    };

    fetchSlice();
    deliverSlice(0);
    patch.read(factors[0], slicesA[0][0], slicesB[0][0]);
    for (int remaining = side, stage = 0; remaining > 0; remaining -= depth) {
        if (remaining > depth)
            fetchSlice();
#pragma unroll
        for (int k = 0; k < depth; ++k) {
            const int next = (k + 1) % depth;
            if (next == 0) {
                stage ^= 1;
                deliverSlice(stage);
            }
            patch.read(factors[next % 2], slicesA[stage][next], slicesB[stage][next]);
            patch.accumulate(factors[k % 2]);
        }
    }
    patch.write(c, height, side, blockIdx.y * rows, blockIdx.x * columns);
}

// The driver finds kernels by plain names, which templates do not have.
#define PACK_KERNEL(pack, Real)                                                                                        \
    extern "C" __global__ void pack##_##Real(const Real *matrix, Real *packed, int height, int side, int width,        \
                                             int depth)                                                                \
    {                                                                                                                  \
        pack(matrix, packed, height, side, width, depth);                                                              \
    }
#define TUNED_KERNEL(name, Real, t)                                                                                    \
    extern "C" __global__ void __launch_bounds__(t.rows / t.patchRows * (t.columns / t.patchColumns),                  \
                                                 t.blocksPerMultiprocessor)                                            \
        name##_##Real(const Real *a, const Real *b, Real *c, int height, int side)                                     \
    {                                                                                                                  \
        tuned<Real, t.rows, t.columns, t.depth, t.patchRows, t.patchColumns>(a, b, c, height, side);                   \
    }

PACK_KERNEL(packA, float)
PACK_KERNEL(packB, float)
PACK_KERNEL(packA, double)
PACK_KERNEL(packB, double)
TUNED_KERNEL(large, float, largeFloatTiling)
TUNED_KERNEL(small, float, smallTiling)
TUNED_KERNEL(large, double, largeDoubleTiling)
TUNED_KERNEL(small, double, smallTiling)
