#include "ui/hosts/Terminal.h"

#include "ui/hosts/HostDetail.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace gpudesk {
namespace {

/// The user's choice, then the system's, then the usual ones with this desktop's own first.
QList<QStringList> terminalCandidates()
{
    QList<QStringList> candidates{QProcess::splitCommand(qEnvironmentVariable("TERMINAL"))};
    QString names = "xdg-terminal-exec x-terminal-emulator ";
    if (qEnvironmentVariable("XDG_CURRENT_DESKTOP").contains("KDE"))
        names += "konsole ";
    names += "ptyxis gnome-terminal kgx konsole xfce4-terminal mate-terminal alacritty kitty foot wezterm xterm";
    for (const QString &name : names.split(' '))
        candidates << QStringList{name};
    return candidates;
}

/// What tells a terminal that a program and its separate arguments follow.
QStringList executeOption(const QString &terminal)
{
    static const QHash<QString, QStringList> unusual{{"xdg-terminal-exec", {}},
                                                     {"kitty", {}},
                                                     {"foot", {}},
                                                     {"gnome-terminal", {"--"}},
                                                     {"ptyxis", {"--"}},
                                                     {"kgx", {"--"}},
                                                     {"xfce4-terminal", {"-x"}},
                                                     {"mate-terminal", {"-x"}},
                                                     {"terminator", {"-x"}},
                                                     {"wezterm", {"start", "--"}}};
    return unusual.value(terminal.section('/', -1), {"-e"});
}

/// Where ssh itself fails, the window stays until its message has been read.
QStringList keptOpen(const QStringList &ssh)
{
    return QStringList{"sh", "-c", R"("$@"; [ $? -ne 255 ] || { echo "$0"; read -r line; })",
                       Tr::tr("Press Enter to close this window.")}
           + ssh;
}

} // namespace

Result<> openTerminal(const Result<QStringList> &login)
{
    if (!login)
        return login.error();
    for (const QStringList &terminal : terminalCandidates()) {
        const QString program = terminal.isEmpty() ? QString() : QStandardPaths::findExecutable(terminal.first());
        const QStringList command = login->isEmpty() ? QStringList() : executeOption(program) + keptOpen(*login);
        if (!program.isEmpty() && QProcess::startDetached(program, terminal.mid(1) + command, QDir::homePath()))
            return Done();
    }
    return Error{"no-terminal", Tr::tr("No terminal program was found. Name yours in the environment variable "
                                       "TERMINAL, and start gpudesk again.")};
}

void addTerminalButton(HostDetail &page, const LabShells &shells)
{
    QObject::connect(page.addButton(Tr::tr("Terminal"), "openTerminal"), &Button::clicked, &page, [&] {
        const LabHost &host = page.host();
        const Result<> opened = openTerminal(host.isThisComputer() ? QStringList() : shells.sshCommandFor(host));
        page.notice().say(Tone::Warning, opened ? QString() : opened.error().message);
    });
}

} // namespace gpudesk
