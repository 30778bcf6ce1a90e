#include "tests/app/CommandsFixture.h"
#include "tests/testlab/TestKeyring.h"

#include <QDirIterator>

#include <fcntl.h>

#include <csignal>

namespace gpudesk {
namespace {

const QByteArray labPassword = "tortoise-9-lamp";
const QStringList allOk(3, "ok");

QStringList statesIn(const Outcome &outcome)
{
    QStringList states;
    const QJsonArray hosts = outcome["hosts"].toArray();
    for (const QJsonValue host : hosts)
        states << host["state"].toString();
    return states;
}

struct Login : Commands
{
    Login() { servers.requirePassword(labPassword); }

    /// Types only once the prompt is there, as a person does: earlier, the terminal would echo it.
    Outcome typeAtPrompt(const QString &commandLine, const QByteArray &keys) const
    {
        int keyboard = -1;
        int terminal = -1;
        EXPECT_EQ(openpty(&keyboard, &terminal, nullptr, nullptr, nullptr), 0);
        fcntl(keyboard, F_SETFL, O_NONBLOCK);
        QByteArray shown;
        const auto look = [&] {
            std::array<char, 4096> piece{};
            shown.append(piece.data(), std::max<ssize_t>(read(keyboard, piece.data(), piece.size()), 0));
            return shown.contains("Password:");
        };
        const std::unique_ptr<QProcess> process = prepare(commandLine + " --json");
        process->setStandardInputFile(ttyname(terminal));
        process->setStandardErrorFile(ttyname(terminal));
        process->start();
        EXPECT_TRUE(eventually(look));
        EXPECT_EQ(write(keyboard, keys.constData(), keys.size()), keys.size());
        EXPECT_TRUE(process->waitForFinished(300'000));
        look();

        termios modes{};
        tcgetattr(terminal, &modes);
        EXPECT_EQ(modes.c_lflag & (ECHO | ISIG), ECHO | ISIG) << "The terminal is left as it was.";
        close(terminal);
        close(keyboard);
        return {process->exitCode(), process->readAllStandardOutput(), shown};
    }

    static void expectNoFileToHoldThePassword(const QString &folder)
    {
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
            EXPECT_FALSE(contentsOf(files.next()).contains(labPassword)) << files.filePath().toStdString();
    }
};

TEST_F(Login, AsksOnceInATerminalWithoutEchoAndNeverWithoutOne)
{
    EXPECT_EQ(statesIn(json("status")), QStringList(3, "login-failed"));
    const Outcome status = typeAtPrompt("status", labPassword + '\n');
    EXPECT_EQ(statesIn(status), allOk);
    EXPECT_EQ(status.errors.count("Password:"), 1);
    EXPECT_THAT(status.errors + status.output, AllOf(Not(Says(labPassword)), Not(Says("keyring"))));
}

TEST_F(Login, TriesAWrongPasswordOnceAndAnEmptyOneNever)
{
    for (const QByteArray keys : {"wrong\n", "\n", "\x04"})
        EXPECT_EQ(statesIn(typeAtPrompt("status", keys)), QStringList(3, "login-failed"));
    EXPECT_EQ(servers.logged(" password for"), 1);
}

TEST_F(Login, CanBeInterruptedAtThePrompt)
{
    EXPECT_EQ(typeAtPrompt("status", "half\x03").status, SIGINT);
    EXPECT_EQ(servers.logged(" password for"), 0);
}

TEST_F(Login, AsksOneQuestionForAJumpHostsKeyAndOneForTheRoomBehindIt)
{
    putFile(servers.path("known_hosts"), {});
    servers.configureSsh("Host gpu*\nProxyJump door\nHost door\nHostName 127.0.0.13\nHostKeyAlias door");
    const Outcome status = jsonInTerminal("status", "yes\n" + labPassword + "\nyes\n");
    EXPECT_EQ(statesIn(status), allOk);
    EXPECT_EQ(status.errors.count("(yes/no)"), 2);
    EXPECT_THAT(status.errors, AllOf(Says("Is this the key of door?"), Says("gpu3 ([127.0.0.13]")));
}

TEST_F(Login, RemembersAPasswordInTheKeyringOnlyWhenAskedAndForgetsIt)
{
    const TestKeyring keyring;
    typeAtPrompt("status", labPassword + '\n');
    EXPECT_EQ(TestKeyring::entries(), 0);

    EXPECT_EQ(statesIn(typeAtPrompt("status --remember", labPassword + '\n')), allOk);
    EXPECT_EQ(TestKeyring::entries(), 1);
    EXPECT_EQ(statesIn(json("status")), allOk);
    expectNoFileToHoldThePassword(data.path());
    expectNoFileToHoldThePassword(keyring.home());

    EXPECT_EQ(json("forget")["forgotten"], true);
    EXPECT_EQ(TestKeyring::entries(), 0);
    EXPECT_EQ(statesIn(json("status")), QStringList(3, "login-failed"));
}

TEST_F(Login, DropsARememberedPasswordThatIsRefused)
{
    const TestKeyring keyring;
    ASSERT_EQ(statesIn(typeAtPrompt("status --remember", labPassword + '\n')), allOk);
    servers.setPassword("changed");
    for (int run = 0; run < 2; ++run)
        EXPECT_EQ(statesIn(json("status")), QStringList(3, "login-failed"));
    EXPECT_EQ(servers.logged("Failed password"), 1);
    EXPECT_EQ(TestKeyring::entries(), 0);
}

TEST_F(Login, GoesOnWithALockedKeyringAndSaysSoOnce)
{
    TestKeyring keyring;
    ASSERT_EQ(statesIn(typeAtPrompt("status --remember", labPassword + '\n')), allOk);
    keyring.lock();
    const Outcome status = typeAtPrompt("status --remember", labPassword + '\n');
    EXPECT_EQ(statesIn(status), allOk);
    EXPECT_EQ(status.errors.count("kept in memory"), 1);
    EXPECT_EQ(json("forget").failure(), "1 keyring");
}

TEST_F(Login, GoesOnWithNoKeyringSaysSoOnceAndStoresNothing)
{
    const Outcome status = typeAtPrompt("status --remember", labPassword + '\n');
    EXPECT_EQ(statesIn(status), allOk);
    EXPECT_EQ(status.errors.count("kept in memory"), 1);
    expectNoFileToHoldThePassword(data.path());
    expectNoFileToHoldThePassword(qEnvironmentVariable("XDG_CONFIG_HOME"));
}

} // namespace
} // namespace gpudesk
