#include "core/cluster/GpuComplexes.h"

#include <QRegularExpression>

namespace gpudesk::gridengine {

GpuComplexes GpuComplexes::parse(const QString &list)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression modelName("^(gpu|cuda)_?(type|model|name|card)?$", anyCase);
    static const QRegularExpression countName("^(n|num)?_?(gpu|cuda)s?(_?(cards?|count|slots?|free))?$", anyCase);
    enum { Name, Shortcut, Type, Relation, Requestable, Consumable };

    GpuComplexes found{{}, {}, true};
    for (const QString &line : list.split('\n')) {
        const QStringList words = line.simplified().split(' ');
        if (words.size() <= Consumable || words[Requestable] == "NO")
            continue;
        if (words[Type].endsWith("STRING") && words[Name].contains(modelName) && found.model.isEmpty()) {
            found.model = words[Name];
        } else if (words[Consumable] != "NO" && words[Name].contains(countName) && found.count.isEmpty()) {
            found.count = words[Name];
            found.countsPerSlot = words[Consumable] == "YES";
        }
    }
    return found;
}

} // namespace gpudesk::gridengine
