#include "app/workspace/LanguageChoice.h"

#include "app/workspace/Workspace.h"

#include <QSettings>

namespace gpudesk {
namespace {

QString valueAhead(const QStringList &words, const QString &option)
{
    for (qsizetype i = 0; i < words.size() && words[i] != "--"; ++i) {
        if (words[i] == option)
            return words.value(i + 1);
        if (words[i].startsWith(option + '='))
            return words[i].section('=', 1);
    }
    return {};
}

} // namespace

Language languageAskedFor(int argc, const char *const *argv)
{
    const QStringList words(argv, argv + argc);
    if (!valueAhead(words, "--generate").isEmpty())
        return Language::English; // What is installed for everybody must not depend on who built it.
    if (const std::optional<Language> typed = languageNamed(valueAhead(words, "--language")))
        return *typed;
    const QSettings settings(Workspace::settingsFileFor(valueAhead(words, "--data")), QSettings::IniFormat);
    return languageNamed(settings.value("language").toString()).value_or(Language::System);
}

} // namespace gpudesk
