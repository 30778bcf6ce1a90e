#include "core/lab/MailSettings.h"

#include <QRegularExpression>

namespace gpudesk {

bool isMailAddress(const QString &text)
{
    constexpr qsizetype longestAddress = 254; // RFC 5321
    // Narrower than the RFC: to sendmail, "-" starts an option, "|" a program, "/" a file, and "%" or "!" a route.
    static const QRegularExpression address(
        QRegularExpression::anchoredPattern(R"(\w[\w+'=-]*(\.[\w+'=-]+)*@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*)"));
    return text.size() <= longestAddress && address.match(text).hasMatch();
}

} // namespace gpudesk
