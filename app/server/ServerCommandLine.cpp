#include "app/server/ServerCommandLine.h"

#include "app/manual/GenerateOption.h"
#include "app/manual/ParserWords.h"
#include "core/base/Tr.h"

#include <CLI/CLI.hpp>

namespace gpudesk {
namespace {

/// An unset shell variable must not choose the lab's real data.
CLI::Option *addValue(CLI::App &app, const QString &name, const QString &help,
                      std::function<void(const QString &)> store)
{
    const auto take = [store = std::move(store)](const std::string &value) { store(QString::fromStdString(value)); };
    return app.add_option_function<std::string>(name.section(' ', 0, 0).toStdString(), take, help.toStdString())
        ->type_name(name.section(' ', 1).toStdString())
        ->check(
            [](const std::string &value) { return value.empty() ? Tr::tr("The value is empty").toStdString() : ""; });
}

void addPath(CLI::App &app, const char *name, QString &path, const QString &help)
{
    addValue(app, name, help, [&path](const QString &value) { path = value; })->default_str(path.toStdString());
}

void declareServerCommand(CLI::App &app, const ServerCommand &command, ServerCommandLine &line)
{
    CLI::App *own = app.add_subcommand(command.name, command.help.toStdString())->callback([&line, run = command.run] {
        line.run = run;
    });
    for (const ServerCommand::Word &word : command.words) {
        const QString form = word.form;
        const auto store = [&line, key = form.section(' ', 0, 0)](const QString &value) {
            line.options.own[key] = value;
        };
        if (form.startsWith('-') && !form.contains(' '))
            own->add_flag_callback(word.form, std::bind_front(store, QString()), word.help.toStdString());
        else
            addValue(*own, form, word.help, store)->required(!form.startsWith('-'));
    }
}

} // namespace

Result<ServerCommandLine> ServerCommandLine::parse(int argc, const char *const *argv)
{
    ServerCommandLine line;
    CLI::App app(
        Tr::tr("One calendar for a whole lab, and a watch over its GPUs. With no command, the server runs in the "
               "foreground.")
            .toStdString(),
        "gpudesk-server");
    app.require_subcommand(0, 1)->fallthrough();
    app.footer(Tr::tr("Exit status: 0 done, 1 failed, 2 bad arguments or file, 3 refused by a rule.").toStdString());
    app.set_version_flag("--version", "gpudesk-server " GPUDESK_VERSION);
    addPath(app, "--lab FILE", line.options.labFile, Tr::tr("The lab file"));
    addPath(app, "--data DIR", line.options.dataFolder, Tr::tr("Keep all stored state here, on a local disk"));
    addPath(app, "--socket PATH", line.options.socket, Tr::tr("The Unix socket"));
    addPath(app, "--ssh-config FILE", line.options.sshConfigFile, Tr::tr("As ssh -F"));
    app.add_option("--connections-per-user", line.options.limits.connectionsPerUser,
                   Tr::tr("For accounts that many share").toStdString())
        ->check(CLI::Range(1, line.options.limits.connections).description(""))
        ->type_name("N")
        ->capture_default_str();
    app.add_flag("--json", line.options.json, Tr::tr("Print one JSON object").toStdString());
    addGenerateOption(app, {"one calendar for a lab's GPUs, and a watch over their use",
                            {{line.options.labFile, "The lab file, which is read again on SIGHUP"},
                             {line.options.dataFolder, "The bookings, the watch's records and the server's key"},
                             {line.options.socket, "Where `connect` reaches the server"}}});
    for (const ServerCommand &command : serverCommands())
        declareServerCommand(app, command, line);
    translateHelpFrame(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp &) {
        line.help = QString::fromStdString(app.help()).trimmed();
    } catch (const CLI::CallForVersion &version) {
        line.help = version.what();
    } catch (const CLI::ParseError &error) {
        return Error::badArguments(Tr::tr("%1. See gpudesk-server --help.").arg(translateParseError(error.what())));
    }
    return line;
}

} // namespace gpudesk
