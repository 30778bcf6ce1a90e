#include "core/watchman/TerminalMessage.h"

#include "core/base/Text.h"
#include "core/inventory/Probe.h"

namespace gpudesk {

Reply<int> showOnTerminals(Shell &shell, const QStringList &logins, const Letter &letter, Seconds timeout,
                           QObject *parent)
{
    QStringList arguments{logins.join(' '), {}, "gpudesk: " + printable(letter.subject), {}};
    for (const QString &line : letter.body.split('\n'))
        arguments << printable(line);
    return runProbe(shell, "terminal-message.sh", arguments, timeout, parent)
        .andThen(parent, [](const ProbeOutput &output) -> Result<int> {
            const qsizetype written = output.texts("written").size();
            if (written == 0 && output.contains("denied")) {
                return Error{"forbidden", Tr::tr("The server's account may not write to terminals there. Add it to "
                                                 "the group \"tty\".")};
            }
            return static_cast<int>(written);
        });
}

} // namespace gpudesk
