#include "kernels/harness/Parallel.h"

#include "kernels/backends/cpu/Processor.h"
#include "kernels/backends/cpu/ThreadPool.h"

#include <algorithm>

namespace kernels {

void inParallel(std::size_t count, const std::function<void(std::size_t, std::size_t)> &work,
                std::size_t leastPerThread)
{
    const std::size_t threads = std::clamp<std::size_t>(count / leastPerThread, 1, allowedProcessors().size());
    ThreadPool(static_cast<int>(threads)).forEach(threads, [&](std::size_t stretch) {
        work(count * stretch / threads, count * (stretch + 1) / threads);
    });
}

} // namespace kernels
