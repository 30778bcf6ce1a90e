#include "core/lab/SchedulerKeys.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

#include <limits>

namespace gpudesk {
namespace {

/// As a shell would split it, but with nothing expanded. People paste whole commands and script headers.
QStringList wordsOfLine(TomlSection &section, const char *key, const QString &line)
{
    static const QRegularExpression word(R"((?:"[^"]*"|'[^']*'|[^\s"'])+|(?<unpaired>["']))");
    static const QRegularExpression quoted(R"re((?|"([^"]*)"|'([^']*)'))re");
    static const QStringList leaders{"sbatch", "qsub", "#SBATCH", "#$", "\\"};
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(line)) {
        if (match.hasCaptured(u"unpaired"))
            section.fail(key, Tr::tr("A quote in \"%1\" is not closed.").arg(key));
        if (!leaders.contains(match.captured()))
            words << match.captured().replace(quoted, "\\1");
    }
    return words;
}

/// An item is one argument, as in ["--comment", "two words"] or ["--comment=two words"], unless it is an option with
/// more behind it, as in ["-p gpu"].
QStringList wordsOfList(TomlSection &section, const char *key)
{
    static const QRegularExpression severalWords(R"(^#|^-[\w-]+\s|^-.*(\s-|["']))");
    const bool isLine = section.typeOf(key) == toml::node_type::string;
    QStringList words;
    for (const QString &item : section.texts(key))
        words += isLine || item.contains(severalWords) ? wordsOfLine(section, key, item) : QStringList{item};
    return words;
}

/// An empty `value` is that of a switch.
QStringList slurmOption(QString name, const QString &value)
{
    if (name.size() == 1)
        return value.isEmpty() ? QStringList{'-' + name} : QStringList{'-' + name, value};
    const QString option = "--" + (name == "queue" ? "partition" : name.replace('_', '-'));
    return {value.isEmpty() ? option : option + '=' + value};
}

/// What is no option of qsub is a resource to ask for.
QStringList gridEngineOption(const QString &name, const QString &value)
{
    static const QMap<QString, QString> options{{"queue", "q"},   {"partition", "q"}, {"account", "A"},
                                                {"project", "P"}, {"resources", "l"}, {"parallel_environment", "pe"},
                                                {"pe", "pe"},     {"cwd", "cwd"},     {"ar", "ar"}};
    const QString option = name.size() == 1 ? name : options.value(name);
    if (option.isEmpty())
        return {"-l", value.isEmpty() ? name : name + '=' + value};
    if (option == "pe" && !value.contains(' ')) // qsub insists on a number of slots.
        return {"-pe", value, "1"};
    return QStringList{'-' + option} + value.split(option == "pe" ? ' ' : '\0', Qt::SkipEmptyParts);
}

/// One for each time that the option is to be given.
QStringList valuesOfOption(TomlSection &table, const char *key)
{
    switch (table.typeOf(key)) {
    case toml::node_type::boolean:
        return table.flag(key) ? QStringList{QString()} : QStringList();
    case toml::node_type::integer:
        return {QString::number(table.wholeNumber(key, -1024, std::numeric_limits<int>::max()).value_or(0))};
    case toml::node_type::table: {
        TomlSection inner = *table.section(key);
        QStringList pairs;
        for (const QByteArray &name : inner.keys()) {
            for (const QString &value : valuesOfOption(inner, name.constData()))
                pairs << (value.isEmpty() ? QString(name) : QString(name) + '=' + value);
        }
        return pairs;
    }
    default:
        const QString value =
            table.typeOf(key) == toml::node_type::array ? table.texts(key).join(',') : table.text(key);
        return value.isEmpty() ? QStringList() : QStringList{value};
    }
}

QStringList wordsOfTable(TomlSection table, Scheduler scheduler)
{
    static const QByteArrayList verbatimKeys{"options", "args", "extra"};
    QStringList words;
    for (const QByteArray &key : table.keys()) {
        if (verbatimKeys.contains(key)) {
            words += wordsOfList(table, key.constData());
            continue;
        }
        const QString name = QString(key).remove(QRegularExpression("^-+"));
        for (const QString &value : valuesOfOption(table, key.constData()))
            words += scheduler == Scheduler::Slurm ? slurmOption(name, value) : gridEngineOption(name, value);
    }
    return words;
}

/// sbatch and qsub would take a word that belongs to no option for the script to run.
void checkSubmitWords(TomlSection &host, const QStringList &words)
{
    static const QRegularExpression completeOption("^--[^=]+=");
    static const QRegularExpression control(R"(\p{Cc})");
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i].contains(control))
            host.fail("submit", Tr::tr(R"(Each option in "submit" must be on one line.)"));
        if (!words[i].startsWith('-') && (i == 0 || words[i - 1].contains(completeOption))) {
            host.fail("submit", Tr::tr(R"("%1" is not an option. Write "submit" as { partition = "gpu" }, or as the )"
                                       R"(options of sbatch or qsub.)")
                                    .arg(words[i]));
        }
    }
}

} // namespace

std::optional<Scheduler> readScheduler(TomlSection &host)
{
    static const QStringList known{"slurm", "gridengine", "sge"};
    const QString word = host.text("scheduler");
    if (word.isEmpty())
        return std::nullopt;
    const QString plain = word.toLower().remove(QRegularExpression("[ _-]"));
    const QString nearest = nearestWord(plain, known);
    const QString complaint = Tr::tr(R"("scheduler" must be "slurm" or "gridengine", not "%1".)").arg(word);
    if (!isSlipFor(plain, nearest)) {
        host.warn("scheduler", complaint + ' ' + Tr::tr("The host is taken for a plain one, which runs work itself."));
        return std::nullopt;
    }
    // A slip of the finger must not put work on a login node.
    const Scheduler scheduler = nearest == "slurm" ? Scheduler::Slurm : Scheduler::GridEngine;
    if (plain != nearest)
        host.warn("scheduler", complaint + ' ' + Tr::tr("It is taken for %1.").arg(schedulerTitle(scheduler)));
    return scheduler;
}

QStringList readSubmitOptions(TomlSection &host, std::optional<Scheduler> scheduler)
{
    if (!host.has("submit"))
        return {};
    if (!scheduler) {
        host.warn("submit", Tr::tr(R"("submit" has no effect without "scheduler".)"));
        return {};
    }
    QStringList words = host.typeOf("submit") == toml::node_type::table
                            ? wordsOfTable(*host.section("submit"), *scheduler)
                            : wordsOfList(host, "submit");
    checkSubmitWords(host, words);
    return words;
}

} // namespace gpudesk
