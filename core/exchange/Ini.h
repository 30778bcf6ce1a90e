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
    QHash<QString, IniValue> values{};   ///< By key in lower case.
    QHash<QString, IniValue> defaults{}; ///< One copy is shared by all sections.

    bool has(const QString &key) const { return values.contains(key) || defaults.contains(key); }
    IniValue value(const QString &key, const IniValue &otherwise = {}) const
    {
        return values.value(key, defaults.value(key, otherwise));
    }
};

/// As Python's configparser reads it, which QSettings does not: sections keep their order, repeated ones merge, all
/// inherit from [DEFAULT], `:` may stand for `=`, and a comment takes a whole line.
Result<QList<IniSection>> parseIni(const QString &text);

} // namespace gpudesk
