#include "core/inventory/FactsProbe.h"

#include "core/base/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gpudesk {
namespace {

/// A cold Python on NFS needs a few seconds. A mount that needs more than this is of no use to anybody.
constexpr Seconds longestFactsCommand = 10s;

QList<Software> readSoftware(const ProbeOutput &output)
{
    constexpr qsizetype mostLines = 2000; // Each is compared with those before it.
    QList<Software> software;
    for (const QString &line : QString::fromUtf8(output.block("software")).split('\n').mid(0, mostLines)) {
        const QStringList cells = line.split('\t');
        if (cells.size() < 3)
            continue;
        const Software found{printable(cells[0]), printable(cells[1]), printable(cells[2])};
        if (!software.contains(found))
            software << found;
    }
    std::ranges::stable_sort(software, {}, &Software::name); // The parts of the script finish in any order.
    return software;
}

/// `module -t avail` lists folders with a colon after them, and marks some names "(default)" or "<L>".
QStringList readModules(const ProbeOutput &output)
{
    static const QRegularExpression module(R"(^([^\s(]*[^\s(:/])(?:\(.*\))?(?: +<.*>)?$)");
    QStringList modules;
    for (const QString &line : output.texts("module")) {
        if (const QRegularExpressionMatch match = module.match(line); match.hasMatch())
            modules << match.captured(1);
    }
    modules.removeDuplicates();
    return modules;
}

/// From a line of `df -Pk`, in which the device and the mount point may both hold blanks.
Folder readFolder(const QString &path, bool isScratch, const QString &line)
{
    static const QRegularExpression sizes(R"( (\d+) +\d+ +(\d+) +(?:\d+%|-) )");
    const QRegularExpressionMatch match = sizes.match(line);
    if (!match.hasMatch())
        return {path, isScratch, line == "missing" ? Folder::State::Missing : Folder::State::NoAnswer};
    const auto mebibytes = [&](int group) { return std::round(match.captured(group).toDouble() / 1024); };
    return {path, isScratch, Folder::State::Measured, mebibytes(1), mebibytes(2)};
}

} // namespace

HostFacts readFacts(const ProbeOutput &output, const QStringList &scratch)
{
    static const QHash<QString, DockerAccess> access{
        {"allowed", DockerAccess::Allowed}, {"denied", DockerAccess::Denied}, {"stopped", DockerAccess::Stopped}};

    HostFacts facts;
    facts.os = output.text("os");
    facts.kernel = output.text("kernel");
    facts.architecture = output.text("architecture");
    facts.processor = output.text("processor").simplified();
    facts.software = readSoftware(output);
    facts.checked = output.texts("checked");
    facts.checked.sort();
    facts.docker = access.value(output.text("docker"));
    facts.modules = readModules(output);
    const QStringList paths = QStringList{output.text("home")} + scratch;
    for (int i = 0; i < paths.size(); ++i)
        facts.folders << readFolder(paths[i], i > 0, output.text("folder." + QByteArray::number(i)));
    return facts;
}

Reply<HostFacts> askForFacts(Shell &shell, const QStringList &scratch, Seconds timeout, QObject *parent)
{
    const Seconds commandLimit = std::clamp(timeout / 2, 1s, longestFactsCommand);
    return runProbe(shell, "facts.sh", QStringList{QString::number(commandLimit.count())} + scratch, timeout, parent)
        .andThen(parent, [scratch, timeout](const ProbeOutput &output) -> Result<HostFacts> {
            if (output.contains("home"))
                return readFacts(output, scratch);
            return Error{"timeout",
                         Tr::tr("The host did not describe its software within %1.").arg(formatDuration(timeout))};
        });
}

} // namespace gpudesk
