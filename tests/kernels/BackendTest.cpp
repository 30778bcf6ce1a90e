// The contract of Backend, which every implementation must keep.

#include "kernels/backends/GridBackend.h"
#include "kernels/backends/Stopwatch.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/backends/cpu/CpuBackend.h"
#include "tests/kernels/Targets.h"

#include <numeric>

namespace kernels::test {
namespace {

using Ints = std::vector<int>;

class BackendContract : public OnEachTarget
{
protected:
    static constexpr std::size_t count = 10'007;

    static Ints countingFrom(int first)
    {
        Ints values(count);
        std::iota(values.begin(), values.end(), first);
        return values;
    }

    Buffer put(const Ints &values)
    {
        const HostBuffer host = m_backend->allocateHost(values.size() * sizeof(int));
        std::copy(values.begin(), values.end(), host.as<int>());
        Buffer buffer = m_backend->allocate(host.bytes);
        m_backend->upload(host, buffer);
        m_backend->finish();
        return buffer;
    }

    Ints get(const Buffer &buffer)
    {
        const HostBuffer host = m_backend->allocateHost(buffer.bytes);
        m_backend->download(buffer, host);
        m_backend->finish();
        return {host.as<int>(), host.as<int>() + buffer.bytes / sizeof(int)};
    }

    /// A kernel that adds to each of `count` integers, written for the back end at hand.
    Launch adding(int amount, const Buffer &values)
    {
        if (auto *cpu = dynamic_cast<CpuBackend *>(m_backend.get()))
            return [=] { cpu->forEach(count, [&](std::size_t i) { values.as<int>()[i] += amount; }); };

        const std::string head = m_backend->device().backend == BackendKind::Cuda
                                     ? "extern \"C\" __global__ void add(int *values, int amount, int count) {"
                                       "int i = blockIdx.x * blockDim.x + threadIdx.x;"
                                     : "kernel void add(global int *values, int amount, int count) {"
                                       "int i = get_global_id(0);";
        const Program program{"add", head + "if (i < count) values[i] += amount; }", {}, {}};
        return dynamic_cast<GridBackend &>(*m_backend)
            .bind(program, "add", Grid::covering({count}, {64}), {values, amount, static_cast<int>(count)});
    }
};

TEST_P(BackendContract, ReturnsWhatWasUploaded)
{
    EXPECT_EQ(get(put(countingFrom(-5))), countingFrom(-5));
}

TEST_P(BackendContract, CopiesAndFills)
{
    const Buffer source = put(countingFrom(1));
    const Buffer target = m_backend->allocate(source.bytes);
    m_backend->copy(source, target);
    m_backend->fill(source, 0xFF);
    EXPECT_EQ(get(target), countingFrom(1));
    EXPECT_EQ(get(source), Ints(count, -1));
}

TEST_P(BackendContract, RunsEachLaunchOnceAndKeepsDataThroughAFlush)
{
    const Buffer values = put(countingFrom(0));
    const Launch addThree = adding(3, values);
    const Launch addTen = adding(10, values);
    addThree();
    addTen();
    m_backend->flushCache();
    m_backend->time(addThree);
    EXPECT_EQ(get(values), countingFrom(16));
}

TEST_P(BackendContract, TimesWithinTheHostsTime)
{
    const Launch launch = adding(1, put(countingFrom(0)));
    for (const int launches : {1, 3}) {
        const Stopwatch host;
        const Seconds time = m_backend->time([&] {
            for (int i = 0; i < launches; ++i)
                launch();
        });
        EXPECT_GT(time, Seconds::zero());
        EXPECT_LE(time, host.elapsed());
    }
}

TEST_P(BackendContract, RefusesMoreMemoryThanThereIs)
{
    EXPECT_GT(m_backend->freeBytes(), 0U);
    EXPECT_LE(m_backend->freeBytes(), m_backend->device().memoryBytes);
    EXPECT_THROW(m_backend->allocate(std::size_t{1} << 50), Unsupported);
}

TEST_P(BackendContract, ReportsTheCompilersComplaintByLine)
{
    auto *backend = dynamic_cast<GridBackend *>(m_backend.get());
    if (!backend)
        GTEST_SKIP() << "The CPU back end compiles nothing.";
    try {
        backend->bind({"broken", "\n\nnonsense here;", {}, {}}, "none", {}, {});
        FAIL() << "It compiled.";
    } catch (const std::runtime_error &error) {
        const std::string log = error.what();
        EXPECT_NE(log.find("nonsense"), std::string::npos) << log;
        EXPECT_TRUE(log.find("(3)") != std::string::npos || log.find(":3:") != std::string::npos) << log;
    }
}

INSTANTIATE_TEST_SUITE_P(, BackendContract, testing::ValuesIn(allTargets()), testing::PrintToStringParamName());

TEST(ThreadPool, RunsEveryTaskOnceWhetherItsWorkersAreAwakeOrAsleep)
{
    ThreadPool pool(5);
    for (std::size_t tasks = 0; tasks < 200; ++tasks) {
        Ints runs(tasks);
        pool.forEach(tasks, [&](std::size_t task) { ++runs[task]; });
        ASSERT_EQ(runs, Ints(tasks, 1));
        if (tasks % 20 == 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

TEST(Device, FormatsIdentitiesAsNvidiaDoes)
{
    const UuidBytes bytes{0x3c, 0xd5, 0x5b, 0x06, 0x6a, 0x5d, 0x1b, 0x49,
                          0x86, 0x1b, 0x64, 0xc2, 0x50, 0xb4, 0x7e, 0x00};
    EXPECT_EQ(formatUuid(bytes), "GPU-3cd55b06-6a5d-1b49-861b-64c250b47e00");
    EXPECT_EQ(formatPciBusId(0, 0xAF, 1), "0000:af:01");
}

} // namespace
} // namespace kernels::test
