#include "kernels/backends/opencl/Clblast.h"

#include "kernels/backends/Translatable.h"
#include "kernels/backends/Unsupported.h"

namespace kernels {
namespace {

constexpr std::string_view clblastStem = "libclblast.so.";

SharedLibrary loadClblast()
{
    if (auto library = SharedLibrary::open(std::string(clblastStem) + '1'))
        return *library;
    throw Unsupported(translatable("CLBlast (libclblast.so.1) is not installed on this host."));
}

/// No function tells the version, but the name of the file does: libclblast.so.1.5.3.
std::string describeClblast(const SharedLibrary &library)
{
    const std::string path = library.realPath();
    const std::size_t stem = path.rfind(clblastStem);
    return stem == std::string::npos ? "CLBlast" : "CLBlast " + path.substr(stem + clblastStem.size());
}

} // namespace

Clblast::Clblast(OpenClBackend &openCl) : m_library(loadClblast()), m_openCl(openCl)
{
    // It keeps its programs by context, which would keep the context alive until the drivers are being unloaded.
    openCl.beforeClosing(clearCache);
    openCl.record("library", describeClblast(m_library));
}

/// For the padded copies of the matrices. Without it, CLBlast would allocate them in each run.
Buffer Clblast::allocateScratch(GemmScratch *scratchFor, std::size_t side) const
{
    cl_command_queue queue = m_openCl.queue();
    std::size_t bytes = 0;
    checkOpenCl(
        scratchFor(rowMajor, noTranspose, noTranspose, side, side, side, 0, side, 0, side, 0, side, &queue, &bytes),
        "prepare CLBlast's product");
    return bytes > 0 ? m_openCl.allocate(bytes) : Buffer();
}

/// The timer sees only the back end's own commands, and CLBlast tells only of the last of its kernels. So they are put
/// between two commands that take next to no time.
Launch Clblast::timed(const std::function<Status(cl_command_queue)> &enqueue) const
{
    return [&openCl = m_openCl, enqueue, mark = m_openCl.allocate(1)] {
        openCl.fill(mark, 0);
        checkOpenCl(enqueue(openCl.queue()), "run CLBlast's product");
        openCl.fill(mark, 0);
    };
}

} // namespace kernels
