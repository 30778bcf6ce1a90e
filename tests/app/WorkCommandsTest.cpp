#include "tests/app/CommandsFixture.h"

#include <QDir>
#include <QRegularExpression>
#include <QTcpServer>

namespace gpudesk {
namespace {

struct Work : Commands
{
    QString book(const QString &terms) const
    {
        const Outcome booked = json("book " + terms + (terms.contains("--from") ? "" : " --from now") + " --for 2h");
        EXPECT_EQ(booked.status, 0) << booked.errors.toStdString();
        return booked["booking"]["id"].toString();
    }

    QString uuidOf(const QString &host, int gpu) const
    {
        return json("status " + host)["hosts"][0]["gpus"][gpu]["uuid"].toString();
    }

    /// What the shell prints when `lines` are typed into it.
    QString typeIntoShell(const QString &commandLine, const QByteArray &lines) const
    {
        const std::unique_ptr<QProcess> process = prepare(commandLine);
        process->start();
        process->write(lines);
        process->closeWriteChannel();
        return finish(*process).output;
    }

    /// Their ids without screen's process numbers.
    static QStringList sessionsIn(const Outcome &outcome)
    {
        QStringList ids;
        const QJsonArray sessions = outcome["leaving"]["sessions"].toArray();
        for (const QJsonValue session : sessions)
            ids << session["id"].toString().replace(QRegularExpression(R"(^screen:\d+\.)"), "screen:");
        ids.sort();
        return ids;
    }
};

TEST_F(Work, EnvPrintsTheBookedUuidsInEachShellsSyntax)
{
    servers.setGpus("gpu1", 3);
    book("gpu1 --gpus 1,2");
    const QString uuids = uuidOf("gpu1", 1) + ',' + uuidOf("gpu1", 2);
    ASSERT_THAT(uuids, Says("GPU-00000002"));
    for (const QString shell : {"sh", "tcsh", "fish"}) {
        const QString line = run("env --shell " + shell).output.trimmed();
        EXPECT_EQ(runTool(shell, {"-c", line + "; printenv CUDA_VISIBLE_DEVICES"}).trimmed(), uuids.toUtf8());
    }
    EXPECT_EQ(json("env")["variables"]["CUDA_VISIBLE_DEVICES"], uuids);
}

TEST_F(Work, EnvNeverGuessesBetweenBookingsOrTakesSomebodyElses)
{
    EXPECT_EQ(json("env").failure(), "2 not-found");
    EXPECT_EQ(json("env " + book("gpu1 --gpus 0 --user anna")).failure(), "3 forbidden");
    const QString first = book("gpu1 --gpus 1");
    book("gpu2 --gpus 1");
    EXPECT_EQ(json("env").failure(), "2 bad-arguments");
    EXPECT_EQ(run("env").output, "") << "eval gets nothing";
    EXPECT_EQ(json("env --host gpu1")["booking"]["id"], first);
    run("release --no-checklist " + first);
    EXPECT_EQ(json("env " + first).failure(), "3 past");
}

TEST_F(Work, EnvAsksTheHostForUuidsThatTheLedgerLacks)
{
    servers.setGpus("gpu3", 4);
    book("gpu3 --gpus 2");
    const Outcome blind = json("env --offline --shell sh");
    EXPECT_EQ(blind["line"], "export CUDA_DEVICE_ORDER=PCI_BUS_ID; export CUDA_VISIBLE_DEVICES=2");
    EXPECT_THAT(blind.errors, Says("chosen by number"));
    EXPECT_THAT(run("env").output, Says("GPU-00000002"));
}

struct WorkInShell : Work, testing::WithParamInterface<const char *>
{};

TEST_P(WorkInShell, TheBookingWinsOverALoginThatSetsTheVariableItself)
{
    book("gpu1 --gpus 1");
    const QString uuid = uuidOf("gpu1", 1);
    const QString home = servers.homeOf("gpu1");
    for (const char *file : {"/.profile", "/.zshrc"})
        putFile(home + file, "export CUDA_VISIBLE_DEVICES=0 PROFILE=read\n");
    putFile(home + "/.tcshrc", "setenv PROFILE read\n");
    putFile(home + "/.login", "setenv CUDA_VISIBLE_DEVICES 0\n");
    putFile(home + "/.config/fish/config.fish", "set -gx CUDA_VISIBLE_DEVICES 0; set -gx PROFILE read\n");
    runTool("chmod", {"-R", "a+rwX", home});
    servers.setLoginShell(GetParam());

    const QString said = typeIntoShell("shell", "env printenv CUDA_VISIBLE_DEVICES PROFILE HOME\nexit\n");
    EXPECT_THAT(said, Says("Your booking: gpu1, GPU 1"));
    EXPECT_THAT(said, Says(uuid + "\nread\n" + home + '\n'));
    EXPECT_EQ(QDir(servers.temporaryFolderOf("gpu1")).entryList({"tmp.*"}), QStringList());
}

INSTANTIATE_TEST_SUITE_P(Shells, WorkInShell,
                         testing::Values("/bin/sh", "/bin/bash", "/bin/zsh", "/bin/tcsh", "/usr/bin/fish"));

TEST_F(Work, TheShellGoesThroughTheLabsGateway)
{
    const QString inner = TestLab::innerNameOf("gpu2");
    servers.configureSsh("Host hidden\n  HostName " + inner.toUtf8());
    putFile(servers.path("known_hosts"), "* " + servers.hostKey() + '\n');
    setLab(R"(gateway = "gpu1"
              hosts = [{name = "hidden"}])");
    book("hidden --gpus 1");
    EXPECT_THAT(typeIntoShell("shell", "printenv CUDA_VISIBLE_DEVICES HOME\n"),
                Says(uuidOf("hidden", 1) + '\n' + servers.homeOf("gpu2")));
}

TEST_F(Work, TheShellOnThisComputerNeedsNoSsh)
{
    setLab(QString(R"(hosts = [{name = "local", gpu_tool = "%1"}])").arg(servers.path("gpu1/bin/nvidia-smi")));
    book("local --gpus 1");
    const std::unique_ptr<QProcess> process = prepare("shell");
    process->setEnvironment({"PATH=/usr/bin:/bin", "SHELL=/bin/bash", "HOME=" + data.path()});
    process->start();
    process->write("printenv CUDA_VISIBLE_DEVICES; exit 7\n");
    const Outcome outcome = finish(*process);
    EXPECT_THAT(outcome.output, Says(uuidOf("local", 1)));
    EXPECT_EQ(outcome.status, 7);
    EXPECT_EQ(servers.logged("Accepted"), 0);
}

TEST_F(Work, StatusSeesAnOverrunAndKeepsItsOldValues)
{
    const auto card = [&] { return json("status gpu1")["hosts"][0]["gpus"][0].toObject(); };
    const QString owner = card()["processes"].toArray()[0].toObject()["user"].toString();
    const QString id = book("gpu1 --gpus 0 --from " + formatIso(SystemClock().now() - 1min) + " --user " + owner);
    EXPECT_EQ(card()["unbooked_users"], QJsonArray());
    run("release --no-checklist " + id);
    book("gpu1 --gpus 0 --user anna");
    EXPECT_EQ(card()["detailed_state"], "overrun");
    EXPECT_EQ(card()["state"], "in-use");
    EXPECT_EQ(card()["unbooked_users"], QJsonArray{owner});
}

TEST_F(Work, ReleaseListsWhatIsLeftAndTouchesNothing)
{
    const QString scratch = servers.temporaryFolderOf("gpu1") + "/scratch $(x)";
    servers.runOn("gpu1", QString("mkdir -p %1/run && cd %1 && printf 12345 >run/a && printf 678 >'run/b\nc' && "
                                  "printf 1 >'-lone file'")
                              .arg(shellQuote({scratch})));
    const QString pid =
        servers.runOn("gpu1", "sh -c 'while [ -d ~ ]; do sleep 1; done' >/dev/null 2>&1 & echo $!").trimmed();
    putFile(servers.path("gpu1/report.xml"), TestLab::nvidiaSmiReport(2, pid.toLongLong()));
    if (geteuid() == 0) // Only then do the hosts run as somebody else.
        putFile(scratch + "/run/not mine", "0123456789");
    servers.startSessions("gpu1", "train");
    setLab(QString(R"(scratch = ["%1", "/no/such/folder"]
                      hosts = [{name = "gpu1"}])")
               .arg(scratch));

    const Outcome released = json("release " + book("gpu1 --gpus 0"));
    EXPECT_EQ(released.status, 0);
    EXPECT_THAT(released.errors, Says("You still have GPU processes, terminal sessions, files in scratch on gpu1"));
    const Outcome again = json("leaving gpu1");
    for (const Outcome &outcome : {released, again}) {
        const QJsonValue list = outcome["leaving"];
        EXPECT_EQ(list["problems"], QJsonArray());
        EXPECT_EQ(list["processes"][0]["pid"], pid.toInt());
        EXPECT_EQ(sessionsIn(outcome), (QStringList{"screen:train", "tmux:train"}));
        EXPECT_EQ(list["scratch"].toArray().size(), 1);
        EXPECT_EQ(list["scratch"][0]["files"], 3);
        EXPECT_EQ(list["scratch"][0]["largest"][0],
                  (QJsonObject{{"path", scratch + "/run"}, {"files", 2}, {"bytes", 8}}));
    }
}

TEST_F(Work, OnlyTheSessionsThatAreNamedAreClosed)
{
    servers.startSessions("gpu1", "a b;'ż");
    servers.startSessions("gpu1", "keep");
    EXPECT_EQ(json("leaving gpu1 --close tmux:keep --close tmux:kee").failure(), "2 not-found");
    const Outcome closed = json("leaving gpu1 --close \"tmux:a b;'ż\"");
    EXPECT_EQ(sessionsIn(closed), (QStringList{"screen:a b;'ż", "screen:keep", "tmux:keep"}));
    EXPECT_THAT(run("leaving gpu1 --close-all").output, Says("Nothing of yours is left on gpu1."));
    EXPECT_EQ(servers.runOn("gpu1", "tmux list-sessions 2>/dev/null; screen -ls | grep keep; true"), "");
}

TEST_F(Work, SessionsAreFoundWhereTheLoginKeepsThem)
{
    putFile(servers.homeOf("gpu1") + "/.profile", "export TMUX_TMPDIR=$HOME\n");
    servers.runOn("gpu1", ". ~/.profile; tmux -L other new-session -d -s job 'while [ -d ~ ]; do sleep 1; done'");
    EXPECT_EQ(sessionsIn(json("leaving gpu1")), QStringList("tmux:other/job"));
}

TEST_F(Work, ASearchThatIsCutShortSaysSo)
{
    setLab(QString(R"(scratch = ["%1"]
                      hosts = [{name = "gpu1"}])")
               .arg(servers.homeOf("gpu1")));
    putFile(servers.path("gpu1/bin/find"), "#!/bin/sh\nexec sleep 60\n");
    const Outcome released = json("release " + book("gpu1 --gpus 1"));
    EXPECT_EQ(released.status, 0);
    EXPECT_THAT(released.errors, Says("It is not known"));
    putFile(servers.path("gpu1/bin/find"), "#!/bin/sh\nexit 1\n");
    EXPECT_THAT(run("leaving gpu1").output, Says("could not be searched to its end"));
}

TEST_F(Work, ReleaseSucceedsWhenTheHostIsSilent)
{
    const QString id = book("gpu3 --gpus 0");
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    servers.configureSsh("Host gpu3\n  HostName 127.0.0.1\n  Port " + QByteArray::number(silent.serverPort()));
    const Outcome released = json("release " + id);
    EXPECT_EQ(released.status, 0);
    EXPECT_EQ(released["booking"]["id"], id);
    EXPECT_TRUE(released["leaving"]["sessions"].isNull());
    EXPECT_THAT(released.errors, Says("gpu3 did not answer within"));
    EXPECT_EQ(json("leaving gpu3 --offline").failure(), "1 offline");
}

TEST_F(Work, AnOfflineReleaseSaysNothingOfTheChecklist)
{
    const Outcome released = json("release --offline " + book("gpu3 --gpus 0"));
    EXPECT_EQ(released.status, 0);
    EXPECT_EQ(released.errors, "");
    EXPECT_TRUE(released["leaving"]["sessions"].isNull());
    EXPECT_THAT(released["leaving"]["problems"][0].toString(), Says("--offline"));
}

TEST_F(Work, ReleaseAsksForNoPasswordAndHasNoChecklistForSomebodyElse)
{
    const QString own = book("gpu3 --gpus 0");
    servers.requirePassword("secret");
    const Outcome released = jsonInTerminal("release " + own, "secret\n");
    EXPECT_EQ(released.status, 0);
    EXPECT_TRUE(released["leaving"]["sessions"].isNull());
    EXPECT_TRUE(json("release " + book("gpu3 --gpus 1 --user anna"))["leaving"].isUndefined());
}

} // namespace
} // namespace gpudesk
