// Where a key belongs depends on all the others, so no sort gets by with reading and writing each key once.

#include "kernels/workloads/sort/Sort.h"

#include "kernels/backends/Translatable.h"

#include <algorithm>

namespace kernels::sort {
namespace {

std::vector<Array> arrays(const Problem &problem)
{
    return {{Role::Input, problem.size * sizeof(Key)}, {Role::Output, problem.size * sizeof(Key)}};
}

/// A spare array of keys, and tables of counts that come to less than a sixth of it.
std::size_t scratchBytes(const Problem &problem)
{
    return problem.size * sizeof(Key) * 7 / 6;
}

Work work(const Problem &problem)
{
    const auto keys = static_cast<double>(problem.size);
    return {2 * sizeof(Key) * keys, 0, Tally{keys / 1e9, "Gkeys/s"}};
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    random.fillWith<Key>(inputs[0], [](Random &source) { return source.bits(); });
}

/// Sorts the keys from `least` to below `limit` by comparing them, and looks for them behind all the smaller ones.
void checkRangeOfValues(Verdict &verdict, const Key *input, const Key *output, std::size_t count, std::uint64_t least,
                        std::uint64_t limit)
{
    std::vector<Key> expected;
    std::size_t place = 0;
    for (std::size_t i = 0; i < count; ++i) {
        place += input[i] < least;
        if (input[i] - least < limit - least)
            expected.push_back(input[i]);
    }
    std::sort(expected.begin(), expected.end());
    for (const Key key : expected) {
        verdict.compare(output[place], key, 1, [place] { return elementName(place); });
        ++place;
    }
}

/// Equality with a sorted copy proves both the order, and that no key was lost or doubled.
Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    const std::size_t count = problem.size;
    const auto valueAt = [count](std::uint64_t share) { return (share << keyBits) / count; };
    return checkInParallel(count, 0, [&](Verdict &verdict, std::size_t first, std::size_t end) {
        checkRangeOfValues(verdict, inputs[0].as<Key>(), outputs[0].as<Key>(), count, valueAt(first), valueAt(end));
    });
}

} // namespace

Workload workload()
{
    constexpr SizeCap bitonicCap{1 << 22, 1 << 28};

    Workload sort;
    sort.name = "sort";
    sort.summary = translatable("Put random 32-bit keys in ascending order");
    sort.lesson = translatable(
        "A radix sort compares nothing. It deals the keys into 256 piles by one byte, four times over, so "
        "its work grows in step with their number. The bitonic sort compares pairs in a pattern that is "
        "fixed in advance, which suits a GPU perfectly, but a million keys take 210 rounds and a hundred "
        "million take 378. Sweep the size and watch it fall behind: the algorithm matters more than its fit "
        "to the hardware. The share of the peak is low even for the radix sort, because it counts each key "
        "as read once and written once, while a GPU moves it nine times or more.");
    sort.sizeUnit = translatable("keys");
    sort.maxSize = mostKeys;
    sort.sizeWithGpu = {1 << 27, 1 << 22};
    sort.sizeWithoutGpu = {1 << 22, 1 << 15};
    sort.awkwardSizes = {1, 13, 2, 33, 257, 70'001, 300'007};
    for (const std::size_t tile : {bitonic::tileKeys, opencl::tileKeys, onesweep::tileKeys})
        sort.awkwardSizes.insert(sort.awkwardSizes.end(), {tile - 1, tile, tile + 1});
    sort.arrays = arrays;
    sort.scratchBytes = scratchBytes;
    sort.work = work;
    sort.generate = generate;
    sort.verify = verify;
    sort.versions = {
        {BackendKind::Cpu, "tuned", radixOnCpu},
        {BackendKind::Cuda, "tuned", radixOnCuda},
        {BackendKind::Cuda, "bitonic", bitonicOnGrid, bitonicCap},
        {BackendKind::OpenCl, "tuned", radixOnOpenCl},
        {BackendKind::OpenCl, "bitonic", bitonicOnGrid, bitonicCap},
    };
    return sort;
}

} // namespace kernels::sort
