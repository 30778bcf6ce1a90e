// A full product in long double would take far longer than the benchmark. Freivalds' check covers every element with
// side^2 operations: for random signs x, c x must equal a (b x). Some rows are then computed in full, which names a
// wrong element: the first, the last, the first whose sum is wrong, and the one whose sum agrees least.

#include "kernels/backends/Text.h"
#include "kernels/workloads/matmul/Matmul.h"

#include <set>

namespace kernels::matmul {
namespace {

using Exact = std::vector<long double>;

template <typename Real>
Exact matrixTimesColumn(const Real *matrix, std::size_t rows, const Exact &column)
{
    const std::size_t side = column.size();
    Exact product(rows);
    const auto takeRows = [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            long double sum = 0;
            for (std::size_t k = 0; k < side; ++k)
                sum += matrix[i * side + k] * column[k];
            product[i] = sum;
        }
    };
    inParallel(rows, takeRows, divideUp(cheapItemsPerThread, side));
    return product;
}

template <typename Real>
Exact rowTimesMatrix(const Real *row, const Real *matrix, std::size_t side)
{
    Exact product(side);
    const auto takeColumns = [&](std::size_t first, std::size_t end) {
        for (std::size_t k = 0; k < side; ++k) {
            for (std::size_t j = first; j < end; ++j)
                product[j] += static_cast<long double>(row[k]) * matrix[k * side + j];
        }
    };
    inParallel(side, takeColumns, divideUp(cheapItemsPerThread, side));
    return product;
}

Exact randomSigns(std::size_t count)
{
    Random random(count);
    Exact signs(count);
    std::generate(signs.begin(), signs.end(), [&] { return random.real() < 0 ? -1 : 1; });
    return signs;
}

std::size_t mostDifferent(const Exact &actual, const Exact &expected)
{
    std::size_t worst = 0;
    for (std::size_t i = 0; i < actual.size(); ++i) {
        if (std::isnan(actual[i]))
            return i;
        if (std::abs(actual[i] - expected[i]) > std::abs(actual[worst] - expected[worst]))
            worst = i;
    }
    return worst;
}

template <typename Real>
Verdict verifyProduct(const Real *a, const Real *b, const Real *c, std::size_t rows, std::size_t side)
{
    // With inputs uniform from -1 to 1, a sum of n products is typically sqrt(n) / 3. Its rounding errors add up like a
    // random walk, to under epsilon sqrt(n) of that. Eight times as much leaves room for chance, and still rejects
    // TF32.
    const double root = std::sqrt(static_cast<double>(side));
    const double typicalElement = root / 3;
    const double typicalRowSum = typicalElement * root;
    Verdict verdict(8 * std::numeric_limits<Real>::epsilon() * root);

    const Exact signs = randomSigns(side);
    const Exact sums = matrixTimesColumn(c, rows, signs);
    const Exact expectedSums = matrixTimesColumn(a, rows, matrixTimesColumn(b, side, signs));

    std::size_t firstWrong = 0;
    while (firstWrong < rows - 1
           && std::abs(sums[firstWrong] - expectedSums[firstWrong]) <= verdict.tolerance() * typicalRowSum)
        ++firstWrong;
    for (const std::size_t row : std::set<std::size_t>{0, firstWrong, mostDifferent(sums, expectedSums), rows - 1}) {
        const Exact expected = rowTimesMatrix(a + row * side, b, side);
        for (std::size_t column = 0; column < side; ++column)
            verdict.compare(c[row * side + column], expected[column], typicalElement,
                            [=] { return cellName(row, column); });
    }
    for (std::size_t row = 0; row < rows; ++row)
        verdict.compare(sums[row], expectedSums[row], typicalRowSum, [=] { return text("The checksum of row ", row); });
    return verdict;
}

} // namespace

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    return forReal(problem, [&](auto real) {
        using Real = decltype(real);
        return verifyProduct(inputs[0].as<Real>(), inputs[1].as<Real>(), outputs[0].as<Real>(), problem.rows(),
                             problem.columns());
    });
}

} // namespace kernels::matmul
