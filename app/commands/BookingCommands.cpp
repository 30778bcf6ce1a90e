#include "app/commands/Commands.h"

#include "app/commands/BookingTerms.h"
#include "app/commands/LeavingCommand.h"
#include "core/lab/Notation.h"

namespace gpudesk {
namespace {

/// `booking` as the arguments change it. Where they name no GPUs, it keeps its indexes.
Reply<Booking> applyArguments(CommandContext &context, const Arguments &arguments, Booking booking,
                              const GpuTable &gpus)
{
    const Result<Interval> interval =
        applyTimes(context, {arguments.from, arguments.until, arguments.duration}, booking.interval);
    if (!interval)
        return interval.error();
    const Result<QList<int>> indexes =
        arguments.gpus ? parseGpuIndexes(*arguments.gpus) : gpus.indexesOf(booking.host, booking.gpuSlots);
    if (!indexes)
        return indexes.error();

    const bool keepsCards = !arguments.gpus && arguments.host.value_or(booking.host) == booking.host;
    booking.interval = *interval;
    booking.host = arguments.host.value_or(booking.host);
    booking.title = arguments.title.value_or(booking.title);
    if (keepsCards)
        return booking;
    return findSlots(context, booking.host, *indexes).andThen(&context, [booking](const QList<int> &gpuSlots) {
        Booking placed = booking;
        placed.gpuSlots = gpuSlots;
        return Result<Booking>(placed);
    });
}

/// The booking that the operand names, at the revision that the caller believes it to have.
Reply<Booking> findBooking(CommandContext &context, const Arguments &arguments)
{
    const Reply<Booking> found = context.workspace().ledger().find(arguments.operands.first());
    return found.andThen(&context, [&arguments](Booking booking) -> Result<Booking> {
        booking.revision = arguments.revision.value_or(booking.revision);
        return booking;
    });
}

auto ledgerStep(CommandContext &context, Reply<Booking> (Ledger::*operation)(const Booking &))
{
    return std::bind_front(operation, &context.workspace().ledger());
}

Reply<Report> bookGpus(CommandContext &context, const Arguments &arguments)
{
    if (!arguments.duration && !arguments.until)
        return Error::badArguments(Tr::tr("Say how long, with --for or --until."));
    Booking blank;
    blank.host = arguments.operands.first();
    blank.user = arguments.user.value_or(QString());
    const Reply<Booking> booked =
        applyArguments(context, arguments, blank, {}).andThen(&context, ledgerStep(context, &Ledger::book));
    booked.then(&context, [&context](const Result<Booking> &result) {
        if (result)
            Console::note(context.workspace().ledger().caveat());
    });
    return reportOn(context, booked, Tr::tr("Booked:"));
}

Reply<Report> moveBooking(CommandContext &context, const Arguments &arguments)
{
    if (!(arguments.host || arguments.gpus || arguments.from || arguments.until || arguments.duration
          || arguments.title))
        return Error::badArguments(Tr::tr("Say what to change: --host, --gpus, --from, --for, --until or --title."));
    const Reply<Booking> wanted = findBooking(context, arguments).andThen(&context, [&](const Booking &booking) {
        return readGpuTable(context).andThen(
            &context, [&, booking](const GpuTable &gpus) { return applyArguments(context, arguments, booking, gpus); });
    });
    return reportOn(context, wanted.andThen(&context, ledgerStep(context, &Ledger::change)), Tr::tr("Changed:"));
}

Reply<Report> releaseBooking(CommandContext &context, const Arguments &arguments)
{
    const Reply<Booking> released =
        findBooking(context, arguments).andThen(&context, ledgerStep(context, &Ledger::release));
    const Reply<Report> report = reportOn(context, released, Tr::tr("Released:"));
    return arguments.skipsChecklist ? report : withLeavingList(context, released, report);
}

Reply<Report> cancelBooking(CommandContext &context, const Arguments &arguments)
{
    return reportOn(context, findBooking(context, arguments).andThen(&context, ledgerStep(context, &Ledger::cancel)),
                    Tr::tr("Cancelled:"));
}

Reply<Report> listBookings(CommandContext &context, const Arguments &arguments)
{
    const Result<Interval> period = periodOf(context, {arguments.from, arguments.until}, context.now());
    if (!period)
        return period.error();

    const Reply<Calendar> read = context.workspace().ledger().read(*period);
    return read.andThen(&context, [&context](const Calendar &calendar) -> Result<Report> {
        return Report{{{"bookings", bookingsToJson(calendar.bookings.all(), calendar.gpus)}},
                      describeBookings(calendar.bookings.all(), calendar.gpus, context.lab().timeZone)};
    });
}

/// Returns --gpus and --from, which only `book` requires.
std::array<CLI::Option *, 2> addBookingOptions(CLI::App *command, Arguments &arguments)
{
    CLI::Option *gpus = addText(command, "--gpus", "0,1", arguments.gpus, "GPU indexes");
    CLI::Option *from = addText(command, "--from", "TIME", arguments.from, "The start");
    addText(command, "--for", "DURATION", arguments.duration, "The length")
        ->excludes(addText(command, "--until", "TIME", arguments.until, "The end"));
    addText(command, "--title", "TEXT", arguments.title, "What it is for");
    return {gpus, from};
}

CLI::App *addAmendingCommand(Grammar &grammar, const char *name, const Command &command, const char *help)
{
    Arguments &arguments = grammar.arguments();
    CLI::App *app = grammar.addCommand(name, command, help);
    addOperand(app, "ID", arguments.operands, "As `bookings` shows it")->required();
    app->add_option("--revision", arguments.revision, "Refuse if the booking has changed since this revision");
    return app;
}

} // namespace

void declareBookingCommands(Grammar &grammar)
{
    Arguments &arguments = grammar.arguments();
    CLI::App *book = grammar.addCommand("book", bookGpus, "Book GPUs of a host");
    addOperand(book, "HOST", arguments.operands, "As the lab file names it")->required();
    for (CLI::Option *option : addBookingOptions(book, arguments))
        option->required();
    notEmpty(addText(book, "--user", "NAME", arguments.user, "Book for somebody else, under their limits"));

    CLI::App *move = addAmendingCommand(grammar, "move", moveBooking, "Change a booking");
    addText(move, "--host", "HOST", arguments.host, "Another host");
    addBookingOptions(move, arguments);
    addAmendingCommand(grammar, "release", releaseBooking, "End a running booking now")
        ->add_flag("--no-checklist", arguments.skipsChecklist, "Do not ask the host what you have left there");
    addAmendingCommand(grammar, "cancel", cancelBooking, "Withdraw a booking before its start");

    CLI::App *list = grammar.addCommand("bookings", listBookings, "List bookings");
    addText(list, "--from", "TIME", arguments.from, "Default: now");
    addText(list, "--until", "TIME", arguments.until, "Default: for ever");
}

} // namespace gpudesk
