#include "core/base/Language.h"
#include "tests/ui/window/WindowFixture.h"

#include <QAction>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>

namespace gpudesk {
namespace {

using WindowLanguage = Window;

TEST_F(WindowLanguage, IsAskedForAndRemembered)
{
    open();
    std::optional<Language> requested;
    QObject::connect(&window(), &MainWindow::languageRequested, &window(),
                     [&](Language picked) { requested = picked; });
    window().findChild<QAction *>("language-en")->trigger();
    EXPECT_FALSE(requested);
    window().findChild<QAction *>("language-pl")->trigger();
    EXPECT_EQ(requested, Language::Polish);
    EXPECT_EQ(workspace->settings().value("language").toString(), "pl");
}

TEST_F(WindowLanguage, InPolishFitsTheScreenAndReachesQtsOwnButtons)
{
    setLanguage(Language::Polish);
    openDemo();
    EXPECT_EQ(find<QPushButton>("calendarTab")->text().trimmed(), "Kalendarz");
    EXPECT_TRUE(window().findChild<QAction *>("language-pl")->isChecked());
    for (const char *screen : {"hostsTab", "calendarTab", "benchmarksTab", "resultsTab", "jobsTab", "adminTab"}) {
        click(screen);
        EXPECT_LE(window().minimumSizeHint().width(), 1366) << screen;
    }

    ASSERT_TRUE(eventually([&] { return cellsOf("usageList").contains("Nieznana osoba"); }));
    const auto *usage = find<QTableView>("usageList");
    EXPECT_TRUE(eventually([&] { return usage->width() >= usage->sizeHint().width(); })) << "No column is cut short.";

    click("showAbout");
    const auto *about = find<QMessageBox>("about");
    EXPECT_THAT(about->informativeText(), Says("przetłumaczył model językowy"));
    EXPECT_EQ(about->button(QMessageBox::Close)->text().remove('&'), "Zamknij");
}

TEST_F(WindowLanguage, DoesNotBringBackHouseRulesThatWereRead)
{
    const QString lab = "notice = 'Be kind.'\ncontact = 'room 527'\n" + usualLab;
    open(lab);
    click("dismissNotice");
    setLanguage(Language::Polish);
    open(lab);
    EXPECT_TRUE(window().findChild<QWidget *>("labNotice")->isHidden());
}

} // namespace
} // namespace gpudesk
