#include "core/watch/HostQuery.h"

#include "core/base/Tr.h"
#include "core/watch/Differences.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace gpudesk {
namespace {

/// A "24 GB" card reports less than 24 GiB.
constexpr double enoughOfTheMemory = 0.93;

QString searchableText(const HostOverview &overview)
{
    const LabHost &host = overview.host;
    QStringList facts{host.name, host.group, host.note};
    for (const GpuStatus &gpu : overview.gpus)
        facts << gpu.record.name << usersOf(gpu);
    for (const QString &version : overview.cudaVersions())
        facts << "CUDA " + version;
    if (overview.snapshot.facts) {
        for (const Software &software : overview.snapshot.facts->software)
            facts << software.name + ' ' + software.version;
    } else {
        for (const auto &[name, version] : host.software.asKeyValueRange())
            facts << name + ' ' + version;
    }
    return facts.join('\n');
}

/// A word with the version that follows it is one term, or "python 3.8" would find Python 3.10 with CUDA 13.8.
bool hasAllTerms(const QString &searchable, const QString &text)
{
    static const QRegularExpression term(R"(\S+(?: \d+\.[\d.]*)?)");
    for (const QRegularExpressionMatch &match : term.globalMatch(text.simplified())) {
        if (!searchable.contains(match.capturedView(), Qt::CaseInsensitive))
            return false;
    }
    return true;
}

/// Pads the numbers in a name, so that they sort by value in any locale.
QString nameKey(const QString &name)
{
    static const QRegularExpression part(R"(\d+|\D+)");
    QString key;
    for (const QRegularExpressionMatch &match : part.globalMatch(name.toLower()))
        key += match.captured().at(0).isDigit() ? match.captured().rightJustified(12, '0') : match.captured();
    return key;
}

double largestMemory(const HostOverview &overview)
{
    double largest = 0;
    for (const GpuStatus &gpu : overview.gpus)
        largest = std::max(largest, gpu.record.memoryMib.value_or(0));
    return largest;
}

/// A host of unknown load is not the least busy.
double meanLoad(const HostOverview &overview)
{
    double sum = 0;
    int count = 0;
    for (const Gpu &gpu : overview.snapshot.gpus) {
        sum += gpu.utilizationPercent.value_or(0);
        count += gpu.utilizationPercent ? 1 : 0;
    }
    return count > 0 ? sum / count : std::numeric_limits<double>::infinity();
}

} // namespace

bool HostQuery::matches(const GpuStatus &gpu) const
{
    return (!freeOnly || gpu.state == GpuState::Free)
           && (!memoryMib || gpu.record.memoryMib >= *memoryMib * enoughOfTheMemory)
           && gpu.record.name.contains(model, Qt::CaseInsensitive) && (user.isEmpty() || usersOf(gpu).contains(user));
}

bool HostQuery::matches(const HostOverview &overview) const
{
    const auto isWantedCard = [this](const GpuStatus &gpu) { return !gpu.record.missing && matches(gpu); };
    const auto isWantedCuda = [this](const QString &version) { return isVersion(version, cuda); };
    return (!isAboutCards() || std::ranges::any_of(overview.gpus, isWantedCard))
           && (cuda.isEmpty() || std::ranges::any_of(overview.cudaVersions(), isWantedCuda))
           && (text.isEmpty() || hasAllTerms(searchableText(overview), text));
}

bool HostQuery::precedes(const HostOverview &one, const HostOverview &other) const
{
    switch (order) {
    case Order::Name:
        return nameKey(one.host.name) < nameKey(other.host.name);
    case Order::Free:
        return one.freeGpus() > other.freeGpus();
    case Order::Memory:
        return largestMemory(one) > largestMemory(other);
    case Order::Load:
        return meanLoad(one) < meanLoad(other);
    case Order::Lab:
        break;
    }
    return one.host.isThisComputer() && !other.host.isThisComputer();
}

Result<HostQuery::Order> HostQuery::parseOrder(const QString &word)
{
    const QStringList words{"lab", "name", "free", "memory", "load"};
    if (const qsizetype known = words.indexOf(word); known >= 0)
        return static_cast<Order>(known);
    return Error::badArguments(
        Tr::tr("Hosts cannot be sorted by \"%1\". Choose from: %2.").arg(word, words.join(", ")));
}

Result<double> HostQuery::parseMemory(const QString &size)
{
    static const QRegularExpression pattern(R"(\A(\d{1,9}(?:\.\d+|,\d\d?)?) ?(?:([MG])(?:i?B)?)?\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(size.trimmed());
    if (!match.hasMatch())
        return Error::badArguments(Tr::tr("\"%1\" is not an amount of memory, such as 24G or 512M.").arg(size));
    return match.captured(1).replace(',', '.').toDouble() * (match.captured(2).toUpper() == "M" ? 1 : 1024);
}

} // namespace gpudesk
