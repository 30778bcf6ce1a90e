#include "app/commands/Commands.h"

#include "app/terminal/Interrupts.h"
#include "core/base/Text.h"
#include "core/doctor/RoomCheck.h"

#include <unistd.h>

namespace gpudesk {
namespace {

struct CheckArguments
{
    QStringList words; ///< Of the group's name, which thus needs no quotes.
    bool book = false;
    bool quiet = false;
};

QString tabulateRoom(const RoomGrid &grid)
{
    QList<QStringList> rows{{Tr::tr("Host")}};
    for (const Check check : allChecks)
        rows.first() << checkTitle(check);
    for (const CheckedHost &host : grid.hosts) {
        QStringList &row = rows.emplaceBack(QStringList{host.name});
        for (const Check check : allChecks)
            row << host.cell(check).title();
    }
    return formatTable(rows);
}

/// The causes of what did not pass. What was not run for a cause that is given already is left out.
QStringList explainHost(const CheckedHost &host)
{
    QStringList lines;
    for (const Check check : allChecks) {
        const Mark mark = host.cell(check);
        if (mark.verdict == Mark::Verdict::Passed)
            continue;
        for (const QString &line : mark.cause.split('\n', Qt::SkipEmptyParts)) {
            const auto repeats = [&](const QString &said) { return line.startsWith(said.section(": ", 1)); };
            if (mark.verdict != Mark::Verdict::NotRun || std::ranges::none_of(lines, repeats))
                lines << QString("  %1: %2").arg(checkTitle(check), printable(line));
        }
        if (check == Check::Reachable)
            break;
    }
    return lines;
}

/// Hosts with the same trouble share a paragraph.
QStringList explainRoom(const RoomGrid &grid)
{
    QStringList explanations;
    QHash<QString, QStringList> hosts;
    for (const CheckedHost &host : grid.hosts) {
        explanations << explainHost(host).join('\n');
        hosts[explanations.last()] << host.name;
    }
    explanations.removeAll(QString());
    explanations.removeDuplicates();
    for (QString &explanation : explanations)
        explanation.prepend(hosts.value(explanation).join(", ") + '\n');
    return explanations;
}

QString describeRoom(const RoomGrid &grid)
{
    QStringList paragraphs = QStringList{tabulateRoom(grid)} + explainRoom(grid);
    paragraphs << grid.caveat() << (grid.failure() ? QString() : printable(grid.summary()));
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

/// Only for somebody who is watching: cron would mail every line.
void reportFinishedHosts(RoomCheck *check)
{
    if (!isatty(STDERR_FILENO))
        return;
    QObject::connect(check, &RoomCheck::changed, check, [check, told = QSet<QString>()]() mutable {
        const RoomGrid grid = check->grid();
        for (const CheckedHost &host : grid.hosts) {
            if (host.isMeasured() && !told.contains(host.name)) {
                told << host.name;
                Console::note(QString("[%1/%2] %3").arg(told.size()).arg(grid.hosts.size()).arg(host.name));
            }
        }
    });
}

Reply<Report> checkSurveyedRoom(CommandContext &context, const QList<LabHost> &hosts, const CheckArguments &arguments)
{
    Workspace &workspace = context.workspace();
    const RoomCheckOptions options{arguments.book ? CheckBooking::WhereRequired : CheckBooking::Never,
                                   workspace.isDemo()};
    const auto read = [&](const QString &host) -> Reply<HostSnapshot> {
        return workspace.hosts().firsthand().snapshot(host);
    };
    auto *check = new RoomCheck(workspace.bench(), hosts, read, options, &context);
    QObject::connect(new Interrupts(check), &Interrupts::interrupted, check, &RoomCheck::cancel);
    if (!arguments.quiet)
        reportFinishedHosts(check);
    return check->outcome().andThen(&context, [check, &arguments](const QList<Done> &) -> Result<Report> {
        const RoomGrid grid = check->grid();
        return Report{grid.toJson(), arguments.quiet && !grid.failure() ? QString() : describeRoom(grid),
                      grid.failure()};
    });
}

/// The survey puts its questions on keys and passwords first, as a prompt would starve the runners of their heartbeat.
Reply<Report> checkRoom(CommandContext &context, const CheckArguments &arguments)
{
    const Result<QList<LabHost>> hosts = context.lab().requireGroup(arguments.words.join(' '));
    if (!hosts)
        return hosts.error();
    return context.reach(*hosts).andThen(&context, [&context, &arguments, hosts](const QList<HostSnapshot> &) {
        return checkSurveyedRoom(context, *hosts, arguments);
    });
}

} // namespace

void declareCheckCommands(Grammar &grammar)
{
    const auto check = grammar.declare("check", checkRoom, Tr::tr("Check all hosts of a group before a class"));
    addTexts(check.app, "GROUP", "", check.options.words, Tr::tr("As the lab file names it, in any case"))->required();
    addFlag(check.app, "--book", check.options.book,
            Tr::tr("Where a booking is required, make one, and release it after"));
    addFlag(check.app, "--quiet", check.options.quiet, Tr::tr("Print nothing when all is well, for cron"));
}

} // namespace gpudesk
