#include "tests/kernels/RunnerProcess.h"

#include <gtest/gtest.h>

#include "kernels/backends/SharedLibrary.h"
#include "kernels/backends/Stopwatch.h"
#include "kernels/backends/Text.h"

#include <csignal>
#include <fstream>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace runner::test {
namespace {

namespace fs = std::filesystem;
using kernels::text;

std::string contentOf(const fs::path &path)
{
    return text(std::ifstream(path).rdbuf());
}

bool comesTrue(const std::function<bool()> &condition)
{
    for (const kernels::Stopwatch waiting; waiting.elapsed() < std::chrono::seconds(10); usleep(5000)) {
        if (condition())
            return true;
    }
    return false;
}

[[noreturn]] void becomeRunner(std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), fs::read_symlink("/proc/self/exe").replace_filename("gpudesk-runner"));
    std::vector<char *> pointers(arguments.size() + 1);
    std::transform(arguments.begin(), arguments.end(), pointers.begin(), [](std::string &word) { return word.data(); });
    execv(pointers[0], pointers.data());
    _exit(127);
}

} // namespace

RunnerProcess::RunnerProcess(std::vector<std::string> arguments, const Sabotage &sabotage)
{
    if (!sabotage.library.empty()) {
        std::string folder = fs::temp_directory_path() / "gpudesk-driver-XXXXXX";
        m_libraryFolder = mkdtemp(folder.data());
        fs::create_symlink(fs::read_symlink("/proc/self/exe").replace_filename(FAULTY_DRIVER),
                           m_libraryFolder / sabotage.library);
    }

    int input[2];
    int output[2];
    if (pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0 || (m_id = fork()) < 0)
        throw std::system_error(errno, std::generic_category());
    if (m_id == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        if (!sabotage.library.empty())
            setenv("LD_LIBRARY_PATH", m_libraryFolder.c_str(), 1);
        if (sabotage.hangs)
            setenv("FAULTY_DRIVER_HANGS", "1", 1);
        becomeRunner(std::move(arguments));
    }
    close(input[0]);
    close(output[1]);
    m_input = input[1];
    m_output = fdopen(output[0], "r");
}

RunnerProcess::~RunnerProcess()
{
    kill();
    status();
    closeInput();
    std::fclose(m_output);
    std::error_code ignored;
    fs::remove_all(m_libraryFolder, ignored);
}

std::optional<Json> RunnerProcess::next()
{
    std::string line;
    for (int character = 0; (character = std::fgetc(m_output)) != EOF; line += static_cast<char>(character)) {
        if (character == '\n')
            return Json::parse(line);
    }
    return std::nullopt;
}

std::vector<Json> RunnerProcess::remaining()
{
    std::vector<Json> messages;
    while (const std::optional<Json> message = next())
        messages.push_back(*message);
    return messages;
}

pid_t RunnerProcess::sabotagedChild() const
{
    pid_t child = -1;
    const auto findChild = [&] {
        for (const fs::path process : kernels::matchingPaths("/proc/[0-9]*")) {
            if (contentOf(process / "status").find(text("PPid:\t", m_id, '\n')) != std::string::npos
                && contentOf(process / "maps").find(FAULTY_DRIVER) != std::string::npos)
                child = std::stoi(process.filename());
        }
        return child > 0;
    };
    if (!comesTrue(findChild))
        throw std::runtime_error("No child of the runner loaded the faulty driver.");
    return child;
}

void RunnerProcess::closeInput()
{
    if (m_input >= 0)
        close(std::exchange(m_input, -1));
}

void RunnerProcess::kill()
{
    if (!m_status)
        ::kill(m_id, SIGKILL);
}

int RunnerProcess::status()
{
    if (int raw = 0; !m_status && waitpid(m_id, &raw, 0) == m_id)
        m_status = WIFEXITED(raw) ? WEXITSTATUS(raw) : -WTERMSIG(raw);
    return m_status.value_or(-1);
}

Lines ofType(const Lines &messages, const std::string &type)
{
    Lines matching;
    std::copy_if(messages.begin(), messages.end(), std::back_inserter(matching),
                 [&](const Json &message) { return message.at("type") == type; });
    return matching;
}

Lines runToEnd(const Words &arguments, const Sabotage &sabotage, int expectedStatus)
{
    RunnerProcess runner(arguments, sabotage);
    runner.closeInput();
    Lines messages = runner.remaining();
    EXPECT_EQ(runner.status(), expectedStatus);
    return messages;
}

bool endsSoon(pid_t process)
{
    return comesTrue([process] {
        const std::string status = contentOf(text("/proc/", process, "/status"));
        return status.empty() || status.find("State:\tZ") != std::string::npos;
    });
}

} // namespace runner::test
