#include "core/base/Language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace gpudesk {
namespace {

Language lastChosenLanguage = Language::English;

/// As gettext chooses it.
Language systemLanguage()
{
    QString locale;
    for (const char *name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.isEmpty())
            locale = qEnvironmentVariable(name);
    }
    if (locale == "C" || locale == "POSIX")
        return Language::English;
    const QStringList wishes = qEnvironmentVariable("LANGUAGE").split(':') << locale;
    for (const QString &wish : wishes) {
        if (const std::optional<Language> language = languageNamed(wish); language && language != Language::System)
            return *language;
    }
    return Language::English;
}

/// The system's, unless that would put one of our languages' day names into the other's sentences.
QLocale localeFor(Language language)
{
    const bool systemIsPolish = QLocale::system().language() == QLocale::Polish;
    if (language == Language::Polish)
        return systemIsPolish ? QLocale::system() : QLocale(QLocale::Polish, QLocale::Poland);
    return systemIsPolish ? QLocale(QLocale::English, QLocale::UnitedKingdom) : QLocale::system();
}

} // namespace

QString codeOf(Language language)
{
    if (language == Language::System)
        return "system";
    return language == Language::Polish ? "pl" : "en";
}

std::optional<Language> languageNamed(const QString &code)
{
    static const QRegularExpression regionOrEncoding("[-_.@]");
    const QString wanted = code.trimmed().toLower().section(regionOrEncoding, 0, 0);
    for (const Language language : {Language::System, Language::English, Language::Polish}) {
        if (codeOf(language) == wanted)
            return language;
    }
    return std::nullopt;
}

void setLanguage(Language language)
{
    lastChosenLanguage = language;
    const Language spoken = language == Language::System ? systemLanguage() : language;
    QLocale::setDefault(localeFor(spoken));

    // The translators stay, as another thread may be reading one.
    for (const QString catalogue : {"qtbase_pl", "gpudesk_pl"}) {
        auto *translator = qApp->findChild<QTranslator *>(catalogue, Qt::FindDirectChildrenOnly);
        QCoreApplication::removeTranslator(translator);
        if (spoken != Language::Polish)
            continue;
        if (!translator) {
            translator = new QTranslator(qApp);
            translator->setObjectName(catalogue);
            if (!translator->load(":/translations/" + catalogue))
                qWarning("The translation %s is missing from this build.", qPrintable(catalogue));
        }
        QCoreApplication::installTranslator(translator);
    }
}

Language chosenLanguage()
{
    return lastChosenLanguage;
}

} // namespace gpudesk
