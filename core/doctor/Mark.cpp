#include "core/doctor/Mark.h"

#include "core/base/Tr.h"

#include <algorithm>

namespace gpudesk {

QString checkCode(Check check)
{
    return std::array{"reachable", "free", "cuda", "opencl", "declared", "speed"}.at(static_cast<size_t>(check));
}

QString checkTitle(Check check)
{
    return QStringList{Tr::tr("Reachable"),     Tr::tr("GPU free"),    Tr::tr("CUDA kernel"),
                       Tr::tr("OpenCL kernel"), Tr::tr("As declared"), Tr::tr("Against twins")}
        .at(static_cast<int>(check));
}

Mark Mark::notRun(const QString &cause)
{
    return {Verdict::NotRun, Tr::tr("Not run"), cause};
}

Mark Mark::merged(const QList<Mark> &marks)
{
    Mark gravest = *std::ranges::max_element(marks, {}, &Mark::verdict);
    const auto alike = std::ranges::count(marks, gravest.words, &Mark::words);
    if (alike < marks.size() && gravest.verdict != Verdict::Waiting)
        gravest.words = Tr::tr("%1 (%2 of %3)").arg(gravest.words).arg(alike).arg(marks.size());
    QStringList causes;
    for (const Mark &mark : marks) {
        if (mark.verdict != Verdict::Passed || gravest.verdict == Verdict::Passed)
            causes << mark.cause;
    }
    causes.removeAll(QString());
    causes.removeDuplicates();
    gravest.cause = causes.join('\n');
    return gravest;
}

QString Mark::code() const
{
    return std::array{"passed", "unjudged", "waiting", "not-run", "failed"}.at(static_cast<size_t>(verdict));
}

QString Mark::title() const
{
    const QString symbol = std::array{"✓", "○", "…", "–", "✗"}.at(static_cast<size_t>(verdict));
    return symbol + ' ' + (words.isEmpty() ? Tr::tr("Waiting") : words);
}

void Marks::settle(const Mark &mark)
{
    std::ranges::replace_if(
        m_marks, [](const Mark &each) { return each.verdict == Mark::Verdict::Waiting; }, mark);
}

} // namespace gpudesk
