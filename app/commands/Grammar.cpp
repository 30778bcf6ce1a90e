#include "app/commands/Grammar.h"

#include "app/manual/GenerateOption.h"
#include "core/base/Language.h"

namespace gpudesk {

Grammar::Grammar(CommandLine &line) : m_line(line)
{
    m_app.require_subcommand(0, 1)->fallthrough();
    m_app.description(
        Tr::tr("See, book and benchmark a lab's GPUs. With no command, gpudesk opens its window.").toStdString());
    m_app.footer(Tr::tr("Times are ISO 8601 (no offset: the lab's zone) or \"now\". Durations are 90m, 36h or 3d.\n"
                        "Exit status: 0 done, 1 failed, 2 bad arguments or file, 3 refused by a rule.")
                     .toStdString());
    addCommonOptions();
    addGenerateOption(m_app, {"see, book and benchmark a lab's GPUs",
                              {{"/etc/gpudesk/lab.toml", "The lab of everybody on this computer"},
                               {"~/.config/gpudesk/lab.toml", "Your own lab, which comes before that"},
                               {"~/.local/share/gpudesk", "Your bookings, jobs, runs and accepted host keys"}}});
}

CLI::App *Grammar::addCommand(const char *name, Command command, const QString &help, CLI::App *parent)
{
    // CLI11 calls the innermost command first.
    return (parent ? parent : &m_app)
        ->add_subcommand(name, help.toStdString())
        ->callback([this, command = std::move(command)] {
            if (!m_line.command)
                m_line.command = command;
        });
}

CLI::Option *Grammar::addChartExport(CLI::App *command, QStringList &target, const QString &help)
{
    return addTexts(command, "--export", "FILE", target, help)->each([this](const std::string &) {
        m_line.drawsCharts = true;
    });
}

void Grammar::addEnvironmentOption(CLI::App *command)
{
    notEmpty(addText(command, "--environment", "NAME", arguments().environment,
                     Tr::tr("One of the host's in the lab file")));
}

void Grammar::addCommonOptions()
{
    Options &options = m_line.options;
    m_app.set_version_flag("--version", "gpudesk " GPUDESK_VERSION,
                           Tr::tr("Display program version information and exit").toStdString());
    CLI::Option *lab = notEmpty(addText(&m_app, "--lab", "FILE", options.labFile, Tr::tr("The lab file")));
    CLI::Option *server =
        notEmpty(addText(&m_app, "--server", "HOST", options.server, Tr::tr("The lab's gpudesk-server, or unix:PATH")));
    notEmpty(addText(&m_app, "--data", "DIR", options.dataFolder, Tr::tr("Keep all stored state here")));
    notEmpty(addText(&m_app, "--ssh-config", "FILE", options.sshConfigFile, Tr::tr("As ssh -F")));
    addFlag(&m_app, "--offline", options.offline, Tr::tr("Contact no other machine"));
    addFlag(&m_app, "--demo", options.demo, Tr::tr("An example lab with simulated readings and bookings"))
        ->excludes(lab, server);
    addFlag(&m_app, "--remember", m_line.remember, Tr::tr("Keep passwords typed in the terminal in your keyring"));
    m_app
        .add_option("--language") // languageAskedFor() has read it already.
        ->description(Tr::tr("en, pl or system; default: as chosen in the window").toStdString())
        ->type_name("CODE")
        ->check([](const std::string &code) {
            return languageNamed(QString::fromStdString(code)) ? "" : Tr::tr("Write en, pl or system").toStdString();
        });
    addFlag(&m_app, "--json", m_line.json, Tr::tr("Print one JSON object"));
    notEmpty(
        addText(&m_app, "--screenshot", "DIR", m_line.screenshotFolder, Tr::tr("Save each screen as a PNG, and quit")));
}

CLI::Option *addFlag(CLI::App *app, const char *name, bool &target, const QString &help)
{
    return app->add_flag(name, target, help.toStdString());
}

CLI::Option *addTexts(CLI::App *app, const char *name, const char *type, QStringList &target, const QString &help)
{
    const auto store = [&target](const std::vector<std::string> &values) {
        for (const std::string &value : values)
            target << QString::fromStdString(value);
    };
    CLI::Option *option =
        app->add_option_function<std::vector<std::string>>(name, store, help.toStdString())->type_name(type);
    // An option takes one value each time that it is given, and leaves the operands after it alone.
    return option->get_positional() ? option : option->allow_extra_args(false);
}

CLI::Option *addOperand(CLI::App *app, const char *name, QStringList &target, const QString &help)
{
    const auto store = [&target](const std::string &value) { target << QString::fromStdString(value); };
    return app->add_option_function<std::string>(name, store, help.toStdString())->type_name("");
}

CLI::Option *notEmpty(CLI::Option *option)
{
    return option->check(
        [](const std::string &value) { return value.empty() ? Tr::tr("The value is empty").toStdString() : ""; });
}

} // namespace gpudesk
