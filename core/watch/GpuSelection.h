#pragma once

#include "core/remote/LabShells.h"
#include "core/watch/GpuStatus.h"

namespace gpudesk {

enum class ShellSyntax { Posix, Csh, Fish };

/// For a shell's name or path.
ShellSyntax syntaxOf(const QString &shell);
/// Whether CUDA takes it for a card. Nothing else that a host reports may reach a line for a shell.
bool isCudaUuid(const QString &text);

/// The environment in which programs see a booking's GPUs and no others.
struct GpuSelection
{
    QMap<QString, QString> variables; ///< The values need no quoting.
    QString heading;                  ///< Which booking it is.
    QStringList warnings;

    /// Refuses a booking that is over or somebody else's, and a banned user. The snapshot may be of any state.
    static Result<GpuSelection> of(const Booking &booking, const Lab &lab, const Calendar &calendar,
                                   const HostSnapshot &snapshot, Instant now);
    /// Whether the host could tell more than the calendar does.
    static bool needsHost(const Booking &booking, const Calendar &calendar);

    /// "export CUDA_VISIBLE_DEVICES=GPU-5a1c…"
    QString line(ShellSyntax syntax) const;
    /// A program and its arguments that start the user's login shell on the host, in this environment.
    Result<QStringList> shellCommand(const LabShells &shells, const LabHost &host) const;
};

} // namespace gpudesk
