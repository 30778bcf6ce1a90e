#include "core/bench/RunnerObstacles.h"

#include "core/base/Tr.h"

namespace gpudesk {
namespace {

QString describeRefusal(const QString &cause)
{
    if (cause == "noexec")
        return Tr::tr("Programs may not run there (noexec)");
    if (cause == "no-home")
        return Tr::tr("The home folder does not exist");
    if (cause == "foreign")
        return Tr::tr("It is not a folder of yours");
    if (cause == "link")
        return Tr::tr("It is a symbolic link");
    if (cause == "exposed")
        return Tr::tr("Other users could replace it");
    return cause; // The system's own words.
}

} // namespace

void RunnerObstacles::note(const QString &kind, const QString &subject, const QString &detail)
{
    if (kind == "unfit") {
        m_code = "runner-failed";
        m_whyNotPrebuilt = Tr::tr("The prebuilt gpudesk-runner does not start on %1 (%2).").arg(m_host, subject);
    } else if (kind == "other-machine") {
        m_whyNotPrebuilt = Tr::tr("The prebuilt gpudesk-runner is for %1, and %2 is %3.").arg(detail, m_host, subject);
    } else if (kind == "refused") {
        m_refusedPlaces << Tr::tr("%1: %2").arg(subject, describeRefusal(detail));
        m_refusedPlaces.removeDuplicates();
    } else if (kind == "log") {
        m_log << subject;
    } else if (kind == "failed") {
        m_failure = describeFailure(subject, detail);
    }
}

Error RunnerObstacles::explain(const QString &errorOutput) const
{
    return errorFor(m_failure.isEmpty() ? errorOutput : m_failure);
}

Error RunnerObstacles::errorFor(const QString &cause) const
{
    const QString opening =
        m_whyNotPrebuilt.isEmpty() ? Tr::tr("Cannot put gpudesk-runner on %1.").arg(m_host) : m_whyNotPrebuilt;
    return {m_code, QString(opening + ' ' + cause).trimmed()};
}

QString RunnerObstacles::describeFailure(const QString &failure, const QString &detail) const
{
    if (failure == "no-place") {
        return Tr::tr("No folder there can hold it. Free some space, or ask the administrator for a folder in which "
                      "you may run programs.\n%1")
            .arg(m_refusedPlaces.join('\n'));
    }
    if (failure == "no-compiler")
        return Tr::tr("The host has no C++ compiler to build one. Ask its administrator to install g++ 9 or newer.");
    if (failure == "old-compiler") {
        return Tr::tr("The host's C++ compiler is too old to build one, or incomplete: %1. Ask its administrator to "
                      "install g++ 9 or newer.")
            .arg(m_log.join("; "));
    }
    if (failure == "build")
        return Tr::tr("Building one there failed:\n%1").arg(m_log.join('\n'));
    if (failure == "built-unfit")
        return Tr::tr("The one that was built there does not start either (%1).").arg(detail);
    if (failure == "no-sources")
        return Tr::tr("The sources to build one there are missing. Build or install gpudesk again.");
    if (failure == "not-linux")
        return Tr::tr("The host runs %1, and the runner needs Linux.").arg(detail);
    if (failure == "damaged")
        return Tr::tr("The copy arrived damaged.");
    return failure;
}

} // namespace gpudesk
