#include "app/commands/Commands.h"

#include "app/commands/BookingTerms.h"
#include "app/commands/HostSurvey.h"
#include "app/commands/SlotText.h"
#include "core/base/Json.h"
#include "core/watch/Extension.h"

namespace gpudesk {
namespace {

struct ExtendOptions
{
    QString id;
    TimeOptions times; ///< Its duration is the extra time.
    bool toLimit = false;
};

/// The hosts are asked only where the work must move.
Reply<Extension> planExtension(CommandContext &context, const Booking &booking, Seconds extra)
{
    const auto planIn = [&context, booking, extra](const Scene &scene) -> Result<Extension> {
        return Extension::of(booking, extra, context.lab(), scene.calendar, scene.hosts, scene.now);
    };
    return sceneWith(context).andThen(&context, planIn).andThen(&context, [=, &context](const Extension &plan) {
        const bool couldMove = plan.refusal && plan.elsewhere.obstacle;
        return couldMove ? surveyScene(context).andThen(&context, planIn) : plan;
    });
}

Report describeExtension(const Extension &plan, const QTimeZone &zone, const QString &user)
{
    const bool hasLimit = plan.furthest && !plan.isUnlimited;
    const QString offers = describeOffers(plan.elsewhere, zone, user);
    return {{{"latest_end", hasLimit ? formatIso(plan.furthest->interval.end) : QJsonValue()},
             {"can_extend", plan.furthest.has_value()},
             {"slots", json::array(plan.elsewhere.offers, &Slot::toJson)}},
            plan.describeLimit(zone)
                + (offers.isEmpty() ? offers : '\n' + Tr::tr("Where the work could continue:") + '\n' + offers)};
}

Reply<Report> carryOutExtension(CommandContext &context, const ExtendOptions &options, const Extension &plan)
{
    Ledger &ledger = context.workspace().ledger();
    if (options.toLimit && plan.isUnlimited)
        return Error::badArguments(Tr::tr("Nothing limits the booking, so say how long, with --by or --until."));
    if (options.toLimit && plan.furthest)
        return reportOn(context, ledger.change(*plan.furthest), Tr::tr("Extended:"));
    if (options.times.hasEnd() && !plan.refusal)
        return reportOn(context, ledger.change(plan.wanted), Tr::tr("Extended:"));

    return sceneWith(context).andThen(&context, [&, plan](const Scene &scene) -> Result<Report> {
        const QString user = plan.wanted.isHeldBy(scene.calendar.caller.name) ? QString() : plan.wanted.user;
        Report report = describeExtension(plan, context.lab().timeZone, user);
        if (plan.refusal && (options.toLimit || options.times.hasEnd()))
            report.failure = plan.refusal->toError();
        else if (plan.refusal)
            report.text.prepend(plan.refusal->reason + '\n');
        return report;
    });
}

Reply<Report> extendBooking(CommandContext &context, const ExtendOptions &options)
{
    const auto plan = [&](const Booking &booking) -> Reply<Extension> {
        const Instant end = booking.interval.end;
        const Result<Interval> extra = applyTimes(context, options.times, {end, end + Extension::usual});
        if (!extra)
            return extra.error();
        if (extra->length() <= 0s) {
            return Error::badArguments(Tr::tr("The booking lasts until %1 already. `move` can shorten it.")
                                           .arg(formatExactly(end, context.lab().timeZone)));
        }
        return planExtension(context, booking, extra->length());
    };
    return context.workspace()
        .ledger()
        .find(options.id)
        .andThen(&context, plan)
        .andThen(&context, [&](const Extension &planned) { return carryOutExtension(context, options, planned); });
}

} // namespace

void declareExtendCommand(Grammar &grammar)
{
    const auto [extend, options] =
        grammar.declare("extend", extendBooking, Tr::tr("Extend a booking, or see where its work could continue"));
    addText(extend, "ID", "", options.id, Tr::tr("As `bookings` shows it"))->required();
    CLI::Option *by = addText(extend, "--by", "DURATION", options.times.duration, Tr::tr("The extra time"));
    CLI::Option *until = addText(extend, "--until", "TIME", options.times.until, Tr::tr("The new end"))->excludes(by);
    addFlag(extend, "--max", options.toLimit, Tr::tr("As far as the rules allow"))->excludes(by)->excludes(until);
}

} // namespace gpudesk
