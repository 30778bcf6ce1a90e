#pragma once

#include "core/base/Language.h"
#include "ui/window/Services.h"

#include <QFrame>

class QStackedWidget;

namespace gpudesk {

/// The way to each screen, and the choices that hold for the whole window.
class Sidebar : public QFrame
{
    Q_OBJECT

public:
    /// A screen's object name is that of its icon, and its window title labels its button.
    Sidebar(const Services &services, QStackedWidget &screens, QLayout *loginButtons, QWidget *ownBooking);

signals:
    void screenChosen(QWidget *screen);
    void setupRequested();
    void houseRulesRequested();
    /// Another than the one in force.
    void languagePicked(gpudesk::Language language);

private:
    QLayout *makeNavigation(QStackedWidget &screens);
    QLayout *makeChoices(const Services &services);
    QLayout *makeLanguageAndAbout();
};

} // namespace gpudesk
