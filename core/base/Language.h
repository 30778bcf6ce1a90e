#pragma once

#include <QString>

#include <optional>

namespace gpudesk {

/// `System` is the first of the others that the user's locale asks for, or else English.
enum class Language { System, English, Polish };

/// "system", "en" or "pl", as typed and stored.
QString codeOf(Language language);
/// Also reads locale names, such as pl_PL.UTF-8.
std::optional<Language> languageNamed(const QString &code);

/// Sets the language of messages, Qt's own included, and with it the form of dates and numbers. It needs
/// installTranslations() first, and does not reach text that has been made already.
void setLanguage(Language language);
/// What setLanguage() was last given.
Language chosenLanguage();

} // namespace gpudesk
