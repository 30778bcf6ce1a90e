#include "kernels/runner/ChildProcess.h"

#include "kernels/backends/Text.h"
#include "kernels/backends/Unsupported.h"

#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace runner {
namespace {

using namespace kernels;

Outcome attempt(const std::function<std::string()> &job)
{
    try {
        return {Outcome::Kind::Done, job()};
    } catch (const Unsupported &lack) {
        return {Outcome::Kind::Unsupported, lack.what()};
    } catch (const std::exception &error) {
        return {Outcome::Kind::Failed, error.what()};
    }
}

/// The child's whole life. Its report is the outcome's kind in one byte, then the text.
[[noreturn]] void liveAsChild(const std::function<std::string()> &job, pid_t parent, int reportPipe) noexcept
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent) // It died before that took effect.
        _exit(EXIT_FAILURE);
    dup2(STDERR_FILENO, STDOUT_FILENO);

    const Outcome outcome = attempt(job);
    const std::string report = static_cast<char>(outcome.kind) + outcome.text;
    FILE *stream = fdopen(reportPipe, "w");
    const bool isSent = stream && std::fwrite(report.data(), report.size(), 1, stream) == 1 && std::fclose(stream) == 0;
    _exit(isSent ? EXIT_SUCCESS : EXIT_FAILURE); // Not exit(): drivers' handlers may hang, and ours are the parent's.
}

/// Owns a running child and the pipe that it reports through.
class ChildProcess
{
public:
    explicit ChildProcess(const std::function<std::string()> &job)
    {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "No pipe could be made");
        const pid_t parent = getpid();
        m_pipe = ends[0];
        m_id = fork();
        if (m_id == 0)
            liveAsChild(job, parent, ends[1]);
        const int forkError = errno;
        close(ends[1]);
        if (m_id < 0) {
            close(m_pipe);
            throw std::system_error(forkError, std::generic_category(), "No process could be started");
        }
    }

    ChildProcess(const ChildProcess &) = delete;
    ChildProcess &operator=(const ChildProcess &) = delete;

    ~ChildProcess()
    {
        // A process that is stuck inside a driver does not die even of this. Leave it behind rather than wait for ever.
        constexpr Seconds timeToDie(2);
        if (!hasEnded())
            kill(m_id, SIGKILL);
        for (const Stopwatch waiting; !hasEnded() && waiting.elapsed() < timeToDie;)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        if (m_pipe >= 0)
            close(m_pipe);
    }

    /// Waits a moment for more of the report, or until `other` is readable.
    void listen(int other)
    {
        const int milliseconds = m_pipe >= 0 ? 100 : 1; // Once the pipe has closed, the end is near.
        pollfd inputs[] = {{m_pipe, POLLIN, 0}, {other, POLLIN, 0}};
        if (poll(inputs, 2, milliseconds) > 0 && inputs[0].revents != 0)
            readSome();
    }

    bool hasEnded()
    {
        if (int status = 0; !m_status && waitpid(m_id, &status, WNOHANG) == m_id)
            m_status = status;
        return m_status.has_value();
    }

    /// Once it has ended.
    Outcome outcome()
    {
        for (pollfd input{m_pipe, POLLIN, 0}; m_pipe >= 0 && poll(&input, 1, 0) > 0;)
            readSome();
        const int status = *m_status;
        if (WIFSIGNALED(status))
            return {Outcome::Kind::Failed, text("It crashed: ", strsignal(WTERMSIG(status)), '.')};
        if (WEXITSTATUS(status) != EXIT_SUCCESS || m_report.empty())
            return {Outcome::Kind::Failed, text("It ended with status ", WEXITSTATUS(status), " and no answer.")};
        return {static_cast<Outcome::Kind>(m_report.front()), m_report.substr(1)};
    }

private:
    void readSome()
    {
        std::array<char, 4096> bytes;
        if (const ssize_t count = read(m_pipe, bytes.data(), bytes.size()); count > 0)
            m_report.append(bytes.data(), count);
        else
            close(std::exchange(m_pipe, -1));
    }

    pid_t m_id;
    int m_pipe;
    std::string m_report;
    std::optional<int> m_status;
};

} // namespace

Outcome runInChild(const std::function<std::string()> &job, Seconds deadline, Attendant &attendant)
{
    ChildProcess child(job);
    for (const Stopwatch running; !child.hasEnded(); child.listen(attendant.descriptor())) {
        attendant.check();
        if (running.elapsed() > deadline)
            return {Outcome::Kind::Failed,
                    text("It was stopped after ", std::lround(deadline.count()), " s without an answer.")};
    }
    return child.outcome();
}

} // namespace runner
