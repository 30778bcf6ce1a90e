#include "kernels/runner/Commands.h"
#include "kernels/runner/Messages.h"
#include "kernels/runner/Refusal.h"

#include <csignal>
#include <cstdio>

namespace {

int fail(const char *code, const std::exception &error, int status)
{
    std::puts(runner::errorMessage(code, error.what()).c_str());
    return status;
}

} // namespace

int main(int argc, char **argv)
{
    std::signal(SIGCHLD, SIG_DFL); // Had the parent left it ignored, our children's exit statuses would be lost.
    try {
        runner::send(runner::helloMessage());
        runner::runCommand(runner::parseOptions({argv + 1, argv + argc}));
        return 0;
    } catch (const runner::BadArguments &error) {
        return fail(error.code(), error, 2);
    } catch (const runner::Refusal &error) {
        return fail(error.code(), error, 1);
    } catch (const std::exception &error) {
        return fail("failed", error, 1);
    }
}
