#include "tests/app/CommandsFixture.h"
#include "tests/testlab/TestHive.h"
#include "tests/testlab/TestKeyring.h"

#include <QDirIterator>

namespace gpudesk {
namespace {

/// The user's own SSH reaches neither of the server's hosts.
struct TensorHiveCommands : Commands, testing::WithParamInterface<HiveKind>
{
    void SetUp() override
    {
        if (const std::string absence = TestHive::absence(GetParam()); !absence.empty())
            GTEST_SKIP() << absence;
        setLab(peer.emplace(GetParam()).labFile() + "roles.student = {default = true, max_days = 3}");
    }

    Outcome withPassword(const QString &commandLine) const
    {
        const std::unique_ptr<QProcess> process = prepare(commandLine + " --password-stdin --json");
        process->start();
        process->write(TestHive::password.toUtf8() + "\r\n");
        return finish(*process);
    }

    std::optional<TestHive> peer;
};

INSTANTIATE_TEST_SUITE_P(, TensorHiveCommands, testing::Values(HiveKind::Recorded, HiveKind::Real),
                         testing::PrintToStringParamName());

TEST_P(TensorHiveCommands, WorkFromLoginToLogout)
{
    const TestKeyring keyring;
    EXPECT_EQ(json("bookings").failure(), "1 login-required");
    EXPECT_EQ(json("login member").failure(), "2 bad-arguments");
    EXPECT_EQ(withPassword("login member")["kept"], true);
    EXPECT_EQ(TestKeyring::entries(), 1);
    for (QDirIterator files(data.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        EXPECT_THAT(contentsOf(files.next()), AllOf(Not(Says(TestHive::password)), Not(Says("token"))));

    const Outcome status = json("status a");
    const QJsonValue host = status["hosts"][0];
    EXPECT_EQ(host["relayed_by"], "TensorHive");
    EXPECT_THAT(host["problem"].toString(), Says("refused"));
    EXPECT_EQ(host["gpus"][0]["power_w"], 68.52);
    EXPECT_EQ(host["gpus"][0]["temperature_c"], 71);
    EXPECT_EQ(host["gpus"][0]["processes"][0]["user"], "other");
    EXPECT_EQ(host["gpus"][1]["state"], "free");
    EXPECT_EQ(host["gpus"][1]["processes"], QJsonArray());
    EXPECT_EQ(json("devices a").failure(), "1 unreachable");

    const Outcome booked = json("book a --gpus 0,2 --from 2090-01-09T10:00 --for 4d --title Thesis");
    EXPECT_EQ(booked["booking"]["gpus"], (QJsonArray{0, 2}));
    EXPECT_THAT(booked.errors, Says("TensorHive does not enforce"));
    EXPECT_EQ(json("find --count 3 --for 1h --from 2090-01-09T10:00")["slots"][0]["start"], "2090-01-13T10:00:01Z")
        << "Unlike book, it keeps to the lab's rules, by which touching bookings count as one.";
    EXPECT_EQ(json("move 1 --host b --gpus 1 --for 2h")["booking"]["host"], "b");
    for (const char *lacking :
         {"log", "class a --from now --for 1h", "maintenance a --from now --for 1h", "move 1 --co-holders other"})
        EXPECT_EQ(json(lacking).failure(), "3 unsupported") << lacking;
    EXPECT_EQ(json("cancel 1")["booking"]["cancelled"], true);
    EXPECT_EQ(json("bookings")["bookings"], QJsonArray());

    EXPECT_EQ(json("logout")["logged_out"], true);
    EXPECT_EQ(TestKeyring::entries(), 0);
    EXPECT_EQ(json("bookings").failure(), "1 login-required");
    EXPECT_EQ(json("status a")["hosts"][0]["state"], "unreachable");

    // A remembered password outlasts the server's token.
    EXPECT_EQ(withPassword("login --remember")["user"], "member");
    peer->intercept = [this](const HttpRequest &request) {
        if (request.target.endsWith("/refresh"))
            peer->ask({"DELETE", "/api/user/logout/refresh_token", request.token});
        return TestHive::Fate::Served;
    };
    EXPECT_EQ(json("bookings").status, 0);
    EXPECT_EQ(json("forget")["forgotten"], true);
    EXPECT_EQ(TestKeyring::entries(), 0);
}

TEST_F(Commands, APasswordOnStandardInputHasALimit)
{
    setLab("offline = true\nbookings.tensorhive = 'http://127.0.0.1/'");
    const auto logInWith = [this](const QString &inputFile) {
        const std::unique_ptr<QProcess> process = prepare("login member --password-stdin --json");
        process->setStandardInputFile(inputFile);
        process->start();
        return finish(*process);
    };
    putFile(data.filePath("longest"), QByteArray(1024, 'x') + "\r\n");
    EXPECT_EQ(logInWith(data.filePath("longest")).failure(), "1 offline");
    putFile(data.filePath("too-long"), QByteArray(1025, 'x') + '\n');
    for (const QString &input : {data.filePath("too-long"), QString("/dev/zero")}) {
        const Outcome refused = logInWith(input);
        EXPECT_EQ(refused.failure(), "2 bad-arguments");
        EXPECT_THAT(refused.errors, Says("at most 1024 bytes"));
    }
}

TEST_P(TensorHiveCommands, UndoWhatIsInterruptedAndBenchmarkWithoutALogin)
{
    const TestKeyring keyring;
    setLab(peer->labFile().replace("}]", R"(}, {name = "gpu1"}])"));
    const QString bench = "bench scale --quick --size 4099";
    EXPECT_EQ(json(bench + " --backend cpu --offline").status, 0);
    EXPECT_EQ(json(bench + " --backend cpu --host gpu1").status, 0);
    EXPECT_EQ(json(bench + " --host gpu1").failure(), "1 login-required") << "TensorHive may have that host.";
    EXPECT_EQ(json("find --for 1h").errors.count("not logged in"), 1);
    EXPECT_EQ(withPassword("login member").status, 0);

    for (const int signal : {SIGINT, SIGTERM}) {
        const std::unique_ptr<QProcess> process = prepare("book a --gpus 0-2 --from 2090-01-09T10:00 --for 1h --json");
        peer->intercept = [&](const HttpRequest &request) {
            if (request.body.contains("000000000011")) {
                kill(static_cast<pid_t>(process->processId()), signal);
                process->setReadChannel(QProcess::StandardError);
                while (!process->peek(4096).contains("Stopping") && process->waitForReadyRead()) {
                }
            }
            return TestHive::Fate::Served;
        };
        process->start();
        const Outcome interrupted = finish(*process);
        peer->intercept = [](const HttpRequest &) { return TestHive::Fate::Served; };
        EXPECT_EQ(interrupted.failure(), "1 cancelled");
        EXPECT_THAT(interrupted.errors, Says("interrupted. Nothing has changed."));
        EXPECT_EQ(json("bookings")["bookings"], QJsonArray());
    }

    EXPECT_EQ(json("logout").status, 0);
    EXPECT_EQ(json(bench + " --host gpu1")["results"][0]["verified"], true);
    EXPECT_EQ(json(bench + " --host a").failure(), "1 login-required");
}

TEST_P(TensorHiveCommands, SignUpAndAskEachTimeWhereThereIsNoKeyring)
{
    EXPECT_THAT(run("signup").output, AllOf(Says("authorized_keys"), Says("full shell"), Says("\nssh-rsa ")));
    EXPECT_EQ(withPassword("signup newcomer --email new@example.org").failure(), "3 key-missing");
    peer->admit("newcomer");
    const Outcome made = withPassword("signup newcomer --email new@example.org");
    EXPECT_EQ(std::pair(made.status, made["kept"]), std::pair(0, QJsonValue(false)));
    EXPECT_THAT(made.errors, Says("permits you no GPU yet"));

    EXPECT_EQ(withPassword("login student").failure(), "1 keyring");
    const Outcome asked = jsonInTerminal("status b", TestHive::password.toUtf8() + '\n');
    EXPECT_EQ(asked.errors.count("TensorHive password of student:"), 1);
    EXPECT_EQ(asked["hosts"][0]["gpus"][0]["state"], "unknown") << "The server hides what they may not book.";
    EXPECT_EQ(asked["hosts"][0]["gpus"][1]["state"], "free");
}

} // namespace
} // namespace gpudesk
