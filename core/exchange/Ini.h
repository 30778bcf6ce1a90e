#pragma once

#include "core/base/Result.h"

#include <QHash>

namespace gpudesk {

struct IniValue
{
    int line = 0;
    QString text;
};

struct IniSection
{
    int line = 0;
    QString name;
    QHash<QString, IniValue> values{}; ///< By key in lower case, with those that it inherits.
};

/// As Python's configparser reads it, which QSettings does not: sections keep their order, repeated ones merge, all
/// inherit from [DEFAULT], `:` may stand for `=`, and a comment takes a whole line.
Result<QList<IniSection>> parseIni(const QString &text);

} // namespace gpudesk
