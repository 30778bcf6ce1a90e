#include "app/manual/ParserWords.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

#include <CLI/CLI.hpp>

#include <array>

namespace gpudesk {
namespace {

/// Worded as in CLI11, the more specific first.
constexpr std::array parseErrorForms{
    QT_TRANSLATE_NOOP("gpudesk", "The following argument was not expected: %1"),
    QT_TRANSLATE_NOOP("gpudesk", "The following arguments were not expected: %1"),
    QT_TRANSLATE_NOOP("gpudesk", "Could not convert: %1 = %2"),
    QT_TRANSLATE_NOOP("gpudesk", "A subcommand is required"),
    QT_TRANSLATE_NOOP("gpudesk", "%1: Value %2 not in range %3 to %4"),
    QT_TRANSLATE_NOOP("gpudesk", "%1: At least %2 required but received %3"),
    QT_TRANSLATE_NOOP("gpudesk", "%1: At Most %2 required but received %3"),
    QT_TRANSLATE_NOOP("gpudesk", "%1: %2 required %3 missing"),
    QT_TRANSLATE_NOOP("gpudesk", "%1: %2 not in %3"),
    QT_TRANSLATE_NOOP("gpudesk", "%1 is required"),
    QT_TRANSLATE_NOOP("gpudesk", "%1 requires %2"),
    QT_TRANSLATE_NOOP("gpudesk", "%1 excludes %2"),
};

} // namespace

void translateHelpFrame(CLI::App &app)
{
    const std::array<std::pair<const char *, QString>, 7> labels{{{"Usage", Tr::tr("Usage", "of a command")},
                                                                  {"Positionals", Tr::tr("Positionals")},
                                                                  {"OPTIONS", Tr::tr("OPTIONS")},
                                                                  {"SUBCOMMAND", Tr::tr("SUBCOMMAND")},
                                                                  {"REQUIRED", Tr::tr("REQUIRED")},
                                                                  {"Needs", Tr::tr("Needs", "another option")},
                                                                  {"Excludes", Tr::tr("Excludes")}}};
    for (const auto &[key, label] : labels)
        app.get_formatter()->label(key, label.toStdString());
    app.get_help_ptr()->description(Tr::tr("Print this help message and exit").toStdString());
    for (CLI::Option *option : app.get_options())
        option->group(option->get_group().empty() ? "" : Tr::tr("Options").toStdString());
    for (CLI::App *command : app.get_subcommands({})) {
        command->group(command->get_group().empty() ? "" : Tr::tr("Subcommands").toStdString());
        translateHelpFrame(*command);
    }
}

QString translateParseError(const QString &english)
{
    static const QRegularExpression placeholder(R"(%\d)");
    for (const char *form : parseErrorForms) {
        const QRegularExpression pattern(
            QRegularExpression::anchoredPattern(QString(form).replace(placeholder, "(.*?)")));
        const QRegularExpressionMatch match = pattern.match(english);
        if (!match.hasMatch())
            continue;
        // All at once, since what was typed may itself look like a placeholder.
        const QString text = Tr::tr(form);
        const QStringList parts = match.capturedTexts();
        switch (parts.size() - 1) {
        case 0:
            return text;
        case 1:
            return text.arg(parts[1]);
        case 2:
            return text.arg(parts[1], parts[2]);
        case 3:
            return text.arg(parts[1], parts[2], parts[3]);
        default:
            return text.arg(parts[1], parts[2], parts[3], parts[4]);
        }
    }
    return english;
}

} // namespace gpudesk
