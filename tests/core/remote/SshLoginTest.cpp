#include "core/remote/PromptedLogin.h"
#include "tests/core/remote/SshFixture.h"

namespace gpudesk {
namespace {

using testing::Each;
using Kind = SecretQuestion::Kind;

struct SshPassword : Ssh
{
    SshPassword() { servers.requirePassword("żółw 'x' $1"); }

    const QString password = "żółw 'x' $1";
};

TEST_F(SshPassword, IsAskedForOnceFor29Hosts)
{
    TestClient client(servers, makeRoom());
    const ScriptedUser user(client, {password});
    EXPECT_THAT(logInToAll(client), Each(QString("ok")));
    ASSERT_EQ(user.questions.size(), 1);
    EXPECT_EQ(user.questions[0].kind, Kind::Password);
    EXPECT_EQ(servers.logged("Accepted password"), 29);
}

TEST_F(SshPassword, AWrongOneIsTriedOnceFor29Hosts)
{
    TestClient client(servers, makeRoom());
    const ScriptedUser user(client, {"wrong", password});
    EXPECT_THAT(logInToAll(client), Each(Says("login-failed:")));
    EXPECT_EQ(user.questions.size(), 1);
    EXPECT_EQ(servers.logged("Failed password"), 1);

    EXPECT_THAT(logInToAll(client), Each(QString("ok")));
    EXPECT_EQ(user.questions.size(), 2);
}

TEST_F(SshPassword, OneThatHasBeenChangedIsTriedOnceWhenAllReconnect)
{
    TestClient client(servers, makeRoom());
    const ScriptedUser user(client, {password, "new"});
    ASSERT_THAT(logInToAll(client), Each(QString("ok")));
    servers.setPassword("new");
    client.shells.setPersonalAccess({servers.login(), {}}); // Which opens new connections.
    EXPECT_THAT(logInToAll(client), Each(QString("ok")));
    EXPECT_EQ(user.questions.size(), 2);
    EXPECT_EQ(servers.logged("Failed password"), 1);
}

TEST_F(SshPassword, DecliningOnceDeclinesForAll)
{
    TestClient client(servers, makeRoom());
    const ScriptedUser user(client, {});
    EXPECT_THAT(logInToAll(client), Each(Says("It wants a password")));
    EXPECT_EQ(user.questions.size(), 1);
    EXPECT_EQ(servers.logged(" password for"), 0);
    EXPECT_TRUE(client.shells.lastReport("des7")->failure->lackedSecret);
}

TEST_F(SshPassword, IsNotAskedForWithoutATerminalOrInBatchMode)
{
    EXPECT_THAT(logIn(), AllOf(Says("login-failed:"), Says("no terminal")));
    servers.configureSsh("BatchMode yes");
    TestClient client(servers, oneHost);
    const ScriptedUser user(client, {password});
    EXPECT_THAT(logIn(client), Says("BatchMode"));
    EXPECT_TRUE(user.questions.isEmpty());
}

TEST_F(SshPassword, GoesOnlyToHostsWhoseKeyIsTrusted)
{
    setKnownHosts(entryName() + ' ' + servers.hostKey());
    TestClient client(servers, R"(hosts = [{name = "gpu[1-2]"}])");
    const ScriptedUser user(client, {password});
    EXPECT_EQ(logIn(client), "ok");
    EXPECT_THAT(logIn(client, "gpu2"), Says("untrusted:"));
    EXPECT_EQ(servers.logged(" password for"), 1);
}

TEST_F(SshPassword, MayTakeLongerToTypeThanEitherSideWaits)
{
    servers.configureServer("LoginGraceTime 3");
    TestClient client(servers, "timeout = \"2s\"\n" + oneHost);
    const Promise<SecretAnswer> answer;
    int questions = 0;
    client.shells.credentials().setPrompter([&](const SecretQuestion &) { return ++questions, answer.reply(); });
    const Transcript command(client.shell("gpu1"), {"true"});
    ASSERT_TRUE(eventually([&] { return questions > 0; }));
    ASSERT_TRUE(eventually([&] { return !servers.hasConnections(); }));
    answer.resolve(SecretAnswer{password});
    EXPECT_EQ(outcomeOf(command.exitStatus()), "ok");
    EXPECT_EQ(questions, 1);
}

TEST_F(SshPassword, AnOpenQuestionDoesNotHoldUpQuitting)
{
    const Promise<SecretAnswer> never;
    bool asked = false;
    {
        TestClient client(servers, oneHost);
        client.shells.credentials().setPrompter([&](const SecretQuestion &) { return asked = true, never.reply(); });
        const Transcript command(client.shell("gpu1"), {"true"});
        ASSERT_TRUE(eventually([&] { return asked; }));
    }
    EXPECT_TRUE(eventually([&] { return !servers.hasConnections(); }, 20s));
}

using SshSecondFactor = Ssh;

TEST_F(SshSecondFactor, AfterAPasswordIsAskedForEachLoginAndNeverReplayed)
{
    servers.requireConversation({"password", "message", "code"}, "secret", "keyboard-interactive");
    TestClient client(servers, R"(hosts = [{name = "gpu[1-2]"}])");
    const ScriptedUser user(client, QStringList{"secret"} + TestLab::oathCodes);
    EXPECT_EQ(logIn(client), "ok");
    EXPECT_EQ(logIn(client), "ok"); // The connection is kept.
    ASSERT_EQ(user.questions.size(), 2);
    const SecretQuestion &code = user.questions[1];
    EXPECT_EQ(code.kind, Kind::Challenge);
    EXPECT_THAT(code.explanation + code.prompt, AllOf(Says("Open the app"), Says("One-time password (OATH)")));

    EXPECT_EQ(logIn(client, "gpu2"), "ok");
    ASSERT_EQ(user.questions.size(), 3);
    EXPECT_EQ(user.questions[2].kind, Kind::Challenge);
}

TEST_F(SshSecondFactor, AfterAKeyIsAPartialSuccessWithAnEmptyLastRound)
{
    servers.requireConversation({"code"}, {}, "publickey,keyboard-interactive");
    TestClient client(servers, oneHost);
    const ScriptedUser user(client, {"000000", TestLab::oathCodes[0]});
    EXPECT_THAT(logIn(client), AllOf(Says("login-failed:"), Says("One-time password")));
    EXPECT_EQ(user.questions.size(), 1);
    EXPECT_EQ(logIn(client), "ok");
    EXPECT_EQ(servers.logged("Partial publickey"), 2);
    EXPECT_EQ(servers.logged("Postponed keyboard-interactive/pam"), 1); // The round without prompts.
}

TEST_F(SshSecondFactor, AWrongPasswordIsNotSentAgainByAnotherMethod)
{
    servers.requirePassword("secret");
    servers.requireConversation({"password"}, "secret", "any");
    TestClient client(servers, R"(hosts = [{name = "gpu[1-3]"}])");
    const ScriptedUser user(client, {"wrong", "wrong"});
    EXPECT_THAT(logInToAll(client), Each(Says("login-failed:")));
    EXPECT_EQ(servers.logged("Failed keyboard-interactive"), 1);
    EXPECT_EQ(servers.logged("Failed password"), 0);
}

TEST(PasswordPrompt, IsToldFromCodesAndNewPasswords)
{
    for (const char *prompt : {"Password: ", "anna@gpu1's password:", "Password for anna@LAB:", "LDAP Password:"})
        EXPECT_TRUE(isPasswordPrompt(prompt)) << prompt;
    for (const char *prompt : {"One-time password (OATH) for `anna':", "Verification code:", "New password:",
                               "Password & verification code:", "OTP Password:"})
        EXPECT_FALSE(isPasswordPrompt(prompt)) << prompt;
}

struct SshKeyFile : Ssh
{
    void encryptKey() const
    {
        runTool("ssh-keygen", {"-q", "-p", "-a", "1", "-P", "", "-N", "a phrase", "-f", servers.path("id")});
    }
};

TEST_F(SshKeyFile, ThatIsEncryptedIsUnlockedOnceForAllHosts)
{
    encryptKey();
    TestClient client(servers, R"(hosts = [{name = "gpu[1-3]"}])");
    const ScriptedUser user(client, {"a typo", "a phrase"});
    EXPECT_THAT(logInToAll(client), Each(QString("ok")));
    ASSERT_EQ(user.questions.size(), 2);
    EXPECT_EQ(user.questions[1].kind, Kind::Passphrase);
}

TEST_F(SshKeyFile, ThatTheHostWouldNotTakeStaysLocked)
{
    encryptKey();
    servers.configureServer("AuthorizedKeysFile none");
    TestClient client(servers, oneHost);
    const ScriptedUser user(client, {"a phrase"});
    EXPECT_THAT(logIn(client), Says("ssh-copy-id"));
    EXPECT_TRUE(user.questions.isEmpty());
}

TEST_F(SshKeyFile, IsOfferedWithItsCertificate)
{
    certify("id");
    EXPECT_EQ(logIn(), "ok");
    QFile::rename(servers.path("id-cert.pub"), servers.path("elsewhere"));
    EXPECT_THAT(logIn(), Says("login-failed:"));

    servers.configureSsh("CertificateFile " + servers.path("elsewhere").toUtf8());
    encryptKey();
    TestClient client(servers, oneHost);
    const ScriptedUser user(client, {"a phrase"});
    EXPECT_EQ(logIn(client), "ok");
}

} // namespace
} // namespace gpudesk
