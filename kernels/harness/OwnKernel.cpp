#include "kernels/harness/OwnKernel.h"

#include "kernels/backends/Lists.h"
#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"

#include <algorithm>
#include <cctype>

namespace kernels {
namespace {

/// How a program wants to be launched.
struct LaunchShape
{
    Extent threads;
    Extent itemsPerThread;

    /// By the names that the program gives them.
    std::array<std::pair<const char *, std::size_t *>, 4> macros()
    {
        return {{{"THREADS_X", &threads.x},
                 {"THREADS_Y", &threads.y},
                 {"ITEMS_X", &itemsPerThread.x},
                 {"ITEMS_Y", &itemsPerThread.y}}};
    }
};

std::string withoutComments(std::string source)
{
    for (std::size_t at = source.find('/'); at != std::string::npos; at = source.find('/', at + 1)) {
        if (source[at + 1] == '/')
            source.replace(at, source.find('\n', at) - at, " ");
        else if (source[at + 1] == '*')
            source.replace(at, std::min(source.find("*/", at + 2), source.size()) + 2 - at, " ");
    }
    return source;
}

/// Whether the name stands before a bracket in a declaration that speaks of a kernel. Only the compiler can tell more.
bool definesKernel(const std::string &source, const std::string &name)
{
    const std::string code = withoutComments(source);
    for (std::size_t at = code.find(name, 1); at != std::string::npos; at = code.find(name, at + 1)) {
        const std::size_t after = code.find_first_not_of(" \t\r\n", at + name.size());
        if (!std::isspace(static_cast<unsigned char>(code[at - 1])) || after == std::string::npos || code[after] != '(')
            continue;
        const std::size_t start = code.find_last_of(";{}", at) + 1;
        const std::string head = code.substr(start, at - start);
        if (head.find("kernel") != std::string::npos || head.find("__global__") != std::string::npos)
            return true;
    }
    return false;
}

/// The macros may be any constant expression, so a kernel added to the program reads them out.
LaunchShape readShape(GridBackend &backend, Program program, const Problem &problem, LaunchShape shape)
{
    const bool isCuda = backend.device().backend == BackendKind::Cuda;
    program.define("REAL", problem.realType());
    program.source += isCuda ? "\n\nextern \"C\" __global__ void gpudesk_shape(int *gpudesk_values) {\n"
                             : "\n\nkernel void gpudesk_shape(global int *gpudesk_values) {\n";
    for (const auto &[macro, usual] : shape.macros()) {
        program.source += text("#ifndef ", macro, "\n#define ", macro, ' ', *usual, "\n#endif\n", //
                               "*gpudesk_values++ = ", macro, ";\n");
    }
    program.source += "}\n";

    const Buffer onDevice = backend.allocate(shape.macros().size() * sizeof(int));
    const HostBuffer values = backend.allocateHost(onDevice.bytes);
    backend.bind(program, "gpudesk_shape", {}, {onDevice})();
    backend.download(onDevice, values);
    backend.finish();

    const int *value = values.as<int>();
    for (const auto &[macro, field] : shape.macros()) {
        if (*value < 1)
            throw std::runtime_error(text(macro, " is ", *value, ", but must be at least 1."));
        *field = *value++;
    }
    return shape;
}

Launch prepareOwn(GridBackend &backend, const OwnKernel &own, const Starter &starter, const Problem &problem,
                  const Buffers &buffers)
{
    if (const std::string name = starter.kernelName(own.backend, problem); !definesKernel(own.source, name))
        throw Unsupported(text(own.file, " has no kernel ", name, '.'));

    const Program program{own.file, own.source, {}, {}};
    starter.bind(backend, program, {}, problem, buffers); // So that the errors are about the user's text alone.

    constexpr std::size_t mostThreads = 1024; // Of a block, on every CUDA card.
    const auto [threads, each] = readShape(backend, program, problem, {starter.threads, {}});
    if (threads.x * threads.y > mostThreads) {
        throw std::runtime_error(text("THREADS_X times THREADS_Y is ", threads.x * threads.y,
                                      ", but a block has at most ", mostThreads, " threads."));
    }
    const Extent items = starter.items(problem);
    const Grid grid = Grid::covering({divideUp(items.x, each.x), divideUp(items.y, each.y)}, threads);
    return starter.bind(backend, program, grid, problem, buffers);
}

} // namespace

bool OwnKernel::isFor(const Workload &workload) const
{
    const std::vector<std::string> names = kernelNamesOf(workload, backend);
    return std::any_of(names.begin(), names.end(), [&](const auto &name) { return definesKernel(source, name); });
}

Version OwnKernel::versionOf(const Workload &workload) const
{
    const auto prepare = [*this, starter = *workload.starter](Backend &opened, const Problem &problem,
                                                              const Buffers &buffers) {
        return prepareOwn(dynamic_cast<GridBackend &>(opened), *this, starter, problem, buffers);
    };
    Version version(backend, "own", prepare);
    version.ownFile = file;
    return version;
}

std::vector<std::string> kernelNamesOf(const Workload &workload, BackendKind backend)
{
    std::vector<std::string> names;
    if (workload.starter) {
        for (const Problem &problem : workload.problemsOf(1))
            addOnce(names, workload.starter->kernelName(backend, problem));
    }
    return names;
}

std::string starterText(const Workload &workload, BackendKind backend)
{
    const Starter &starter = *workload.starter;
    const bool isCuda = backend == BackendKind::Cuda;
    const char *block = isCuda ? "block" : "work-group";
    const char *thread = isCuda ? "thread" : "work-item";

    std::string head = text(
        "// Your own version of ", workload.name, ". ", workload.summary, ".\n//\n", //
        "// Change anything but the name and the parameters of: ", join(kernelNamesOf(workload, backend)), ".\n",
        isCuda ? "// It is compiled with NVRTC, which has no standard headers.\n" : "",
        starter.addsToOutput ? "// The output is set to zero before each run.\n" : "", //
        "//\n// A ", block, " has THREADS_X x THREADS_Y ", thread, "s. There are enough ", block, "s to cover all\n",
        "// items when each ", thread, " takes ITEMS_X x ITEMS_Y of them. As it stands, each takes one.\n");
    LaunchShape shape{starter.threads, {}};
    for (const auto &[macro, value] : shape.macros())
        head += text("#define ", macro, ' ', *value, '\n');
    return head + '\n' + Program::bundled(starter.stem + (isCuda ? ".cu" : ".cl")).source;
}

} // namespace kernels
