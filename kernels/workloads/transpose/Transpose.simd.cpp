#include "kernels/workloads/transpose/Transpose.simd.h"

#include "kernels/backends/cpu/Streaming.h"

#include <utility>

namespace kernels::transpose {
namespace {

using Floats = Vector<float>;
constexpr std::size_t width = lanes<float>;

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

/// Turns one square around into a buffer whose rows are regionRows long.
void transposeSquare(const float *input, std::size_t side, float *buffer)
{
    for (std::size_t top = 0; top < squareSide; top += width) {
        for (std::size_t left = 0; left < squareSide; left += width) {
            Floats rows[width];
#pragma GCC unroll 16
            for (std::size_t i = 0; i < width; ++i)
                rows[i] = load(input + (top + i) * side + left);
            transposeInRegisters(rows);
#pragma GCC unroll 16
            for (std::size_t i = 0; i < width; ++i)
                store(buffer + (left + i) * regionRows + top, rows[i]);
        }
    }
}

/// Moves regionRows x squareSide elements. They pass through a buffer, so that each output line is written in one go.
void transposeStrip(const float *input, float *output, std::size_t side)
{
    alignas(cacheLineBytes) float buffer[squareSide * regionRows];
    for (std::size_t top = 0; top < regionRows; top += squareSide)
        transposeSquare(input + top * side, side, buffer + top);

    const bool rowsAreAligned = side % squareSide == 0;
    for (std::size_t row = 0; row < squareSide; ++row) {
        for (std::size_t column = 0; column < regionRows; column += width) {
            const Floats values = load(buffer + row * regionRows + column);
            if (rowsAreAligned)
                stream(output + row * side + column, values);
            else
                store(output + row * side + column, values);
        }
    }
}

} // namespace

template <>
void transposeRegion<thisIsa>(const float *input, float *output, std::size_t side, std::size_t top, std::size_t left)
{
    const std::size_t bottom = lesser(top + regionRows, side);
    const std::size_t right = lesser(left + regionColumns, side);
    std::size_t column = left;
    if (top + regionRows <= side) {
        for (; column + squareSide <= right; column += squareSide)
            transposeStrip(input + top * side + column, output + column * side + top, side);
    }
    for (; column < right; ++column) {
        for (std::size_t row = top; row < bottom; ++row)
            output[column * side + row] = input[row * side + column];
    }
    finishStreaming();
}

} // namespace kernels::transpose
