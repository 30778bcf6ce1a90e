#include "tests/ui/window/WindowFixture.h"

#include <QListWidget>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTest>

namespace gpudesk {
namespace {

TEST_F(Window, LeadsANewcomerToTheirHosts)
{
    openWithoutLabFile();
    const QSignalSpy reopening(&window(), &MainWindow::reopeningRequested);
    click("startSetup");
    QTest::keyClicks(find("ownHosts"), "gpu[2-1]");
    click("save");
    EXPECT_TRUE(comesToSay("setupProblem", "Cannot expand"));

    QTest::keyClick(find("ownHosts"), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(find("ownHosts"), "gpu[1-2]");
    find<QListWidget>("sshAliases")->findItems("gpu3", Qt::MatchExactly).at(0)->setCheckState(Qt::Checked);
    click("save");
    ASSERT_EQ(reopening.size(), 1);

    openWithoutLabFile();
    EXPECT_EQ(workspace->lab().hostNames(), (QStringList{"local", "gpu1", "gpu2", "gpu3"}));
    EXPECT_EQ(workspace->hosts().snapshot("gpu3").state, HostState::Ok);
    EXPECT_FALSE(window().findChild<QWidget *>("welcome")->isVisible());
}

TEST_F(Window, TheDemoReadsTheUsersSettingsAndLeavesThemAlone)
{
    const QByteArray settings = "[General]\ndarkTheme=true\n";
    putFile(data.filePath("settings.ini"), settings);
    openDemo();
    click("toggleTheme");
    EXPECT_FALSE(workspace->settings().value("darkTheme", true).toBool());
    workspace->settings().sync();
    EXPECT_EQ(contentsOf(data.filePath("settings.ini")), settings);
}

TEST_F(Window, ChecksAHostStepByStep)
{
    servers.setNvidiaSmi("gpu2", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18");
    open();
    selectHost("gpu2");
    click("checkHost");
    EXPECT_TRUE(comesToSay("checkSummary", "gpu2 fails at the step \"Driver\""));
    servers.setGpus("gpu2", 1);
    click("checkAgain");
    EXPECT_TRUE(comesToSay("checkSummary", "Every step has passed."));
}

TEST_F(Window, QueriesAHostsDevicesOnlyWhenLookedAt)
{
    open();
    selectHost("gpu1");
    EXPECT_FALSE(QFile::exists(servers.homeOf("gpu1") + "/.cache/gpudesk"));
    auto *tabs = find<QTabWidget>();
    tabs->setCurrentIndex(tabs->count() - 1);
    EXPECT_TRUE(eventually([&] { return cellsOf("deviceQuery").contains("Double precision|yes"); }));
}

} // namespace
} // namespace gpudesk
