#include "tests/kernels/benchmark/Clpeak.h"

#include "kernels/backends/Unsupported.h"
#include "tests/kernels/benchmark/Output.h"

#include <algorithm>
#include <sstream>

namespace kernels::benchmark {

void Clpeak::run()
{
    try {
        m_lines = linesOf("clpeak --use-event-timer --compute-sp --compute-dp"); // By the device's timer, as ours is.
        m_problem = "clpeak does not see the card. Is its ICD file missing?";
    } catch (const Unsupported &lack) {
        m_problem = lack.what();
    }
}

double Clpeak::rateOf(const Device &device, Precision precision) const
{
    // Each device has a heading "Device: NAME", and lines like "float4 : 64512.3".
    const std::string type = precision == Precision::Fp64 ? "double" : "float";
    bool isOurs = false;
    double best = 0;
    for (const std::string &line : m_lines) {
        std::istringstream words(line);
        std::string first;
        char colon = 0;
        double rate = 0;
        if (words >> first && first == "Device:")
            isOurs = line.find(device.name) != std::string::npos;
        else if (isOurs && first.rfind(type, 0) == 0 && words >> colon >> rate)
            best = std::max(best, rate);
    }
    if (best == 0)
        throw Unsupported(m_problem);
    return best;
}

} // namespace kernels::benchmark
