#pragma once

#include "kernels/backends/Backend.h"
#include "kernels/backends/cpu/Processor.h"

#include <memory>

namespace kernels::benchmark {

/// This machine's processor and its first GPU, each back end opened when it is first wanted.
class Stage
{
public:
    explicit Stage(Isa isa = bestIsa()) : m_isa(isa) {}

    /// Throws Unsupported where there is no such device.
    Backend &open(BackendKind kind);

private:
    Isa m_isa;
    std::map<BackendKind, std::unique_ptr<Backend>> m_backends;
};

} // namespace kernels::benchmark
