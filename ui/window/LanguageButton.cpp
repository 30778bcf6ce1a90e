#include "ui/window/LanguageButton.h"

#include "core/base/Tr.h"

#include <QMenu>

namespace gpudesk {

LanguageButton::LanguageButton() : Button(' ' + Tr::tr("Language"), "chooseLanguage", "navigation")
{
    setThemeIcon("language");
    // With setMenu(), the style sheet would put the icon out of line with the sidebar's others.
    auto *choices = new QMenu(this);
    connect(this, &Button::clicked, choices, [this, choices] { choices->popup(mapToGlobal(rect().bottomLeft())); });
    const auto offer = [this, choices](Language language, const QString &title) {
        QAction *action = choices->addAction(title);
        action->setObjectName("language-" + codeOf(language));
        action->setCheckable(true);
        action->setChecked(language == chosenLanguage());
        connect(action, &QAction::triggered, this, [this, action, language] {
            // The mark moves with the next window, as the user may yet back out.
            action->setChecked(language == chosenLanguage());
            if (language != chosenLanguage())
                emit languagePicked(language);
        });
    };
    offer(Language::System, Tr::tr("As the system"));
    // Each in its own words, for somebody who cannot read the other.
    offer(Language::English, "English");
    offer(Language::Polish, "Polski (tłumaczenie modelu językowego)");
}

} // namespace gpudesk

#include "moc_LanguageButton.cpp"
