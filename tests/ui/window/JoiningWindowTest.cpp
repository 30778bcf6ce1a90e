#include "core/base/Language.h"
#include "tests/testlab/ServedLab.h"
#include "tests/ui/window/WindowFixture.h"

#include <QPlainTextEdit>
#include <QTest>

namespace gpudesk {
namespace {

struct JoiningWindow : Window
{
    /// Waits until the window is ready to give way, and replaces it as main() does.
    void followLabFile()
    {
        ASSERT_TRUE(eventually([&] { return wantsReopening(); }));
        reopen();
    }

    ServedLab server{servers, "hosts = [{name = 'gpu[1-2]', environments.e.setup = 'echo <b>'}]"};
};

TEST_F(JoiningWindow, LeadsFromTheFirstContactToApprovalAndKeepsItsPlaceThroughAReload)
{
    servers.configureSsh("Host gpu3\nHostKeyAlias door");
    openOnServer(server.installOn("gpu3"));
    click("reviewServerKey");
    click("confirm");
    followLabFile();
    EXPECT_TRUE(eventually([&] { return workspace->hosts().snapshot("gpu2").state == HostState::Ok; }));

    selectHost("gpu2");
    click("reviewLabFile");
    EXPECT_THAT(find<QPlainTextEdit>("labChanges")->toPlainText(), AllOf(Says("gpu1, gpu2"), Says("echo <b>")));
    click("approveLabFile");
    followLabFile();
    EXPECT_FALSE(window().findChild<QWidget *>("approvalBanner")->isVisible());
    EXPECT_TRUE(comesToSay("hostName", "gpu2"));

    click("calendarTab");
    click("setUpLab");
    server.reload("hosts = [{name = 'gpu[1-3]', environments.e.setup = 'echo <b>'}]");
    EXPECT_TRUE(comesToSay("reloadBanner", "has changed"));
    click("close");
    followLabFile();
    EXPECT_EQ(workspace->lab().hostNames().size(), 3);
    EXPECT_TRUE(find("calendar")->isVisible());
    EXPECT_TRUE(comesToSay("approvalBanner", "not approved"));
    EXPECT_EQ(server.userLogins(), 1) << "One connection to the server, and none to a host.";
}

TEST_F(JoiningWindow, SaysOnceWhyTheServerIsAwayAndShowsNoEmptyRecords)
{
    openOnServer(server.address());
    followLabFile();
    click("adminTab");
    find("ongoingIncidents");

    server.stop();
    EXPECT_TRUE(comesToSay("watchAbsence", "kept at the server"));
    EXPECT_FALSE(find("exportAdminCsv")->isEnabled());
    EXPECT_TRUE(comesToSay("serverBanner", "Cannot reach"));
    click("hostsTab");
    EXPECT_TRUE(comesToSay("hostProblem", "no current reading"));
    for (const QString screen : {"hosts", "calendar", "admin"}) {
        click(screen + "Tab");
        EXPECT_THAT(textOf(screen), Not(Says("Cannot reach")));
    }

    server.start();
    find("ongoingIncidents");
}

TEST_F(JoiningWindow, SaysInTheUsersLanguageThatNoServerRunsThere)
{
    setLanguage(Language::Polish);
    const QString address = server.installOn("gpu3");
    server.stop();
    openOnServer(address);
    EXPECT_TRUE(comesToSay("serverBanner", "gpudesk-server nie działa"));
}

} // namespace
} // namespace gpudesk
