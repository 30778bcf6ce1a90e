#include "tests/kernels/benchmark/Ratios.h"
#include "tests/kernels/benchmark/Repeatability.h"

#include <iostream>

using namespace kernels;
using namespace kernels::benchmark;

namespace {

constexpr const char *usage = R"(Usage: kernel-benchmark COMMAND [TEXT]
  ratios           each tuned version beside its peer
  ratios --quick   the same at tiny sizes, whose figures mean nothing
  ratios --avx2    the processor's matmul and OpenBLAS, both held to AVX2
  repeat           how far the GPU's medians lie apart over five separate runs
  medians          one such run
With TEXT, only the rows that have it in their title.
)";

} // namespace

int main(int argc, char **argv)
{
    try {
        const std::string command = argc == 2 || argc == 3 ? argv[1] : "";
        const std::string word = argc == 3 ? argv[2] : "";
        if (command == "ratios" && word == "--quick") {
            printRatios(Effort::Quick, {});
        } else if (command == "ratios" && word == "--avx2") {
            printRatios(Effort::Full, "cpu matmul", Isa::Avx2);
        } else if (command == "ratios") {
            printRatios(Effort::Full, word);
        } else if (command == "repeat") {
            printRepeatability(word);
        } else if (command == "medians") {
            printMedians(word);
        } else {
            std::cerr << usage;
            return 2;
        }
        return 0;
    } catch (const std::exception &failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
