#include "tests/ui/window/WindowFixture.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTest>

namespace gpudesk {
namespace {

struct Access : Window
{
    /// Opens the window with keys, which the fixture waits for, and then has all hosts connect anew.
    void reconnectAfter(const std::function<void()> &changeServer)
    {
        open();
        changeServer();
        workspace->shells().setPersonalAccess({servers.login(), {}});
        for (const QString &host : workspace->lab().hostNames())
            workspace->hosts().refresh(host);
    }

    void answer(const QString &text)
    {
        const QPointer<QLineEdit> field = find<QLineEdit>("secret");
        EXPECT_EQ(field->echoMode(), QLineEdit::Password);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
        ASSERT_TRUE(eventually([&] { return field.isNull(); }));
    }

    bool comesToBe(const QString &host, HostState state)
    {
        return eventually([&] { return workspace->hosts().snapshot(host).state == state; });
    }
};

TEST_F(Access, TheUnknownKeysOfARoomAreReviewedInOneDialog)
{
    putFile(servers.path("known_hosts"), {});
    open();
    ASSERT_TRUE(comesToSay("keysBanner", "3 machines"));
    click("reviewKeys");
    EXPECT_EQ(textOf("keyReview").count(HostKey{{}, servers.hostKey().split(' ').at(1)}.fingerprint()), 3);
    find("unknownKeys")->findChildren<QCheckBox *>().at(1)->click();
    click("trustKeys");
    EXPECT_TRUE(comesToBe("gpu1", HostState::Ok));
    EXPECT_TRUE(comesToBe("gpu3", HostState::Ok));
    EXPECT_TRUE(comesToSay("keysBanner", "1 machine "));
    EXPECT_EQ(workspace->hosts().snapshot("gpu2").state, HostState::Untrusted);
}

TEST_F(Access, AJumpHostsKeyIsAskedAboutOnceForAllBehindIt)
{
    servers.configureSsh("Host gpu1 gpu2\nProxyJump door\nHost door\nHostName 127.0.0.13\nHostKeyAlias door");
    open();
    click("reviewKey");
    EXPECT_THAT(textOf("confirmation"), Says("Is this the key of door?"));
    click("confirm");
    EXPECT_TRUE(comesToBe("gpu1", HostState::Ok));
    EXPECT_TRUE(comesToBe("gpu2", HostState::Ok));
}

TEST_F(Access, AWrongPasswordIsTriedOnceAndOneClickAsksAgainForAll)
{
    reconnectAfter([this] { servers.requirePassword("secret"); });
    answer("wrong");
    ASSERT_TRUE(comesToSay("loginsBanner", "2 hosts"));
    click("logInAgain");
    click("rememberSecret");
    answer("secret");
    for (const char *host : {"gpu1", "gpu2", "gpu3"})
        EXPECT_TRUE(comesToBe(host, HostState::Ok));
    EXPECT_EQ(servers.logged("Failed password"), 1);
    EXPECT_TRUE(comesToSay("accessNotices", "kept in memory")) << "Tests have no keyring.";
}

TEST_F(Access, ASecondFactorsPromptIsShownAsSentAndCannotBeRemembered)
{
    reconnectAfter([this] { servers.requireConversation({"message", "code"}, {}, "publickey,keyboard-interactive"); });
    EXPECT_THAT(textOf("secretDialog"), AllOf(Says("<b>phone</b>"), Says("One-time password")));
    EXPECT_FALSE(window().findChild<QCheckBox *>("rememberSecret")->isVisible());
    answer(TestLab::oathCodes[0]);
    click("declineSecret");
    EXPECT_TRUE(comesToSay("loginsBanner", "2 hosts"));
    EXPECT_EQ(servers.logged("Accepted keyboard-interactive"), 1);
}

} // namespace
} // namespace gpudesk
