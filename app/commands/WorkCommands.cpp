#include "app/commands/Commands.h"

#include "app/commands/BookingTerms.h"
#include "app/commands/LeavingCommand.h"
#include "app/commands/Program.h"
#include "core/watch/GpuSelection.h"
#include "core/watch/OwnBookings.h"

namespace gpudesk {
namespace {

struct WorkOptions
{
    QString id;
    QString host;
    QString shell = qEnvironmentVariable("SHELL");
};

struct Workplace
{
    Booking booking;
    GpuTable gpus;
    GpuSelection selection;
};

Reply<Calendar> readRecentCalendar(CommandContext &context)
{
    return context.workspace().ledger().read(Interval::from(context.now() - GpuStatus::longestOverrun));
}

/// A guess between two would put somebody's work on the wrong cards. Only this computer is a safe one.
Result<Booking> onlyRunningBooking(CommandContext &context, const QString &host, const Calendar &calendar)
{
    QList<Booking> running = ownBookings(context.lab(), calendar, context.workspace().hosts(), context.now());
    running.removeIf([&](const Booking &booking) {
        return !booking.interval.contains(context.now()) || (!host.isEmpty() && booking.host != host);
    });
    const QString here = context.lab().localHost().name;
    if (std::ranges::count(running, here, &Booking::host) > 0)
        running.removeIf([&](const Booking &booking) { return booking.host != here; });
    if (running.size() == 1)
        return running.first();
    if (running.isEmpty()) {
        return Error{"not-found",
                     host.isEmpty() ? Tr::tr("No booking of yours is running. `gpudesk bookings` lists those to come.")
                                    : Tr::tr("No booking of yours is running on %1.").arg(host),
                     Error::Kind::BadInput};
    }
    return Error::badArguments(Tr::tr("Several bookings of yours are running. Name one by its ID, or with --host.")
                               + '\n' + describeBookings(running, calendar.gpus, context.lab().timeZone));
}

/// A host that is named is asked first, as it alone may know that the user is in a class's group.
Reply<Booking> bookingToWorkOn(CommandContext &context, const WorkOptions &options)
{
    if (!options.id.isEmpty())
        return context.workspace().ledger().find(options.id);
    return context.survey(options.host.isEmpty() ? QStringList() : QStringList(options.host))
        .andThen(&context, [&context](const QList<HostSnapshot> &) { return readRecentCalendar(context); })
        .andThen(&context, std::bind_front(onlyRunningBooking, std::ref(context), options.host));
}

Reply<Workplace> workplaceOf(CommandContext &context, const Booking &booking)
{
    const auto askHost = [&context, booking](const Calendar &calendar) -> Reply<Calendar> {
        const bool isAsked = context.workspace().hosts().snapshot(booking.host).state != HostState::Pending;
        if (isAsked || !GpuSelection::needsHost(booking, calendar))
            return calendar;
        return context.survey({booking.host}).andThen(&context, [&context](const QList<HostSnapshot> &) {
            return readRecentCalendar(context);
        });
    };
    const auto select = [&context, booking](const Calendar &calendar) -> Result<Workplace> {
        const Result<GpuSelection> selection = GpuSelection::of(
            booking, context.lab(), calendar, context.workspace().hosts().snapshot(booking.host), context.now());
        return selection ? Result<Workplace>({booking, calendar.gpus, *selection}) : selection.error();
    };
    return readRecentCalendar(context).andThen(&context, askHost).andThen(&context, select);
}

Reply<Workplace> findWorkplace(CommandContext &context, const WorkOptions &options)
{
    return bookingToWorkOn(context, options).andThen(&context, std::bind_front(workplaceOf, std::ref(context)));
}

Reply<Report> showEnvironment(CommandContext &context, const WorkOptions &options)
{
    return findWorkplace(context, options).andThen(&context, [&](const Workplace &place) -> Result<Report> {
        const GpuSelection &selection = place.selection;
        Console::note((QStringList(selection.heading) + selection.warnings).join('\n'));
        QJsonObject variables;
        for (auto variable = selection.variables.begin(); variable != selection.variables.end(); ++variable)
            variables[variable.key()] = variable.value();
        const QString line = selection.line(syntaxOf(options.shell));
        return Report{{{"booking", place.booking.toJson(place.gpus)},
                       {"variables", variables},
                       {"line", line},
                       {"warnings", QJsonArray::fromStringList(selection.warnings)}},
                      line};
    });
}

Reply<Report> openShell(CommandContext &context, const WorkOptions &options)
{
    return findWorkplace(context, options).andThen(&context, [&context](const Workplace &place) -> Result<Report> {
        const Result<QStringList> command =
            place.selection.shellCommand(context.workspace().shells(), *context.lab().host(place.booking.host));
        return command ? becomeProgram(*command) : command.error();
    });
}

Grammar::Declaration<WorkOptions> declareWorkCommand(Grammar &grammar, const char *name,
                                                     Reply<Report> (*run)(CommandContext &, const WorkOptions &),
                                                     const QString &help)
{
    const Grammar::Declaration<WorkOptions> command = grammar.declare(name, run, help);
    CLI::Option *id =
        notEmpty(addText(command.app, "ID", "", command.options.id, Tr::tr("Default: your running booking")));
    notEmpty(addText(command.app, "--host", "HOST", command.options.host, Tr::tr("Your running booking there")))
        ->excludes(id);
    return command;
}

} // namespace

void declareWorkCommands(Grammar &grammar)
{
    declareWorkCommand(grammar, "shell", openShell, Tr::tr("Log in to a booking's host, with only its GPUs visible"));
    const auto env =
        declareWorkCommand(grammar, "env", showEnvironment, Tr::tr("Print a line that selects a booking's GPUs"));
    addText(env.app, "--shell", "NAME", env.options.shell,
            Tr::tr("For sh, bash, zsh, csh, tcsh or fish. Default: $SHELL"))
        ->check(CLI::IsMember({"sh", "bash", "zsh", "csh", "tcsh", "fish"}).description(""));
    declareLeaving(grammar);
}

} // namespace gpudesk
