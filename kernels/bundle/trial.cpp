// build.sh takes the first compiler that builds this.

#if !defined(__clang__) && __GNUC__ < 9
#error "g++ 9 is the oldest that the runner is checked with."
#endif

#include <filesystem>

int main()
{
    return std::filesystem::exists("/") ? 0 : 1; // clang++ may come with an older g++'s library, which lacks this.
}
