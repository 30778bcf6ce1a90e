#include "tests/core/remote/Transcript.h"
#include "tests/testlab/TestLab.h"

#include <QRandomGenerator>
#include <QUuid>

namespace gpudesk {
namespace {

/// What every Shell promises. The parameter is a host of the lab below.
struct ShellContract : testing::TestWithParam<const char *>
{
    TestLab servers;
    TestClient client{
        servers, R"(hosts = [{name = "local"}, {name = "gpu1"}, {name = "prepared", ssh = "gpu1", setup = "true"}])"};
    Shell &shell = client.shell(GetParam());
};

INSTANTIATE_TEST_SUITE_P(, ShellContract, testing::Values("local", "gpu1", "prepared"), [](const auto &test) {
    return test.index == 0 ? "Local" : test.index == 1 ? "Ssh" : "AfterSetup";
});

const QStringList awkwardWords{"a b", "it's", "$(echo x)", "`id`", "*", "", "-n", "\"", "\\", "żółć", "a;b"};

TEST_P(ShellContract, KeepsOutputErrorsAndStatusApart)
{
    const Transcript run(shell, {"sh", "-c", "echo out; echo err >&2; exit 3"});
    EXPECT_FALSE(run.started);
    EXPECT_EQ(must(run.exitStatus()), 3);
    EXPECT_TRUE(run.started);
    EXPECT_EQ(run.output, "out\n");
    EXPECT_EQ(run.errors, "err\n");
}

TEST_P(ShellContract, PassesArgumentsAsTheyAre)
{
    const Transcript run(shell, QStringList{"printf", "%s\\n"} + awkwardWords);
    EXPECT_EQ(must(run.exitStatus()), 0);
    EXPECT_EQ(QString::fromUtf8(run.output), awkwardWords.join('\n') + '\n');
}

TEST_P(ShellContract, StreamsMoreThanAnyBufferHoldsBothWays)
{
    QByteArray data(12 << 20, Qt::Uninitialized);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(data.data()), data.size() / 4);
    const Transcript run(shell, {"cat"});
    run.process->write(data);
    run.process->closeInput();
    EXPECT_EQ(must(run.exitStatus()), 0);
    EXPECT_TRUE(run.output == data);
}

TEST_P(ShellContract, RunsCommandsSideBySide)
{
    const Transcript waiting(shell, {"cat"});
    for (int round = 0; round < 30; ++round) { // More than sshd allows at once, so none may be left open.
        const Transcript one(shell, {"echo", "1"});
        const Transcript other(shell, {"echo", "2"});
        ASSERT_EQ(must(one.exitStatus()) + must(other.exitStatus()), 0);
        ASSERT_EQ(one.output + other.output, "1\n2\n");
    }
    waiting.process->write("still here");
    EXPECT_TRUE(eventually([&] { return waiting.output == "still here"; }));
}

TEST_P(ShellContract, CancelsACommandThatIsDestroyed)
{
    const QString name = QUuid::createUuid().toString(QUuid::Id128);
    Transcript run(shell, {"sh", "-c", "echo up; read -r line", name});
    ASSERT_TRUE(eventually([&] { return run.output == "up\n"; }));
    ASSERT_TRUE(isProcessRunning(name));
    run.process.reset();
    EXPECT_TRUE(eventually([&] { return !isProcessRunning(name); }, 20s));

    for (int i = 0; i < 30; ++i) { // Cancelled before they have started.
        shell.start({"cat"});
        ASSERT_EQ(must(Transcript(shell, {"true"}).exitStatus()), 0);
    }
}

TEST_P(ShellContract, ReportsDeathByASignalAsAnError)
{
    EXPECT_THAT(outcomeOf(linesOf(shell, "kill -KILL 0")), Says("killed:"));
}

TEST_P(ShellContract, RunsAScriptWithItsArgumentsInTheCLocale)
{
    const QByteArrayList lines =
        must(linesOf(shell, R"(printf '%s\n' "$@"; printf %s "$LC_ALL"; exit 4)", awkwardWords));
    EXPECT_EQ(QString::fromUtf8(lines.join('\n')), awkwardWords.join('\n') + "\nC\nexit 4");
}

TEST_P(ShellContract, RefusesEndlessOutput)
{
    EXPECT_THAT(outcomeOf(linesOf(shell, "cat /dev/zero")), Says("limit of 16 MiB"));
    EXPECT_EQ(must(linesOf(shell, "true")), QByteArrayList{"exit 0"});
}

} // namespace
} // namespace gpudesk
