#include "core/watch/Differences.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/watch/HostOverview.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// A card reports up to 7 % less than its box says, for ECC and the driver's own use.
constexpr double memoryTolerance = 0.1;

QStringList modelWords(const QString &name)
{
    static const QRegularExpression word("[a-z]+|[0-9]+");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(name.toLower()))
        words << match.captured();
    for (const char *brand : {"nvidia", "geforce", "tesla", "amd", "radeon", "instinct"})
        words.removeAll(brand);
    return words;
}

QString withMemory(const QString &name, const Reading &memoryMib)
{
    return memoryMib ? QString("%1 (%2 GiB)").arg(name, QString::number(std::round(*memoryMib / 1024))) : name;
}

std::optional<Difference> gpuDifference(QList<DeclaredGpu> declared, const QList<Gpu> &reported)
{
    QStringList declaredNames;
    for (const DeclaredGpu &gpu : std::as_const(declared))
        declaredNames << withMemory(gpu.model, gpu.memoryMib);
    const bool isSameCount = declared.size() == reported.size();

    QStringList names;
    qsizetype nameless = 0; // A lost card may be any of them.
    for (const Gpu &gpu : reported) {
        names << withMemory(shortGpuName(gpu.name), gpu.memoryTotalMib);
        nameless += gpu.name.isEmpty() ? 1 : 0;
        const auto match = std::ranges::find_if(declared, std::bind_front(isDeclaredCard, gpu));
        if (match != declared.end())
            declared.erase(match);
    }
    if (isSameCount && declared.size() <= nameless)
        return std::nullopt;
    return Difference{"gpus", countedNames(declaredNames), countedNames(names)};
}

/// A version counts if it is installed or a module offers it. With no toolkit, "CUDA" can only mean the driver's.
std::optional<Difference> softwareDifference(const QString &name, const QString &wanted, const HostSnapshot &snapshot)
{
    const HostFacts facts = snapshot.facts.value_or(HostFacts());
    const auto isOfUnknownVersion = [&](const Software &each) { return each.name == name && each.version.isEmpty(); };
    QStringList versions = facts.versionsOf(name);
    if (name == "driver" && !snapshot.latest().driver.isEmpty())
        versions << snapshot.latest().driver;
    else if (!facts.checked.contains(name) || std::ranges::any_of(facts.software, isOfUnknownVersion))
        return std::nullopt;
    if (name == "cuda" && versions.isEmpty() && isVersion(snapshot.latest().cudaVersion, wanted))
        return std::nullopt;

    QStringList offered = versions;
    for (const QString &module : facts.modules) {
        if (module.section('/', -2, -2).compare(name, Qt::CaseInsensitive) == 0)
            offered << module.section('/', -1);
    }
    if (std::ranges::any_of(offered, [&](const QString &version) { return isVersion(version, wanted); }))
        return std::nullopt;
    return Difference{name, wanted, versions.join(", ")};
}

} // namespace

bool isDeclaredCard(const Gpu &gpu, const DeclaredGpu &declared)
{
    const QStringList reported = modelWords(gpu.name);
    const QStringList wanted = modelWords(declared.model);
    const auto isReported = [&](const QString &word) { return reported.contains(word); };
    const auto isOmitted = [&](const QString &word) { return isReported(word) && !wanted.contains(word); };
    const bool hasOtherMemory = gpu.memoryTotalMib && declared.memoryMib
                                && std::abs(*gpu.memoryTotalMib / *declared.memoryMib - 1) > memoryTolerance;
    return std::ranges::all_of(wanted, isReported) && !isOmitted("ti") && !isOmitted("super") && !hasOtherMemory;
}

QString Difference::message() const
{
    const QString what = subject == "gpus" ? declared : softwareTitle(subject) + ' ' + declared;
    return found.isEmpty() ? Tr::tr("The lab file declares %1, which was not found.").arg(what)
                           : Tr::tr("The lab file declares %1, but the host has %2.").arg(what, found);
}

QJsonObject Difference::toJson() const
{
    return {{"subject", subject}, {"declared", declared}, {"found", json::orNull(found)}, {"message", message()}};
}

QList<Difference> differencesOf(const LabHost &host, const HostSnapshot &snapshot)
{
    QList<Difference> differences;
    if (const QList<Gpu> &gpus = snapshot.latest().gpus; !gpus.isEmpty() && !host.gpus.isEmpty()) {
        if (const std::optional<Difference> difference = gpuDifference(host.gpus, gpus))
            differences << *difference;
    }
    const QMap<QString, QString> software = declaredSoftware(host);
    for (const auto &[name, version] : software.asKeyValueRange()) {
        if (const std::optional<Difference> difference = softwareDifference(name, version, snapshot))
            differences << *difference;
    }
    for (const Folder &folder : snapshot.facts.value_or(HostFacts()).folders) {
        if (folder.state == Folder::State::Missing && host.storage.contains(folder.path))
            differences.append({folder.path, host.storage[folder.path], {}});
    }
    return differences;
}

bool isVersion(const QString &version, const QString &wanted)
{
    return !version.isEmpty() && version.startsWith(wanted, Qt::CaseInsensitive)
           && (wanted.isEmpty() || version.size() == wanted.size() || !version[wanted.size()].isDigit());
}

QMap<QString, QString> declaredSoftware(const LabHost &host)
{
    QMap<QString, QString> software;
    for (const auto &[name, version] : host.software.asKeyValueRange())
        software.insert(name.toLower() == "torch" ? "pytorch" : name.toLower(), version);
    return software;
}

QString softwareTitle(const QString &name)
{
    static const QStringList spellings{"CUDA", "ROCm", "OpenCL", "Python", "TensorFlow", "PyTorch", "MATLAB", "Docker"};
    const auto spelling = std::ranges::find(spellings, name, [](const QString &each) { return each.toLower(); });
    return spelling == spellings.end() ? name : *spelling;
}

} // namespace gpudesk
