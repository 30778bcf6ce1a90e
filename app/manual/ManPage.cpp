#include "app/manual/ManPage.h"

namespace gpudesk {
namespace {

/// A bare hyphen may be typeset as a dash, which no shell takes.
QString roffText(QString text)
{
    text.replace('\\', "\\e").replace('-', "\\-").replace('~', "\\(ti").replace('`', "\\(ga");
    return "\\&" + text.replace('\'', "\\(aq").replace('\n', "\n.br\n\\&");
}

QString roffBold(const QString &text)
{
    return "\\fB" + roffText(text) + "\\fR";
}

QString roffItalic(const QString &text)
{
    return "\\fI" + roffText(text) + "\\fR";
}

QString roffItem(const QString &tag, const QString &text)
{
    return ".TP\n" + tag + '\n' + roffText(text) + '\n';
}

QString roffLabel(const Outline::Parameter &parameter)
{
    QStringList parts;
    if (!parameter.flags.isEmpty())
        parts << roffBold(parameter.flags.join(", "));
    if (!parameter.value.isEmpty())
        parts << roffItalic(parameter.value) + (parameter.repeats && parameter.flags.isEmpty() ? "..." : "");
    return parts.join(' ');
}

QString roffSynopsis(const Outline &command)
{
    QStringList parts{roffBold(command.words.join(' '))};
    for (const Outline::Parameter &operand : command.operands)
        parts << (operand.isRequired ? roffLabel(operand) : '[' + roffLabel(operand) + ']');
    for (const Outline::Parameter &option : command.options) {
        if (option.isRequired)
            parts << roffLabel(option);
    }
    parts << '[' + roffItalic("OPTIONS") + ']';
    if (!command.commands.empty())
        parts << '[' + roffItalic("COMMAND") + ']';
    return parts.join(' ') + '\n';
}

QString roffParameters(const Outline &command)
{
    QString items;
    for (const Outline::Parameter &parameter : command.operands + command.options)
        items += roffItem(roffLabel(parameter), parameter.help);
    return items;
}

QString roffCommandsOf(const Outline &parent)
{
    QString text;
    for (const Outline &command : parent.commands) {
        text += ".SS " + roffText(command.words.mid(1).join(' ')) + '\n' + roffSynopsis(command) + ".PP\n"
                + roffText(command.help) + '\n' + roffParameters(command) + roffCommandsOf(command);
    }
    return text;
}

QString roffSection(const QString &title, const QString &body)
{
    return body.isEmpty() ? body : ".SH " + title + '\n' + body;
}

} // namespace

QString manPage(const Outline &program, const ManualFrame &frame, const QString &notes)
{
    const QString name = QString(program.words.first()).replace('-', "\\-");
    QString files;
    for (const auto &[path, contents] : frame.files)
        files += roffItem(roffItalic(path), contents);

    return QString(".TH %1 1 \"\" \"gpudesk " GPUDESK_VERSION "\"\n.nh\n.ad l\n").arg(name.toUpper())
           + roffSection("NAME", name + " \\- " + frame.purpose + '\n') + roffSection("SYNOPSIS", roffSynopsis(program))
           + roffSection("DESCRIPTION", roffText(program.help) + '\n') + roffSection("OPTIONS", roffParameters(program))
           + roffSection("COMMANDS", roffCommandsOf(program))
           + roffSection("NOTES", notes.isEmpty() ? notes : roffText(notes) + '\n') + roffSection("FILES", files)
           + roffSection("SEE ALSO", "The whole manual, in " + roffItalic("share/doc/" + program.words.first())
                                         + " where the program is installed.");
}

} // namespace gpudesk
