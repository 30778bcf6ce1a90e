#pragma once

#include <nlohmann/json.hpp>

#include <cstdio>
#include <filesystem>
#include <optional>

#include <sys/types.h>

namespace runner::test {

using Json = nlohmann::json;
using Lines = std::vector<Json>;
using Words = std::vector<std::string>;

/// What to do to the runner's surroundings.
struct Sabotage
{
    std::string library; ///< The file name under which it finds the faulty driver; empty for none.
    bool hangs = false;
};

/// The real gpudesk-runner from beside the test program, on pipes as the app has it.
class RunnerProcess
{
public:
    explicit RunnerProcess(std::vector<std::string> arguments, const Sabotage &sabotage = {});
    RunnerProcess(const RunnerProcess &) = delete;
    RunnerProcess &operator=(const RunnerProcess &) = delete;
    ~RunnerProcess();

    /// Waits for the next message; nothing once the output has closed. Throws if a line is not JSON.
    std::optional<Json> next();
    std::vector<Json> remaining();

    /// Waits until a child has loaded the faulty driver, and returns its id.
    pid_t sabotagedChild() const;
    void closeInput();
    void kill();
    /// Waits for the end. The exit status, or minus the signal.
    int status();

private:
    std::filesystem::path m_libraryFolder;
    pid_t m_id = -1;
    int m_input = -1;
    FILE *m_output = nullptr;
    std::optional<int> m_status;
};

Lines runToEnd(const Words &arguments, const Sabotage &sabotage = {}, int expectedStatus = 0);
Lines ofType(const Lines &messages, const std::string &type);

/// Waits up to ten seconds for a process that is not our child to be gone or a zombie.
bool endsSoon(pid_t process);

} // namespace runner::test
