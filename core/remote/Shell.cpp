#include "core/remote/Shell.h"

#include <QRegularExpression>

namespace gpudesk {

QString shellQuote(const QStringList &words)
{
    static const QRegularExpression harmless(QRegularExpression::anchoredPattern("[A-Za-z0-9_./,:+-]+"));
    QStringList quoted;
    for (QString word : words)
        quoted << (harmless.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'');
    return quoted.join(' ');
}

} // namespace gpudesk

#include "moc_Shell.cpp"
