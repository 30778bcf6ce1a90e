#pragma once

#include <QString>

#include <optional>
#include <utility>

namespace gpudesk {

/// Why something did not happen: an ordinary outcome, passed as a value.
struct Error
{
    enum class Kind { Failed, BadInput, Refused };

    QString code;    ///< Stable, for scripts.
    QString message; ///< Whole sentences, for people: what failed, where, and what to try.
    Kind kind = Kind::Failed;

    static Error badArguments(const QString &message) { return {"bad-arguments", message, Kind::BadInput}; }
    static Error badFile(const QString &message) { return {"bad-file", message, Kind::BadInput}; }
};

/// The value of a Result that has nothing to report but success.
struct Done
{};

/// A value or an Error. Reading the side that it does not hold is a programming error.
template <typename T = Done>
class [[nodiscard]] Result
{
public:
    using Value = T;

    Result(T value) : m_value(std::move(value)) {}
    Result(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return m_value.has_value(); }

    const T &operator*() const { return m_value.value(); }
    T &operator*() { return m_value.value(); }
    const T *operator->() const { return &**this; }
    T *operator->() { return &**this; }

    const Error &error() const { return m_error.value(); }

private:
    // Not a std::variant, which is slow to compile for each of hundreds of types.
    std::optional<T> m_value;
    std::optional<Error> m_error;
};

} // namespace gpudesk
