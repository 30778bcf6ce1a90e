#include "app/commands/Grammar.h"

namespace gpudesk {

Grammar::Grammar(CommandLine &line) : m_line(line)
{
    m_app.require_subcommand(0, 1)->fallthrough();
    m_app.footer("Times are ISO 8601 (no offset: the lab's zone) or \"now\". Durations are 90m, 36h or 3d.\n"
                 "Exit status: 0 done, 1 failed, 2 bad arguments or file, 3 refused by a rule.");
    addCommonOptions();
}

CLI::App *Grammar::addCommand(const char *name, Command command, const char *help, CLI::App *parent)
{
    // CLI11 calls the innermost command first.
    return (parent ? parent : &m_app)->add_subcommand(name, help)->callback([this, command = std::move(command)] {
        if (!m_line.command)
            m_line.command = command;
    });
}

CLI::Option *Grammar::addChartExport(CLI::App *command, QStringList &target, const char *help)
{
    return addTexts(command, "--export", "FILE", target, help)->each([this](const std::string &) {
        m_line.drawsCharts = true;
    });
}

void Grammar::addEnvironmentOption(CLI::App *command)
{
    notEmpty(addText(command, "--environment", "NAME", arguments().environment, "One of the host's in the lab file"));
}

void Grammar::addCommonOptions()
{
    Options &options = m_line.options;
    m_app.set_version_flag("--version", "gpudesk " GPUDESK_VERSION);
    CLI::Option *lab = notEmpty(addText(&m_app, "--lab", "FILE", options.labFile, "The lab file"));
    notEmpty(addText(&m_app, "--data", "DIR", options.dataFolder, "Keep all stored state here"));
    notEmpty(addText(&m_app, "--ssh-config", "FILE", options.sshConfigFile, "As ssh -F"));
    m_app.add_flag("--offline", options.offline, "Contact no other machine");
    m_app.add_flag("--demo", options.demo, "An example lab with simulated readings and bookings")->excludes(lab);
    m_app.add_flag("--remember", m_line.remember, "Keep passwords typed in the terminal in your keyring");
    m_app.add_flag("--json", m_line.json, "Print one JSON object");
    notEmpty(addText(&m_app, "--screenshot", "DIR", m_line.screenshotFolder, "Save each screen as a PNG, and quit"));
}

CLI::Option *addTexts(CLI::App *app, const char *name, const char *type, QStringList &target, const char *help)
{
    const auto store = [&target](const std::vector<std::string> &values) {
        for (const std::string &value : values)
            target << QString::fromStdString(value);
    };
    CLI::Option *option = app->add_option_function<std::vector<std::string>>(name, store, help)->type_name(type);
    // An option takes one value each time that it is given, and leaves the operands after it alone.
    return option->get_positional() ? option : option->allow_extra_args(false);
}

CLI::Option *addOperand(CLI::App *app, const char *name, QStringList &target, const char *help)
{
    const auto store = [&target](const std::string &value) { target << QString::fromStdString(value); };
    return app->add_option_function<std::string>(name, store, help)->type_name("");
}

CLI::Option *notEmpty(CLI::Option *option)
{
    return option->check([](const std::string &value) { return value.empty() ? "The value is empty" : ""; });
}

} // namespace gpudesk
