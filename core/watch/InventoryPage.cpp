#include "core/base/Html.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/inventory/Health.h"
#include "core/watch/Differences.h"
#include "core/watch/HostSheets.h"
#include "core/watch/Inventory.h"

#include <algorithm>

namespace gpudesk {
namespace {

Html hostCell(const HostOverview &overview, const QTimeZone &zone)
{
    const HostSnapshot &snapshot = overview.snapshot;
    Html cell = Html(overview.host.name).inside("strong");
    cell << htmlLine(Tr::tr("Booking %1").arg(policyWord(overview.host.booking)), "div class=muted");
    if (snapshot.lastKnown) {
        const QString day = toDateTime(snapshot.lastKnown->takenAt, zone).toString("yyyy-MM-dd hh:mm");
        cell << htmlLine(Tr::tr("%1. As of %2.").arg(stateTitle(snapshot.state), day), "div class=flag");
    } else if (snapshot.state != HostState::Ok) {
        cell << htmlLine(stateTitle(snapshot.state), "div class=flag");
    }
    return cell;
}

Html cardsCell(const HostOverview &overview)
{
    const HostSnapshot &latest = overview.snapshot.latest();
    Html cell;
    for (const QString &cards : describeCards(overview).split(", "))
        cell << htmlLine(cards);
    if (!latest.driver.isEmpty())
        cell << htmlLine(Tr::tr("Driver %1").arg(latest.driver), "div class=muted");
    if (!overview.gpus.isEmpty() && !overview.gpus.first().record.seen)
        cell << htmlLine(Tr::tr("As the lab file declares it."), "div class=muted");
    return cell;
}

Html softwareCell(const HostOverview &overview)
{
    const HostFacts facts = overview.snapshot.facts.value_or(HostFacts());
    Html cell;
    for (const SheetLine &line : softwareSheet(overview)) {
        if (line.title != Tr::tr("Driver") && line.value != Tr::tr("not found"))
            cell << Html(line.title + ' ' + line.value).inside("span class=tag") << Html(" ");
    }
    if (!overview.snapshot.facts && !cell.isEmpty())
        cell << htmlLine(Tr::tr("As the lab file declares it."), "div class=muted");
    if (!facts.modules.isEmpty()) {
        Html modules = Html(Tr::tr("Modules: %1").arg(facts.modules.size())).inside("summary");
        cell << (modules << Html(facts.modules.join(", "))).inside("details class=muted");
    }
    return cell;
}

Html systemCell(const HostOverview &overview)
{
    const HostFacts facts = overview.snapshot.facts.value_or(HostFacts());
    const SystemReadings &system = overview.snapshot.latest().system;
    Html cell = htmlLine(facts.processor);
    if (system.processors && system.memoryTotalMib)
        cell << htmlLine(Tr::tr("Threads: %1 · %2").arg(*system.processors).arg(formatSize(system.memoryTotalMib)));
    return cell << htmlLine(facts.os, "div class=muted");
}

Html scratchCell(const HostOverview &overview)
{
    HostOverview shared = overview;
    if (shared.snapshot.facts)
        shared.snapshot.facts->folders.removeIf([](const Folder &folder) { return !folder.isScratch; });
    Html cell;
    for (const SheetLine &line : storageSheet(shared))
        cell << htmlLine(line.title) << htmlLine(line.value, line.isFlagged ? "div class=flag" : "div class=muted");
    return cell;
}

Html notesCell(const HostOverview &overview)
{
    Html cell = htmlLine(overview.host.note);
    for (const GpuStatus &gpu : overview.gpus) {
        const QList<HealthIssue> issues = healthOf(gpu.shown());
        const QString fault = gpu.record.missing ? Tr::tr("Missing") : isFaulty(gpu.shown()) ? issues[0].title : "";
        if (!fault.isEmpty())
            cell << htmlLine(Tr::tr("GPU %1: %2").arg(QString::number(gpu.record.index), fault), "div class=flag");
    }
    for (const Difference &difference : differencesOf(overview.host, overview.snapshot))
        cell << htmlLine(difference.message(), "div class=flag");
    return cell;
}

Html groupTable(const QList<HostOverview> &hosts, const QTimeZone &zone)
{
    Html headings;
    for (const QString &title : Tr::tr("Host|GPUs|Software|System|Scratch|Notes").split('|'))
        headings << Html(title).inside("th");
    Html rows;
    for (const HostOverview &each : hosts) {
        Html cells;
        for (const Html &cell : {hostCell(each, zone), cardsCell(each), softwareCell(each), systemCell(each),
                                 scratchCell(each), notesCell(each)})
            cells << cell.inside("td");
        rows << cells.inside("tr");
    }
    return (headings.inside("tr").inside("thead") << rows.inside("tbody")).inside("table").inside("section");
}

} // namespace

QByteArray Inventory::toHtml() const
{
    QStringList groups;
    QHash<QString, QList<HostOverview>> members;
    qsizetype cards = 0;
    for (const LabHost &host : lab.hostsByGroup())
        groups << host.group;
    groups.removeDuplicates();
    for (const HostOverview &overview : hosts) {
        members[overview.host.group] << overview;
        cards += std::ranges::count(overview.gpus, false, [](const GpuStatus &gpu) { return gpu.record.missing; });
    }

    const QString title = lab.name.isEmpty() ? Tr::tr("GPU hosts") : Tr::tr("GPU hosts of %1").arg(lab.name);
    const QString day = toDateTime(takenAt, lab.timeZone).toString("yyyy-MM-dd hh:mm t");
    Html body = Html(title).inside("h1");
    body << htmlLine(Tr::tr("Hosts: %1 · GPUs: %2 · as of %3").arg(hosts.size()).arg(cards).arg(day), "p class=muted")
         << htmlLine(caveat, "p class=flag");
    Html rules;
    for (const QString &line : lab.notice.split('\n'))
        rules << htmlLine(line);
    if (!lab.contact.isEmpty())
        rules << htmlLine(Tr::tr("Contact: %1").arg(lab.contact));
    if (!rules.isEmpty())
        body << rules.inside("aside");
    for (const QString &group : std::as_const(groups)) {
        if (members.contains(group))
            body << htmlLine(group, "h2") << groupTable(members[group], lab.timeZone);
    }
    body << htmlLine(scratchReminder(), "p class=muted");
    return htmlPage(title, "pages/inventory.css", body);
}

} // namespace gpudesk
