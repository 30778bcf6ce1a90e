#pragma once

#include "kernels/backends/Device.h"
#include "kernels/harness/Problem.h"

#include <vector>

namespace kernels::benchmark {

/// What the clpeak on the PATH has measured.
class Clpeak
{
public:
    /// Run it before this process opens OpenCL: started after that, it did not find the card.
    void run();
    /// In GFLOP/s, at its best vector width. Throws Unsupported if it gave none.
    double rateOf(const Device &device, Precision precision) const;

private:
    std::vector<std::string> m_lines;
    std::string m_problem = "clpeak takes too long for a quick run.";
};

} // namespace kernels::benchmark
