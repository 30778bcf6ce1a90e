#pragma once

#include <QStringList>

#include <array>

namespace gpudesk {

/// A column of a room's grid.
enum class Check { Reachable, Free, Cuda, OpenCl, Declared, Speed };

inline constexpr std::array allChecks{Check::Reachable, Check::Free,     Check::Cuda,
                                      Check::OpenCl,    Check::Declared, Check::Speed};

/// The check's name in JSON, which for a kernel is that of its back end.
QString checkCode(Check check);
QString checkTitle(Check check);

/// What one check found on one host or card.
struct Mark
{
    /// From the mildest to the gravest.
    enum class Verdict {
        Passed,
        Unjudged, ///< There is nothing to hold it against, which is nobody's fault.
        Waiting,
        NotRun,
        Failed,
    };

    Verdict verdict = Verdict::Waiting;
    QString words{}; ///< Two or three.
    QString cause{}; ///< Whole sentences.

    static Mark notRun(const QString &cause);
    /// One for the cards of a host: the gravest, with a line for the cause of each that did not pass, or else of all.
    static Mark merged(const QList<Mark> &marks);

    /// The verdict's name in JSON.
    QString code() const;
    /// "✓ Right answer"
    QString title() const;
};

/// A mark for each check.
class Marks
{
public:
    Mark &operator[](Check check) { return m_marks.at(static_cast<size_t>(check)); }
    const Mark &operator[](Check check) const { return m_marks.at(static_cast<size_t>(check)); }

    /// Gives `mark` to every check that is still waiting.
    void settle(const Mark &mark);

private:
    std::array<Mark, allChecks.size()> m_marks;
};

} // namespace gpudesk
