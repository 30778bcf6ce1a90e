#include "app/commands/Program.h"

#include "core/base/Tr.h"

#include <unistd.h>

#include <csignal>
#include <vector>

namespace gpudesk {

Error becomeProgram(const QStringList &command)
{
    QByteArrayList words;
    for (const QString &word : command)
        words << word.toLocal8Bit();
    std::vector<char *> arguments;
    for (QByteArray &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    const auto handler = std::signal(SIGPIPE, SIG_DFL); // A signal that is ignored would stay so in the user's shell.
    execvp(arguments.front(), arguments.data());
    const QString cause = qt_error_string(errno);
    std::signal(SIGPIPE, handler);
    return {"no-shell", Tr::tr("Cannot start %1: %2.").arg(command.first(), cause)};
}

} // namespace gpudesk
