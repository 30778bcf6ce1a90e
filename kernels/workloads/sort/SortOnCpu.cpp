// A pass over memory costs a processor far more than one in its cache. So the keys are dealt just once, by their
// highest bits, into buckets that fit a core's cache, and each bucket is then sorted there by the remaining bits.

#include "kernels/workloads/sort/Sort.h"
#include "kernels/workloads/sort/Sort.simd.h"

#include <algorithm>
#include <utility>

namespace kernels::sort {
namespace {

/// Several tasks a thread even out slow threads.
constexpr std::size_t tasksPerThread = 4;

/// As few buckets as hold 16 KB of keys each, which a first-level cache can sort; but no fewer than a byte tells apart.
int bucketBitsFor(std::size_t count)
{
    constexpr std::size_t bucketKeys = 4096;
    int bits = 8;
    while (bits < mostBucketBits && count >> bits > bucketKeys)
        ++bits;
    return bits;
}

class BucketSort
{
public:
    BucketSort(CpuBackend &cpu, std::size_t count, const Buffers &buffers)
        : m_cpu(cpu), m_input(buffers[0].as<Key>()), m_output(buffers[1].as<Key>()), m_count(count),
          m_spare(cpu.allocate(count * sizeof(Key)))
    {}

    void operator()()
    {
        countChunks();
        turnCountsIntoStarts();
        dealChunks();
        sortBuckets();
    }

private:
    /// A chunk should fill several cache lines in each bucket, as only whole ones are streamed.
    static constexpr std::size_t leastKeysPerBucket = 128;

    std::size_t chunkStart(std::size_t chunk) const { return m_count * chunk / m_chunks; }
    std::size_t chunkKeys(std::size_t chunk) const { return chunkStart(chunk + 1) - chunkStart(chunk); }
    Place *rowOf(std::size_t chunk) { return &m_table[chunk * m_buckets]; }
    std::size_t bucketStart(std::size_t bucket) const { return bucket < m_buckets ? m_table[bucket] : m_count; }

    void countChunks()
    {
        const auto count = forIsa(m_cpu.isa(), [](auto isa) { return &countBuckets<isa>; });
        m_cpu.forEach(m_chunks, [&](std::size_t chunk) {
            count(m_input + chunkStart(chunk), chunkKeys(chunk), m_bucketBits, rowOf(chunk));
        });
    }

    void turnCountsIntoStarts()
    {
        Place start = 0;
        for (std::size_t bucket = 0; bucket < m_buckets; ++bucket) {
            for (std::size_t chunk = 0; chunk < m_chunks; ++chunk)
                start += std::exchange(rowOf(chunk)[bucket], start);
        }
    }

    void dealChunks()
    {
        const auto deal = forIsa(m_cpu.isa(), [](auto isa) { return &dealIntoBuckets<isa>; });
        m_cpu.forEach(m_chunks, [&](std::size_t chunk) {
            deal(m_input + chunkStart(chunk), chunkKeys(chunk), m_bucketBits, rowOf(chunk), m_output);
        });
    }

    /// A task takes successive buckets, and for all of them the same spare room, which so stays in the cache.
    void sortBuckets()
    {
        const auto sortOne = forIsa(m_cpu.isa(), [](auto isa) { return &sortBucket<isa>; });
        const std::size_t tasks = tasksPerThread * m_cpu.threads();
        m_cpu.forEach(tasks, [&](std::size_t task) {
            const std::size_t first = m_buckets * task / tasks;
            Key *spare = m_spare.as<Key>() + bucketStart(first);
            for (std::size_t bucket = first; bucket < m_buckets * (task + 1) / tasks; ++bucket)
                sortOne(m_output + bucketStart(bucket), bucketStart(bucket + 1) - bucketStart(bucket), m_bucketBits,
                        spare);
        });
    }

    CpuBackend &m_cpu;
    const Key *m_input;
    Key *m_output;
    std::size_t m_count;
    Buffer m_spare;
    int m_bucketBits = bucketBitsFor(m_count);
    std::size_t m_buckets = std::size_t{1} << m_bucketBits;
    std::size_t m_chunks =
        std::clamp<std::size_t>(m_count / m_buckets / leastKeysPerBucket, 1, m_cpu.threads() * tasksPerThread);
    /// For each chunk of the input and each bucket: how many keys, and then where they start in the output.
    std::vector<Place> m_table = std::vector<Place>(m_chunks * m_buckets);
};

} // namespace

Launch radixOnCpu(CpuBackend &cpu, const Problem &problem, const Buffers &buffers)
{
    // For a few hundred keys, going through the empty buckets takes longer than comparing does.
    constexpr std::size_t leastToDeal = 512;
    if (problem.size >= leastToDeal)
        return BucketSort(cpu, problem.size, buffers);
    return [count = problem.size, input = buffers[0].as<Key>(), output = buffers[1].as<Key>()] {
        std::sort(output, std::copy_n(input, count, output));
    };
}

} // namespace kernels::sort
