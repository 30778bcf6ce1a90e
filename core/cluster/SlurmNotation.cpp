#include "core/cluster/SlurmNotation.h"

#include "core/lab/Notation.h"

#include <QRegularExpression>

namespace gpudesk::slurm {
namespace {

/// Each counts under a million, so their sum fits an int.
constexpr qsizetype mostGresEntries = 64;

QStringList splitOutsideBrackets(const QString &list)
{
    static const QRegularExpression item(R"((?:\[[^][]*\]|\([^()]*\)|[^,\s])++)");
    QStringList items;
    for (const QRegularExpressionMatch &match : item.globalMatch(list))
        items << match.captured();
    return items;
}

} // namespace

QStringList expandNodeList(const QString &list)
{
    QStringList names;
    for (const QString &pattern : splitOutsideBrackets(list)) {
        if (const Result<QStringList> expanded = expandHostNames(pattern))
            names += *expanded;
        if (names.size() >= mostHosts)
            break;
    }
    return names.mid(0, mostHosts);
}

QList<GpuGres> parseGres(const QString &gres)
{
    static const QRegularExpression entry(
        R"(^(?:gres[:/])?gpu(?::(?!\d+(?:\(|$)|no_consume)(?:\(null\)|(?<type>[^:=(]+)))?(?::no_consume)?)"
        R"((?:[:=](?<count>\d{1,6}))?(?:\(IDX:(?<indexes>[^)]*)\)|\([^)]*\))?$)");
    QList<GpuGres> found;
    for (const QString &item : splitOutsideBrackets(gres)) {
        const QRegularExpressionMatch match = entry.match(item);
        if (!match.hasMatch() || found.size() == mostGresEntries)
            continue;
        const Result<QList<int>> indexes = parseGpuIndexes(match.captured("indexes"));
        found.append({match.captured("type"), match.hasCaptured(u"count") ? match.captured("count").toInt() : 1,
                      indexes ? *indexes : QList<int>()});
    }
    return found;
}

int countGpus(const QList<GpuGres> &gres)
{
    int count = 0;
    for (const GpuGres &each : gres)
        count += each.count;
    return count;
}

std::optional<int> gpusInTres(const QString &tres)
{
    // The entry without a type is the sum of those with one.
    const QList<GpuGres> gres = parseGres(tres);
    if (const auto sum = std::ranges::find(gres, QString(), &GpuGres::type); sum != gres.end())
        return sum->count;
    return gres.isEmpty() ? std::nullopt : std::optional(countGpus(gres));
}

QList<Record> parseRecords(const QString &text, const QString &firstKey)
{
    // A value may hold blanks, and so runs up to the next key.
    static const QRegularExpression field(R"((?<!\S)([A-Z][\w:/]*)=(.*?)(?= [A-Z][\w:/]*=|$))");
    QList<Record> records;
    for (const QString &line : text.split('\n')) {
        if (line.startsWith(firstKey + '='))
            records.emplaceBack();
        if (records.isEmpty())
            continue;
        for (const QRegularExpressionMatch &match : field.globalMatch(line)) {
            const QString value = match.captured(2).trimmed();
            if (!records.last().contains(match.captured(1)))
                records.last().insert(match.captured(1), value == "(null)" ? QString() : value);
        }
    }
    return records;
}

} // namespace gpudesk::slurm
