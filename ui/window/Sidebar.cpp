#include "ui/window/Sidebar.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/DraggedGpus.h"
#include "ui/window/About.h"
#include "ui/window/LanguageButton.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace gpudesk {
namespace {

QLayout *makeBrand(const Lab &lab)
{
    const QString unnamed = lab.hasRemoteHosts() ? Tr::tr("GPU lab") : Tr::tr("This computer");
    auto *name = new Label("caption", lab.name.isEmpty() ? unnamed : lab.name, Label::Overflow::Elide);
    QVBoxLayout *brand = makeColumn({new Label("heading", "gpudesk"), name}, 1);
    brand->setContentsMargins(10, 8, 0, 12);
    return brand;
}

/// The blank keeps the text off the icon, which a style sheet cannot do.
Button *makeSidebarButton(const QString &icon, const QString &text, const QString &objectName)
{
    auto *button = new Button(' ' + text, objectName, "navigation");
    button->setThemeIcon(icon);
    return button;
}

void toggleTheme(QSettings &settings)
{
    const bool toDark = !Theme::current().isDark();
    (toDark ? Theme::dark() : Theme::light()).apply();
    settings.setValue("darkTheme", toDark);
}

} // namespace

Sidebar::Sidebar(const Services &services, QStackedWidget &screens, QLayout *loginButtons, QWidget *ownBooking)
{
    setProperty("role", "sidebar");
    setFixedWidth(172);
    setLayout(makeColumn(
        {makeBrand(services.lab), makeNavigation(screens), Stretch(), loginButtons, makeChoices(services), ownBooking},
        4));
    layout()->setContentsMargins(10, 10, 10, 10);
}

QLayout *Sidebar::makeNavigation(QStackedWidget &screens)
{
    auto *group = new QButtonGroup(this);
    QVBoxLayout *column = makeColumn({}, 4);
    for (int index = 0; index < screens.count(); ++index) {
        QWidget *screen = screens.widget(index);
        Button *button = makeSidebarButton(screen->objectName(), screen->windowTitle(), screen->objectName() + "Tab");
        button->setCheckable(true);
        button->setChecked(index == screens.currentIndex());
        button->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
        if (screen->objectName() == "calendar")
            clickWhenGpusPassOver(button);
        connect(button, &Button::clicked, this, [this, screen] { emit screenChosen(screen); });
        connect(screen, &QWidget::windowTitleChanged, button,
                [button](const QString &text) { button->setText(' ' + text); });
        group->addButton(button, index);
        column->addWidget(button);
    }
    connect(&screens, &QStackedWidget::currentChanged, group, [group](int index) {
        if (QAbstractButton *button = group->button(index))
            button->setChecked(true);
    });
    return column;
}

QLayout *Sidebar::makeChoices(const Services &services)
{
    QVBoxLayout *column = makeColumn({}, 4);
    if (!services.isDemo) {
        Button *setup = makeSidebarButton("setup", Tr::tr("Set up the lab"), "setUpLab");
        connect(setup, &Button::clicked, this, &Sidebar::setupRequested);
        column->addWidget(setup);
    }
    if (!services.lab.notice.isEmpty()) {
        Button *notice = makeSidebarButton("notice", Tr::tr("House rules"), "showNotice");
        notice->setShortcut(QKeySequence::HelpContents);
        connect(notice, &Button::clicked, this, &Sidebar::houseRulesRequested);
        column->addWidget(notice);
    }
    Button *theme = makeSidebarButton("theme", Tr::tr("Light or dark"), "toggleTheme");
    connect(theme, &Button::clicked, this, [settings = &services.settings] { toggleTheme(*settings); });
    column->addWidget(theme);
    column->addLayout(makeLanguageAndAbout());
    return column;
}

QLayout *Sidebar::makeLanguageAndAbout()
{
    auto *language = new LanguageButton;
    connect(language, &LanguageButton::languagePicked, this, &Sidebar::languagePicked);
    auto *about = new Button({}, "showAbout", "navigation");
    about->setThemeIcon("about");
    about->setAccessibleName(Tr::tr("About gpudesk"));
    about->setToolTip(about->accessibleName());
    connect(about, &Button::clicked, this, [this] { showAbout(window()); });
    QHBoxLayout *row = makeRow({language, about}, 0);
    row->setStretchFactor(language, 1);
    return row;
}

} // namespace gpudesk

#include "moc_Sidebar.cpp"
