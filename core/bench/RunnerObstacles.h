#pragma once

#include "core/base/Result.h"

#include <QStringList>

namespace gpudesk {

/// Collects what install-runner.sh says has stood in its way, and puts it into words if the install fails.
class RunnerObstacles
{
public:
    explicit RunnerObstacles(QString host) : m_host(std::move(host)) {}

    /// One of the script's lines. Those of other kinds are ignored.
    void note(const QString &kind, const QString &subject, const QString &detail);
    /// Why the script has ended, given what it left on its error output.
    Error explain(const QString &errorOutput) const;
    /// For a cause that the app has found itself.
    Error errorFor(const QString &cause) const;

private:
    QString describeFailure(const QString &failure, const QString &detail) const;

    QString m_host;
    QString m_code = "runner-install";
    QString m_whyNotPrebuilt;
    QStringList m_refusedPlaces;
    QStringList m_log;
    QString m_failure;
};

} // namespace gpudesk
