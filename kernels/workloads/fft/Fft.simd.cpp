// The three rounds that Fft.cu explains, with its letters for the indices. A vector's lanes stand in for neighbouring
// threads, and real and imaginary parts have vectors of their own, so that the arithmetic needs no shuffles.
//
// The lanes are values of c in the first round, as in the input. One transposition makes them values of p for the
// other two, as in the output. Meanwhile the next transform's input is fetched.

#include "kernels/workloads/fft/Fft.simd.h"

#include "kernels/backends/cpu/Streaming.h"

#include <utility>

namespace kernels::fft {
namespace {

using Floats = Vector<float>;
constexpr int width = lanes<float>;
constexpr int vectorsPerRadix = radix / width;

struct Complex
{
    Floats re;
    Floats im;
};

/// Indexed by p / width, by b and later q, and by c. The spare element keeps a column out of a single set of the cache.
using Cells = Complex[vectorsPerRadix][radix][radix + 1];

/// Lanes from `first` on, taken from a and b in turn.
template <int first>
struct Riffled
{
    static constexpr int source(int lane) { return first + lane / 2 + lane % 2 * width; }
};

/// Every other lane from `first` on, of a and then of b.
template <int first>
struct EveryOther
{
    static constexpr int source(int lane) { return first + 2 * lane; }
};

template <typename Order, int... lane>
Floats shuffle(Floats a, Floats b, std::integer_sequence<int, lane...>)
{
#ifdef __clang__
    return __builtin_shufflevector(a, b, Order::source(lane)...);
#else
    return __builtin_shuffle(a, b, Vector<int>{Order::source(lane)...});
#endif
}

template <typename Order>
Floats shuffle(Floats a, Floats b)
{
    return shuffle<Order>(a, b, std::make_integer_sequence<int, width>());
}

Complex loadPoints(const float *source)
{
    const Floats low = load(source);
    const Floats high = load(source + width);
    return {shuffle<EveryOther<0>>(low, high), shuffle<EveryOther<1>>(low, high)};
}

/// Streams them where they fill a cache line.
void storePoints(float *target, Complex value)
{
    constexpr auto write = sizeof(Complex) >= cacheLineBytes ? stream<float> : store<float>;
    write(target, shuffle<Riffled<0>>(value.re, value.im));
    write(target + width, shuffle<Riffled<width / 2>>(value.re, value.im));
}

/// Swaps rows and lanes of one part of `width` values. Each riffle rotates the bits of a number's index by one place.
[[gnu::always_inline]] inline void transposePart(const Complex *source, Complex *target, Floats Complex::*part)
{
    Floats rows[width];
#pragma GCC unroll 16
    for (int i = 0; i < width; ++i)
        rows[i] = source[i].*part;
#pragma GCC unroll 4
    for (int done = 1; done < width; done *= 2) {
        Floats riffled[width];
#pragma GCC unroll 8
        for (int i = 0; i < width / 2; ++i) {
            riffled[2 * i] = shuffle<Riffled<0>>(rows[i], rows[i + width / 2]);
            riffled[2 * i + 1] = shuffle<Riffled<width / 2>>(rows[i], rows[i + width / 2]);
        }
#pragma GCC unroll 16
        for (int i = 0; i < width; ++i)
            rows[i] = riffled[i];
    }
#pragma GCC unroll 16
    for (int i = 0; i < width; ++i)
        target[i].*part = rows[i];
}

/// The factor is a vector, or the same for all lanes.
template <typename Factor>
Complex turned(Complex a, Factor re, Factor im)
{
    return {a.re * re - a.im * im, a.re * im + a.im * re};
}

[[gnu::always_inline]] inline void transform4(Complex &a, Complex &b, Complex &c, Complex &d)
{
    const Complex evenSum{a.re + c.re, a.im + c.im};
    const Complex evenDifference{a.re - c.re, a.im - c.im};
    const Complex oddSum{b.re + d.re, b.im + d.im};
    const Complex oddDifference{b.im - d.im, d.re - b.re}; // Times -i.
    a = {evenSum.re + oddSum.re, evenSum.im + oddSum.im};
    b = {evenDifference.re + oddDifference.re, evenDifference.im + oddDifference.im};
    c = {evenSum.re - oddSum.re, evenSum.im - oddSum.im};
    d = {evenDifference.re - oddDifference.re, evenDifference.im - oddDifference.im};
}

/// By this many sixteenths of a turn, clockwise. The number is a constant wherever this is inlined.
[[gnu::always_inline]] inline Complex turnedBySixteenths(Complex a, int sixteenths)
{
    constexpr float cosines[] = {
        1,  0.92387953251F,  0.70710678119F,  0.38268343237F,  0, -0.38268343237F, -0.70710678119F, -0.92387953251F,
        -1, -0.92387953251F, -0.70710678119F, -0.38268343237F, 0, 0.38268343237F};
    if (sixteenths == 0)
        return a;
    if (sixteenths == 4)
        return {a.im, -a.re};
    return turned(a, cosines[sixteenths], cosines[sixteenths + 4]);
}

/// From read(0) to read(15), to write(0, value) to write(15, value). A square of 4 x 4 is transformed down its columns,
/// turned, and transformed along its rows; reading late and writing early keeps few values in registers.
template <typename Read, typename Write>
[[gnu::always_inline]] inline void transform16(Read read, Write write)
{
    Complex square[4][4];
#pragma GCC unroll 4
    for (int column = 0; column < 4; ++column) {
#pragma GCC unroll 4
        for (int row = 0; row < 4; ++row)
            square[row][column] = read(4 * row + column);
        transform4(square[0][column], square[1][column], square[2][column], square[3][column]);
    }
#pragma GCC unroll 4
    for (int row = 0; row < 4; ++row) {
#pragma GCC unroll 4
        for (int column = 0; column < 4; ++column)
            square[row][column] = turnedBySixteenths(square[row][column], row * column);
        transform4(square[row][0], square[row][1], square[row][2], square[row][3]);
#pragma GCC unroll 4
        for (int column = 0; column < 4; ++column)
            write(row + 4 * column, square[row][column]);
    }
}

/// Fetches a transform's input into the second-level cache, a share with each small transform of the first two rounds.
/// In the third, the output keeps memory busy.
class Prefetcher
{
public:
    explicit Prefetcher(const float *input) : m_next(reinterpret_cast<const char *>(input)) {}

