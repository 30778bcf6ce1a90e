// The way to a device and back. Every operation turns an input into an equal output; they differ in where the two lie.

#include "kernels/backends/GridBackend.h"
#include "kernels/backends/Translatable.h"
#include "kernels/harness/Workload.h"

namespace kernels::transfer {
namespace {

struct Route
{
    const char *name;
    Place from;
    Place to;

    bool isLaunch() const { return from == to; }
};

constexpr Route routes[] = {
    {"up-pinned", Place::PinnedHost, Place::Device},   {"up-pageable", Place::PageableHost, Place::Device},
    {"down-pinned", Place::Device, Place::PinnedHost}, {"down-pageable", Place::Device, Place::PageableHost},
    {"launch", Place::Device, Place::Device},
};

const Route &routeOf(const Problem &problem)
{
    return *std::find_if(std::begin(routes), std::end(routes),
                         [&](const Route &route) { return route.name == problem.operation; });
}

std::vector<Operation> operations()
{
    std::vector<Operation> all;
    for (const Route &route : routes)
        all.push_back({route.name, route.isLaunch() ? std::optional<std::size_t>(1) : std::nullopt});
    return all;
}

std::vector<Array> arrays(const Problem &problem)
{
    const Route &route = routeOf(problem);
    return {{Role::Input, problem.size, route.from}, {Role::Output, problem.size, route.to}};
}

Work work(const Problem &problem)
{
    return routeOf(problem).isLaunch() ? Work{0, 0, Tally{1e-6, "Mlaunches/s"}}
                                       : Work{static_cast<double>(problem.size), 0};
}

void generate(const Problem &, Random &random, const HostBuffers &inputs)
{
    // Never 255, which is what a byte that did not arrive holds.
    random.fillWith<unsigned char>(inputs[0], [](Random &each) { return each.bits() % 255; });
}

Verdict verify(const Problem &problem, const HostBuffers &inputs, const HostBuffers &outputs)
{
    const auto *input = inputs[0].as<unsigned char>();
    return checkElements(outputs[0].as<unsigned char>(), problem.size, 0, [input](std::size_t i) { return input[i]; });
}

Launch tunedOnGrid(GridBackend &backend, const Problem &problem, const Buffers &buffers)
{
    const Route &route = routeOf(problem);
    const auto onHost = [](const Buffer &buffer) { return HostBuffer{buffer.handle, buffer.bytes}; };
    if (route.isLaunch())
        return backend.bind(backend.program("workloads/transfer/Launch"), "echo", {}, {buffers[0], buffers[1]});
    if (route.to == Place::Device)
        return [&backend, source = onHost(buffers[0]), target = buffers[1]] { backend.upload(source, target); };
    return [&backend, source = buffers[0], target = onHost(buffers[1])] { backend.download(source, target); };
}

} // namespace

Workload workload()
{
    Workload transfer;
    transfer.name = "transfer";
    transfer.summary = translatable("Move bytes to the device and back, and launch a kernel that does nothing");
    transfer.lesson =
        translatable("The price of using a GPU at all. The link to the card carries a few per cent of what the card's "
                     "own memory does, which is why speedups with transfers are so much smaller. The card can fetch "
                     "only pinned memory by itself; ordinary, pageable memory is first copied to a pinned buffer, and "
                     "is slower for it. The time of a launch, from the call until the host knows that it is done, is "
                     "what the smallest kernel costs. Send data once, keep it there, and launch few large kernels.");
    transfer.sizeUnit = translatable("bytes");
    transfer.maxSize = std::size_t{1} << 35;
    transfer.sizeWithGpu = {1 << 28, 1 << 24};
    transfer.sizeWithoutGpu = {1 << 27, 1 << 22};
    transfer.awkwardSizes = {1, 13, 127, 128, 4097, 1'000'003};
    transfer.operations = operations();
    transfer.timer = Timer::Host;
    transfer.arrays = arrays;
    transfer.work = work;
    transfer.generate = generate;
    transfer.verify = verify;
    transfer.versions = {{BackendKind::Cuda, "tuned", tunedOnGrid}, {BackendKind::OpenCl, "tuned", tunedOnGrid}};
    return transfer;
}

} // namespace kernels::transfer
