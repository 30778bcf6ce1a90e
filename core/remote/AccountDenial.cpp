#include "core/remote/AccountDenial.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace gpudesk {

QString accountDenialIn(const QString &said)
{
    constexpr qsizetype longestDenial = 400;
    static const QRegularExpression denial(R"(^\s*Access denied\b.*(pam_slurm|no active jobs))");
    return printable(said.split('\n').filter(denial).join(' ').left(longestDenial)).simplified();
}

} // namespace gpudesk
