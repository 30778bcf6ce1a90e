#include "core/watch/GpuSelection.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/watch/BanRefusal.h"

#include <QRegularExpression>

#include <algorithm>

namespace gpudesk {
namespace {

bool isAmdCard(const GpuStatus &card)
{
    static const QRegularExpression model(R"(\b(AMD|Radeon|Instinct)\b)", QRegularExpression::CaseInsensitiveOption);
    const QString vendor = card.shown().vendor;
    return vendor.isEmpty() ? card.record.name.contains(model) : vendor == "amd";
}

/// As the card's runtime takes it, or empty. ROCm's is the "unique id" of rocm-smi; that of amd-smi is another.
QString runtimeUuidOf(const GpuStatus &card)
{
    static const QRegularExpression uniqueId(R"(\A0x(?!0+\z)([0-9a-f]{1,16})\z)");
    if (!isAmdCard(card))
        return isCudaUuid(card.record.uuid) ? card.record.uuid : QString();
    const QRegularExpressionMatch match = uniqueId.match(card.record.uuid);
    return match.hasMatch() ? "GPU-" + match.captured(1).rightJustified(16, '0') : QString();
}

/// Selects the booked ones among one vendor's `cards`: by UUID if each has one, and otherwise by their place there.
void selectAmong(const QList<GpuStatus> &cards, const Booking &booking, GpuSelection &selection)
{
    QStringList uuids;
    QStringList numbers;
    for (qsizetype i = 0; i < cards.size(); ++i) {
        const GpuStatus &card = cards[i];
        if (!booking.gpuSlots.contains(card.record.slot))
            continue;
        uuids << runtimeUuidOf(card);
        numbers << QString::number(i);
        if (!card.shown().migDevices.isEmpty()) {
            selection.warnings << Tr::tr("GPU %1 is split into MIG slices, and a program gets only one of them.")
                                      .arg(card.record.index);
        }
    }
    if (uuids.isEmpty())
        return;
    const bool isAmd = isAmdCard(cards.first());
    const bool goesByNumber = uuids.contains(QString());
    selection.variables[isAmd ? "ROCR_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES"] =
        (goesByNumber ? numbers : uuids).join(',');
    if (goesByNumber && !isAmd)
        selection.variables["CUDA_DEVICE_ORDER"] = "PCI_BUS_ID"; // As nvidia-smi counts.
    if (goesByNumber) {
        selection.warnings << Tr::tr("%1 has not told the UUIDs of these cards, so they are chosen by number. Check "
                                     "that your program gets the right ones.")
                                  .arg(booking.host);
    }
}

std::optional<Error> refusalToWorkOn(const Booking &booking, const Person &caller, const HostSnapshot &snapshot,
                                     Instant now)
{
    if (booking.cancelled || booking.interval.end <= now)
        return Error{"past", Tr::tr("Booking %1 is over.").arg(booking.id), Error::Kind::Refused};
    if (!isForCaller(booking, caller, snapshot)) {
        return Error{"forbidden", Tr::tr("Booking %1 is for %2, and not for you.").arg(booking.id, booking.user),
                     Error::Kind::Refused};
    }
    return std::nullopt;
}

} // namespace

ShellSyntax syntaxOf(const QString &shell)
{
    if (shell.endsWith("csh"))
        return ShellSyntax::Csh;
    return shell.endsWith("fish") ? ShellSyntax::Fish : ShellSyntax::Posix;
}

bool isCudaUuid(const QString &text)
{
    static const QRegularExpression uuid(R"(\AGPU-[0-9a-f-]+\z)");
    return text.contains(uuid);
}

Result<GpuSelection> GpuSelection::of(const Booking &booking, const Lab &lab, const Calendar &calendar,
                                      const HostSnapshot &snapshot, Instant now)
{
    const Result<LabHost> host = lab.requireHost(booking.host);
    if (!host)
        return host.error();
    if (const std::optional<Error> refusal = refusalIfBanned(calendar.caller, lab, now))
        return *refusal;
    if (calendar.outdatedSince)
        return Error{"server-away", Tr::tr("An old calendar cannot tell whether the booking still stands.")};
    if (const std::optional<Error> refusal = refusalToWorkOn(booking, calendar.caller, snapshot.latest(), now))
        return *refusal;

    GpuSelection selection{{}, Tr::tr("Your booking: %1.").arg(booking.describe(calendar.gpus, lab.timeZone)), {}};
    QMap<bool, QList<GpuStatus>> byVendor;
    for (const GpuStatus &card : gpuStatuses(*host, snapshot, calendar, now)) {
        const bool isBooked = booking.gpuSlots.contains(card.record.slot);
        if (!card.record.missing)
            byVendor[isAmdCard(card)] << card;
        else if (isBooked)
            selection.warnings << Tr::tr("GPU %1 is missing from the host, and is left out.").arg(card.record.index);
        if (isBooked && card.state != GpuState::Yours && card.state != GpuState::Unknown
            && booking.interval.contains(now))
            selection.warnings
                << Tr::tr("GPU %1: %2").arg(QString::number(card.record.index), card.explain(lab.timeZone));
    }
    for (const QList<GpuStatus> &cards : std::as_const(byVendor))
        selectAmong(cards, booking, selection);
    if (selection.variables.isEmpty())
        return Error{"missing-gpu", Tr::tr("%1 no longer reports any GPU of booking %2.").arg(host->name, booking.id)};

    if (booking.interval.start > now)
        selection.warnings << Tr::tr("It has not started: the GPUs are not yours yet.");
    if (snapshot.assignment && selection.variables.contains("CUDA_VISIBLE_DEVICES")) {
        selection.warnings
            << Tr::tr("This replaces the CUDA_VISIBLE_DEVICES=%1 of your login.").arg(snapshot.assignment->value);
    }
    return selection;
}

bool GpuSelection::needsHost(const Booking &booking, const Calendar &calendar)
{
    const auto isSettled = [&](int slot) {
        const std::optional<GpuRecord> record = calendar.gpus.find(booking.host, slot);
        return record && !record->missing && isCudaUuid(record->uuid);
    };
    const bool mayBeStudent = booking.kind == Booking::Kind::Class && !booking.isFor(calendar.caller);
    return mayBeStudent || !std::ranges::all_of(booking.gpuSlots, isSettled);
}

QString GpuSelection::line(ShellSyntax syntax) const
{
    const QString form = syntax == ShellSyntax::Csh    ? "setenv %1 %2"
                         : syntax == ShellSyntax::Fish ? "set -gx %1 %2"
                                                       : "export %1=%2";
    QStringList commands;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable)
        commands << form.arg(variable.key(), variable.value());
    return commands.join("; ");
}

Result<QStringList> GpuSelection::shellCommand(const LabShells &shells, const LabHost &host) const
{
    QStringList greeting = QStringList(heading) + warnings;
    std::ranges::transform(greeting, greeting.begin(), printable);
    const QStringList arguments{greeting.join('\n'), line(ShellSyntax::Posix), line(ShellSyntax::Csh),
                                line(ShellSyntax::Fish)};
    const QByteArray script = "set -- " + shellQuote(arguments).toUtf8() + '\n' + resource("probes/booked-shell.sh");
    // Standard input is the user's, so the script travels as an argument, in a form that csh and fish leave alone.
    const QStringList start{"sh", "-c", QString(R"sh(eval "$(echo %1 | base64 -d)")sh").arg(script.toBase64())};
    if (host.isThisComputer())
        return start;
    const Result<QStringList> ssh = shells.sshCommandFor(host);
    if (!ssh)
        return ssh.error();
    return QStringList{ssh->first(), "-t", "-o", "RemoteCommand=none"} + ssh->mid(1) + QStringList{shellQuote(start)};
}

} // namespace gpudesk
