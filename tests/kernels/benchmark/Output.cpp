#include "tests/kernels/benchmark/Output.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"

#include <cstdio>

namespace kernels::benchmark {

std::string titleOf(const Task &task)
{
    const Problem &problem = task.problem;
    const char *precision = task.workload.precisions.size() == 1 ? "" : problem.isDouble() ? " fp64" : " fp32";
    return text(nameOf(task.version.backend), ' ', task.workload.name, problem.operation.empty() ? "" : " ",
                problem.operation, precision, ' ', problem.size, ' ', task.version.variant);
}

std::vector<std::string> linesOf(const std::string &command)
{
    std::vector<std::string> lines(1);
    std::FILE *pipe = popen(command.c_str(), "r");
    for (int character = 0; pipe && (character = std::fgetc(pipe)) != EOF;) {
        if (character == '\n')
            lines.emplace_back();
        else
            lines.back() += static_cast<char>(character);
    }
    if (!pipe || pclose(pipe) != 0)
        throw Unsupported(text('`', command, "` failed."));
    lines.pop_back();
    return lines;
}

} // namespace kernels::benchmark
