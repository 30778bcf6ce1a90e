#include "core/exchange/Ini.h"

#include "core/base/Tr.h"
#include "core/exchange/Cells.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

QList<IniSection> withDefaultsHandedDown(QList<IniSection> sections, qsizetype defaultsPlace)
{
    if (defaultsPlace < 0)
        return sections;
    const IniSection defaults = sections.takeAt(defaultsPlace);
    for (IniSection &section : sections)
        section.defaults = defaults.values;
    return sections;
}

} // namespace

Result<QList<IniSection>> parseIni(const QString &text)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    static const QRegularExpression heading(R"(^\[([^\]]+)\])");
    static const QRegularExpression setting("^([^=:]+)[=:](.*)$");

    QList<IniSection> sections;
    QHash<QString, qsizetype> places;
    qsizetype current = -1;
    int number = 0;
    for (const QString &untrimmed : text.split(lineEnd)) {
        ++number;
        const QString line = untrimmed.trimmed();
        if (line.isEmpty() || line.startsWith('#') || line.startsWith(';'))
            continue;
        if (const QRegularExpressionMatch head = heading.match(line); head.hasMatch()) {
            const QString name = head.captured(1).trimmed();
            current = places.value(name, sections.size());
            places.insert(name, current);
            if (current == sections.size())
                sections.append({number, name});
        } else if (const QRegularExpressionMatch pair = setting.match(line); pair.hasMatch() && current >= 0) {
            sections[current].values.insert(pair.captured(1).trimmed().toLower(), {number, pair.captured(2).trimmed()});
        } else {
            return Error::badFile(Tr::tr("Line %1: \"%2\" is neither a [section] nor a key = value within one. A "
                                         "comment starts with #.")
                                      .arg(QString::number(number), excerptOf(line)));
        }
    }
    return withDefaultsHandedDown(sections, places.value("DEFAULT", -1));
}

} // namespace gpudesk
