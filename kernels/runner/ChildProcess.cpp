#include "kernels/runner/ChildProcess.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"
#include "kernels/harness/Trial.h"

#include <algorithm>
#include <cmath>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace runner {
namespace {

using namespace kernels;

/// A report is the outcome's text, this byte, and the outcome's kind.
constexpr char endOfText = '\0';

Outcome attempt(const ChildProcess::Jobs &jobs, std::size_t job)
{
    try {
        return {Outcome::Kind::Done, jobs(job)};
    } catch (const Unsupported &lack) {
        return {Outcome::Kind::Unsupported, lack.what()};
    } catch (const std::exception &error) {
        return {Outcome::Kind::Failed, error.what()};
    }
}

bool sendAll(int socket, const void *bytes, std::size_t count)
{
    for (std::size_t sent = 0; sent < count;) {
        const ssize_t more = send(socket, static_cast<const char *>(bytes) + sent, count - sent, MSG_NOSIGNAL);
        if (more < 0)
            return false;
        sent += more;
    }
    return true;
}

[[noreturn]] void liveAsChild(const ChildProcess::Jobs &jobs, pid_t parent, int socket) noexcept
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) // It died before that took effect.
        _exit(EXIT_FAILURE);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::signal(SIGALRM, SIG_DFL); // See Trial.
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none); // A student's stray pointer would leave gigabytes in their home.

    for (std::size_t job = 0; recv(socket, &job, sizeof(job), MSG_WAITALL) == sizeof(job);) {
        const Outcome outcome = attempt(jobs, job);
        const std::string report = outcome.text.c_str() + std::string{endOfText, static_cast<char>(outcome.kind)};
        if (!sendAll(socket, report.data(), report.size()))
            break;
    }
    _exit(EXIT_FAILURE); // Not exit(): drivers' handlers may hang, and ours are the parent's.
}

std::optional<Outcome> outcomeIn(const std::string &report)
{
    if (report.size() < 2 || report[report.size() - 2] != endOfText)
        return std::nullopt;
    return Outcome{static_cast<Outcome::Kind>(report.back()), report.c_str()};
}

std::string causeOfDeath(int status)
{
    if (!WIFSIGNALED(status))
        return text("It ended with status ", WEXITSTATUS(status), " and no answer.");
    if (WTERMSIG(status) == SIGALRM) {
        return text("The kernel was still running after ", Trial::longestOwnRun.count(),
                    " s, so it was stopped. Look for an endless loop, or try a smaller size.");
    }
    return text("It crashed: ", strsignal(WTERMSIG(status)), '.');
}

} // namespace

ChildProcess::ChildProcess(const Jobs &jobs)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        throw std::system_error(errno, std::generic_category(), "No socket could be made");
    const pid_t parent = getpid();
    m_socket = ends[0];
    m_id = fork();
    if (m_id == 0)
        liveAsChild(jobs, parent, ends[1]);
    const int forkError = errno;
    close(ends[1]);
    if (m_id < 0) {
        close(m_socket);
        throw std::system_error(forkError, std::generic_category(), "No process could be started");
    }
}

ChildProcess::~ChildProcess()
{
    // A process that is stuck inside a driver does not die even of this. Leave it behind rather than wait for ever.
    constexpr Seconds timeToDie(2);
    if (!hasEnded())
        kill(m_id, SIGKILL);
    for (const Stopwatch waiting; !hasEnded() && waiting.elapsed() < timeToDie;)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    close(m_socket);
}

Outcome ChildProcess::run(std::size_t job, Seconds deadline, Attendant &attendant)
{
    sendAll(m_socket, &job, sizeof(job)); // If it has died, its status will say more.
    std::string report;
    for (const Stopwatch running; running.elapsed() < deadline; attendant.check()) {
        if (!listen(attendant.descriptor(), report) && hasEnded())
            return {Outcome::Kind::Failed, causeOfDeath(*m_status)};
        if (const std::optional<Outcome> outcome = outcomeIn(report))
            return *outcome;
    }
    return {Outcome::Kind::Failed,
            text("It was stopped after ", std::lround(deadline.count()), " s without an answer.")};
}

/// Waits a moment for more of the report, or until `other` is readable. Returns whether more came.
bool ChildProcess::listen(int other, std::string &report)
{
    const int milliseconds = m_hasHungUp ? 1 : 100; // Once it has hung up, the end is near.
    pollfd inputs[] = {{m_hasHungUp ? -1 : m_socket, POLLIN, 0}, {other, POLLIN, 0}};
    if (poll(inputs, 2, milliseconds) <= 0 || inputs[0].revents == 0)
        return false;
    std::array<char, 4096> bytes;
    const ssize_t count = read(m_socket, bytes.data(), bytes.size());
    m_hasHungUp = count <= 0;
    report.append(bytes.data(), std::max<ssize_t>(count, 0));
    return !m_hasHungUp;
}

bool ChildProcess::hasEnded()
{
    if (int status = 0; !m_status && waitpid(m_id, &status, WNOHANG) == m_id)
        m_status = status;
    return m_status.has_value();
}

Outcome runInChild(const std::function<std::string()> &job, Seconds deadline, Attendant &attendant)
{
    return ChildProcess([&](std::size_t) { return job(); }).run(0, deadline, attendant);
}

} // namespace runner
