#pragma once

#include "app/commands/CommandContext.h"
#include "app/commands/CommandLine.h"

#include <CLI/CLI.hpp>

namespace gpudesk {

/// Where commands are declared. Each file of commands has one function, listed in Commands.h, that declares its own.
class Grammar
{
public:
    /// A command that is being declared, and the value that its options are to be bound to.
    template <typename Own>
    struct Declaration
    {
        CLI::App *app;
        Own &options;
    };

    explicit Grammar(CommandLine &line);

    CLI::App &app() { return m_app; }
    Arguments &arguments() { return m_line.arguments; }

    /// A command whose options are bound to arguments(). With a `parent`, it is typed after that one.
    CLI::App *addCommand(const char *name, Command command, const QString &help, CLI::App *parent = nullptr);

    /// A command with options that no other has. They outlive its reply.
    template <typename Own>
    Declaration<Own> declare(const char *name, Reply<Report> (*run)(CommandContext &, const Own &), const QString &help,
                             CLI::App *parent = nullptr)
    {
        const auto own = std::make_shared<Own>();
        const auto command = [run, own](CommandContext &context, const Arguments &) { return run(context, *own); };
        return {addCommand(name, command, help, parent), *own};
    }

    /// The same, for one that also reads arguments().
    template <typename Own>
    Declaration<Own> declare(const char *name, Reply<Report> (*run)(CommandContext &, const Own &, const Arguments &),
                             const QString &help, CLI::App *parent = nullptr)
    {
        const auto own = std::make_shared<Own>();
        const auto command = [run, own](CommandContext &context, const Arguments &all) {
            return run(context, *own, all);
        };
        return {addCommand(name, command, help, parent), *own};
    }

    /// --export, for a command whose files may hold charts.
    CLI::Option *addChartExport(CLI::App *command, QStringList &target, const QString &help);
    void addEnvironmentOption(CLI::App *command);

private:
    void addCommonOptions();

    CommandLine &m_line;
    CLI::App m_app{"", "gpudesk"};
};

template <typename Text>
CLI::Option *addText(CLI::App *app, const char *name, const char *type, Text &target, const QString &help)
{
    const auto store = [&target](const std::string &value) { target = QString::fromStdString(value); };
    return app->add_option_function<std::string>(name, store, help.toStdString())->type_name(type);
}

template <typename Number>
CLI::Option *addNumber(CLI::App *app, const char *name, Number &target, const QString &help)
{
    return app->add_option(name, target, help.toStdString());
}

CLI::Option *addFlag(CLI::App *app, const char *name, bool &target, const QString &help);
CLI::Option *addTexts(CLI::App *app, const char *name, const char *type, QStringList &target, const QString &help);
CLI::Option *addOperand(CLI::App *app, const char *name, QStringList &target, const QString &help);
/// For a value whose absence means something else: an unset shell variable must not choose the user's real ledger.
CLI::Option *notEmpty(CLI::Option *option);

} // namespace gpudesk
