#include "core/base/Numbers.h"

#include <QLocale>

namespace gpudesk {

QString formatNumber(double value)
{
    const QLocale locale;
    QString text = locale.toString(value, 'f', QLocale::FloatingPointShortest);
    // Polish leaves 1024 whole. Qt 6.4 takes that for a rule about every first group, and writes "1048 576".
    if (value >= 1e6 && text.indexOf(locale.groupSeparator()) == 4)
        text.insert(1, locale.groupSeparator());
    return text;
}

} // namespace gpudesk