    void fetchShare()
    {
        constexpr std::size_t shareBytes = radix * sizeof(Complex) / 2;
        constexpr int forReading = 0;
        constexpr int secondLevel = 2;
#pragma GCC unroll 16
        for (std::size_t i = 0; i < shareBytes; i += cacheLineBytes)
            __builtin_prefetch(m_next + i, forReading, secondLevel);
        m_next += shareBytes;
    }

private:
    const char *m_next;
};

[[gnu::flatten]] void transformOverA(const float *input, Cells &cells, const TwiddleFactors &factors,
                                     Prefetcher &prefetcher)
{
    for (int column = 0; column < columns; column += width) {
        prefetcher.fetchShare();
        Complex values[radix];
        transform16([&](int a) { return loadPoints(input + 2 * (a * columns + column)); },
                    [&](int p, Complex value) {
                        values[p] = turned(value, load(&factors.re[p][column]), load(&factors.im[p][column]));
                    });
        for (int group = 0; group < vectorsPerRadix; ++group) {
            Complex *target = &cells[group][column / radix][column % radix];
            transposePart(values + group * width, target, &Complex::re);
            transposePart(values + group * width, target, &Complex::im);
        }
    }
}

[[gnu::flatten]] void transformOverB(Cells &cells, const TwiddleFactors &factors, Prefetcher &prefetcher)
{
    for (auto &square : cells) {
        for (int c = 0; c < radix; ++c) {
            prefetcher.fetchShare();
            transform16([&](int b) { return square[b][c]; },
                        [&](int q, Complex value) {
                            square[q][c] = turned(value, factors.re[q][radix * c], factors.im[q][radix * c]);
                        });
        }
    }
}

[[gnu::flatten]] void transformOverC(const Cells &cells, float *output)
{
    for (int column = 0; column < columns; column += width) {
        const Complex *row = cells[column % radix / width][column / radix];
        transform16([&](int c) { return row[c]; },
                    [&](int r, Complex value) { storePoints(output + 2 * (r * columns + column), value); });
    }
}

} // namespace

template <>
void transformEach<thisIsa>(const float *input, float *output, std::size_t count, const TwiddleFactors &factors)
{
    constexpr std::size_t transformFloats = 2 * points;
    alignas(cacheLineBytes) Cells cells;
    for (std::size_t i = 0; i < count; ++i) {
        Prefetcher prefetcher(input + lesser(i + 1, count - 1) * transformFloats);
        transformOverA(input + i * transformFloats, cells, factors, prefetcher);
        transformOverB(cells, factors, prefetcher);
        transformOverC(cells, output + i * transformFloats);
    }
    finishStreaming();
}

} // namespace kernels::fft
