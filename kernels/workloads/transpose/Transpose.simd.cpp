// A region of the input is turned around into a buffer that stays in the cache, and streamed from there to the output.
//
// Streaming pays only for whole cache lines, and unless its length is a multiple of a line, each output row starts
// somewhere else in one. So a region's share of each output row is shifted forward to the next line, and the buffer
// takes in one more row of squares to cover that.

#include "kernels/workloads/transpose/Transpose.simd.h"

#include "kernels/backends/Rounding.h"
#include "kernels/backends/cpu/Streaming.h"

#include <utility>

namespace kernels::transpose {
namespace {

using Floats = Vector<float>;
constexpr std::size_t width = lanes<float>;
constexpr std::size_t bufferStride = regionRows + squareSide;

static_assert(squareSide * sizeof(float) == cacheLineBytes);

/// Lanes from `first` on, taken from a and b in turn.
template <std::size_t first, std::size_t... lane>
Floats interleave(Floats a, Floats b, std::index_sequence<lane...>)
{
#ifdef __clang__
    return __builtin_shufflevector(a, b, (first + lane / 2 + lane % 2 * width)...);
#else
    return __builtin_shuffle(a, b, Vector<int>{(first + lane / 2 + lane % 2 * width)...});
#endif
}

/// Number the elements in binary, row then column. A riffle of the upper rows with the lower rotates those bits by one
/// place, so log2(width) riffles swap row and column.
[[gnu::always_inline]] inline void transposeInRegisters(Floats (&rows)[width])
{
    constexpr std::size_t half = width / 2;
#pragma GCC unroll 4
    for (std::size_t done = 1; done < width; done *= 2) {
        Floats riffled[width];
#pragma GCC unroll 8
        for (std::size_t i = 0; i < half; ++i) {
            riffled[2 * i] = interleave<0>(rows[i], rows[i + half], std::make_index_sequence<width>());
            riffled[2 * i + 1] = interleave<half>(rows[i], rows[i + half], std::make_index_sequence<width>());
        }
#pragma GCC unroll 16
        for (std::size_t i = 0; i < width; ++i)
            rows[i] = riffled[i];
    }
}

void transposeSquare(const float *input, std::size_t stride, float *buffer)
{
    for (std::size_t top = 0; top < squareSide; top += width) {
        for (std::size_t left = 0; left < squareSide; left += width) {
            Floats rows[width];
#pragma GCC unroll 16
            for (std::size_t i = 0; i < width; ++i)
                rows[i] = load(input + (top + i) * stride + left);
            transposeInRegisters(rows);
#pragma GCC unroll 16
            for (std::size_t i = 0; i < width; ++i)
                store(buffer + (left + i) * bufferStride + top, rows[i]);
        }
    }
}

void fillBuffer(const float *input, std::size_t stride, std::size_t rows, std::size_t columns, float *buffer)
{
    for (std::size_t top = 0; top < rows; top += squareSide) {
        std::size_t left = 0;
        for (; top + squareSide <= rows && left + squareSide <= columns; left += squareSide)
            transposeSquare(input + top * stride + left, stride, buffer + left * bufferStride + top);
        for (; left < columns; ++left) {
            for (std::size_t row = top; row < lesser(top + squareSide, rows); ++row)
                buffer[left * bufferStride + row] = input[row * stride + left];
        }
    }
}

/// Writes the elements from `first` to `end`, of which the one at `lineStart` begins a cache line of the target.
void writeRun(const float *source, float *target, std::size_t first, std::size_t lineStart, std::size_t end)
{
    std::size_t i = first;
    for (; i < lesser(lineStart, end); ++i)
        target[i] = source[i];
    for (; i + width <= end; i += width)
        stream(target + i, load(source + i));
    for (; i < end; ++i)
        target[i] = source[i];
}

/// Asks for one of `regionColumns` equal shares of the whole region that starts at `input`.
void prefetchShare(const float *input, std::size_t stride, std::size_t share)
{
    constexpr std::size_t linesPerRow = regionColumns / squareSide;
    constexpr std::size_t linesPerShare = regionRows / squareSide;
    constexpr int secondLevel = 2;
    for (std::size_t line = share * linesPerShare; line < (share + 1) * linesPerShare; ++line)
        __builtin_prefetch(input + line / linesPerRow * stride + line % linesPerRow * squareSide, 0, secondLevel);
}

void transposeRegion(const Matrices &matrices, std::size_t top, std::size_t left)
{
    const std::size_t rows = lesser(matrices.rows % squareSide == 0 ? regionRows : bufferStride, matrices.rows - top);
    const std::size_t columns = lesser(regionColumns, matrices.columns - left);
    const float *input = matrices.input + top * matrices.columns + left;
    alignas(cacheLineBytes) float buffer[regionColumns * bufferStride];
    fillBuffer(input, matrices.columns, rows, columns, buffer);

    // Reading the next region while this one is written keeps memory busy in both directions.
    const bool nextIsWhole = rows >= regionRows && left + 2 * regionColumns <= matrices.columns;
    for (std::size_t column = 0; column < columns; ++column) {
        if (nextIsWhole)
            prefetchShare(input + regionColumns, matrices.columns, column);
        const std::size_t start = (left + column) * matrices.rows + top;
        const std::size_t shift = roundUp(start, squareSide) - start;
        writeRun(buffer + column * bufferStride, matrices.output + start, top == 0 ? 0 : shift, shift,
                 lesser(regionRows + shift, rows));
    }
}

} // namespace

template <>
void transposeBand<thisIsa>(const Matrices &matrices, std::size_t top, std::size_t left)
{
    for (std::size_t column = left; column < lesser(left + bandColumns, matrices.columns); column += regionColumns)
        transposeRegion(matrices, top, column);
    finishStreaming();
}

} // namespace kernels::transpose
