#include "app/manual/GenerateOption.h"

#include "app/manual/Completion.h"
#include "core/base/Tr.h"

#include <CLI/App.hpp>

namespace gpudesk {
namespace {

Outline::Parameter parameterOf(const CLI::Option &option)
{
    Outline::Parameter parameter{.flags = {},
                                 .value = {},
                                 .help = QString::fromStdString(option.get_description()),
                                 .isRequired = option.get_required(),
                                 .repeats = option.get_items_expected_max() > 1};
    for (const std::string &name : option.get_snames())
        parameter.flags << '-' + QString::fromStdString(name);
    for (const std::string &name : option.get_lnames())
        parameter.flags << "--" + QString::fromStdString(name);
    if (parameter.flags.isEmpty())
        parameter.value = QString::fromStdString(option.get_name());
    else if (option.get_items_expected_max() > 0)
        parameter.value = QString::fromStdString(option.get_type_name());
    return parameter;
}

Outline outlineOf(const CLI::App &app, const QStringList &wordsBefore = {})
{
    Outline outline{wordsBefore + QStringList(QString::fromStdString(app.get_name())),
                    QString::fromStdString(app.get_description())};
    for (const CLI::Option *option : app.get_options()) {
        const bool isInheritedHelp = option == app.get_help_ptr() && !wordsBefore.isEmpty();
        if (!isInheritedHelp && !option->get_group().empty()) // CLI11 hides what is in no group.
            (option->nonpositional() ? outline.options : outline.operands) << parameterOf(*option);
    }
    for (const CLI::App *command : app.get_subcommands([](const CLI::App *each) { return !each->get_group().empty(); }))
        outline.commands.push_back(outlineOf(*command, outline.words));
    return outline;
}

QString generated(const std::string &kind, const CLI::App &program, const ManualFrame &frame)
{
    const Outline outline = outlineOf(program);
    if (kind == "man")
        return manPage(outline, frame, QString::fromStdString(program.get_footer()));
    if (kind == "bash")
        return bashCompletion(outline);
    if (kind == "zsh")
        return zshCompletion(outline);
    if (kind == "fish")
        return fishCompletion(outline);
    throw CLI::ValidationError("--generate", "Choose man, bash, zsh or fish");
}

} // namespace

void addGenerateOption(CLI::App &program, const ManualFrame &frame)
{
    const auto generate = [&program, frame](const std::string &kind) {
        throw CLI::CallForVersion(generated(kind, program, frame).toStdString(), 0);
    };
    program
        .add_option_function<std::string>(
            "--generate", generate,
            Tr::tr("Print the manual page (man), or the completion for bash, zsh or fish").toStdString())
        ->type_name("KIND");
}

} // namespace gpudesk
