#pragma once

#include <stdexcept>
#include <string>

namespace runner {

/// Ends the command with an `error` message.
class Refusal : public std::runtime_error
{
public:
    Refusal(const char *code, const std::string &message) : std::runtime_error(message), m_code(code) {}

    const char *code() const { return m_code; }

private:
    const char *m_code;
};

class BadArguments : public Refusal
{
public:
    explicit BadArguments(const std::string &message) : Refusal("bad-arguments", message) {}
};

} // namespace runner
