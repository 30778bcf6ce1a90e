#include "app/manual/Completion.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// What bash and zsh share: it follows the words before the cursor, and leaves in $offered and $files what may come.
const char *const wordWalk = R"sh(_@NAME@_offer() {
    local at='' option='' word commands options valued paths operand
    _@NAME@_grammar
    for word in "$@"; do
        if [[ -n $option ]]; then
            [[ $word == '=' ]] || option=''
        elif [[ " $valued " == *" $word "* ]]; then
            option=$word
        elif [[ " $commands " == *" $word "* ]]; then
            at="$at/$word"
            _@NAME@_grammar
        fi
    done
    if [[ -n $option ]]; then
        [[ " $paths " != *" $option "* ]] || files=yes
    elif [[ $current == -* ]]; then
        offered=$options
    else
        offered=$commands files=$operand
    fi
}
)sh";

const char *const bashEntry = R"sh(_@NAME@() {
    local current=${COMP_WORDS[COMP_CWORD]} offered='' files=''
    _@NAME@_offer "${COMP_WORDS[@]:1:COMP_CWORD-1}"
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$current")
    [[ -z $files ]] || compopt -o default 2>/dev/null
}

complete -F _@NAME@ @PROGRAM@)sh";

const char *const zshEntry = R"sh(local current=$PREFIX offered='' files=''
_@NAME@_offer "${(@)words[2,CURRENT-1]}"
[[ -z $files ]] || _files
compadd -- ${=offered})sh";

QString commandNamesOf(const Outline &parent)
{
    QStringList names;
    for (const Outline &command : parent.commands)
        names << command.words.last();
    return names.join(' ');
}

bool hasPathOperand(const Outline &command)
{
    return std::ranges::any_of(command.operands, &Outline::Parameter::takesPath);
}

/// A branch of `case` for the command, and for each below it. Each adds to the options of those above.
QString grammarBranches(const Outline &command)
{
    QString options;
    QString valued;
    QString paths;
    for (const Outline::Parameter &option : command.options) {
        const QString flags = ' ' + option.flags.join(' ');
        options += flags;
        valued += option.value.isEmpty() ? QString() : flags;
        paths += option.takesPath() ? flags : QString();
    }
    const QString at = command.words.size() > 1 ? '/' + command.words.mid(1).join('/') : QString();
    QString branches =
        QString("    '%1') commands='%2' options+='%3' valued+='%4' paths+='%5' operand='%6' ;;\n")
            .arg(at, commandNamesOf(command), options, valued, paths, QString(hasPathOperand(command) ? "file" : ""));
    for (const Outline &inner : command.commands)
        branches += grammarBranches(inner);
    return branches;
}

QString shellScript(const Outline &program, const char *entry)
{
    const QString name = program.words.first();
    QString script = "_@NAME@_grammar() {\n    case $at in\n" + grammarBranches(program) + "    esac\n}\n\n" + wordWalk
                     + '\n' + entry;
    return script.replace("@NAME@", QString(name).replace('-', '_')).replace("@PROGRAM@", name);
}

QString fishQuoted(QString text)
{
    return '\'' + text.replace('\\', "\\\\").replace('\'', "\\'").simplified() + '\'';
}

QStringList fishLines(const Outline &command)
{
    QString start = "complete -c " + command.words.first();
    for (const QString &word : command.words.mid(1))
        start += " -n '__fish_seen_subcommand_from " + word + '\'';

    QStringList lines;
    if (hasPathOperand(command))
        lines << start + " -F";
    for (const Outline::Parameter &option : command.options) {
        QString line = start;
        for (const QString &flag : option.flags)
            line += flag.startsWith("--") ? " -l " + flag.mid(2) : " -s " + flag.mid(1);
        if (!option.value.isEmpty())
            line += option.takesPath() ? " -r -F" : " -x";
        lines << line + " -d " + fishQuoted(option.help);
    }
    for (const Outline &inner : command.commands) {
        lines << QString("%1 -n 'not __fish_seen_subcommand_from %2' -a %3 -d %4")
                     .arg(start, commandNamesOf(command), inner.words.last(), fishQuoted(inner.help))
              << fishLines(inner);
    }
    return lines;
}

} // namespace

QString bashCompletion(const Outline &program)
{
    return shellScript(program, bashEntry);
}

QString zshCompletion(const Outline &program)
{
    return "#compdef " + program.words.first() + "\n\n" + shellScript(program, zshEntry);
}

QString fishCompletion(const Outline &program)
{
    return "complete -c " + program.words.first() + " -f\n" + fishLines(program).join('\n');
}

} // namespace gpudesk
