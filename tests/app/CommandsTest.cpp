#include "core/lab/Person.h"
#include "tests/testlab/TestLab.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>

#include <pty.h>

#include <csignal>

namespace gpudesk {
namespace {

struct Outcome
{
    int status = -1;
    QByteArray output;
    QByteArray errors;

    QJsonValue operator[](const char *key) const { return QJsonDocument::fromJson(output)[key]; }
    /// "3 overlap"
    QString failure() const { return QString("%1 %2").arg(status).arg((*this)["error"]["code"].toString()); }
};

/// The real program, with no display and no terminal.
struct Commands : testing::Test
{
    Commands()
    {
        setLab(R"(timezone = "Europe/Warsaw"
                  roles.student = {default = true, max_days = 3}
                  hosts = [{name = "gpu[1-2]"}, {name = "gpu3", gpus = ["4x A100"]}])");
    }

    void setLab(const QString &toml) const { putFile(data.filePath("lab.toml"), toml.toUtf8()); }

    std::unique_ptr<QProcess> prepare(const QString &commandLine) const
    {
        auto process = std::make_unique<QProcess>();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("QT_QPA_PLATFORM");
        process->setProcessEnvironment(environment);
        process->setWorkingDirectory(data.path());
        process->setProgram(programPath("gpudesk"));
        const QStringList lab = commandLine.contains("--demo") ? QStringList() : QStringList{"--lab", "lab.toml"};
        process->setArguments(lab + QProcess::splitCommand(commandLine)
                              + QStringList{"--data", "state", "--ssh-config", servers.sshConfig()});
        return process;
    }

    static Outcome finish(QProcess &process)
    {
        EXPECT_TRUE(process.waitForFinished(300'000));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    Outcome run(const QString &commandLine) const
    {
        const std::unique_ptr<QProcess> process = prepare(commandLine);
        process->start();
        return finish(*process);
    }

    Outcome json(const QString &commandLine) const { return run(commandLine + " --json"); }

    TestLab servers{3};
    QTemporaryDir data;
};

TEST_F(Commands, StatusReportsEveryHostAndSucceedsThoughSomeAreDown)
{
    QTcpServer silent;
    ASSERT_TRUE(silent.listen(QHostAddress::LocalHost));
    setLab(QString(R"(timeout = "3s"
                      colour = "red"
                      hosts = [{name = "mute", ssh = "127.0.0.1:%1"}, {name = "gpu1"}])")
               .arg(silent.serverPort()));
    const Outcome status = json("status");
    EXPECT_EQ(status.status, 0);
    EXPECT_THAT(status.errors, Says("lab.toml:2: The unknown key"));
    EXPECT_EQ(status["hosts"][0]["state"], "timeout");
    EXPECT_TRUE(status["hosts"][0]["driver"].isNull());

    const QJsonValue host = status["hosts"][1];
    EXPECT_EQ(host["state"], "ok");
    EXPECT_TRUE(host["problem"].isNull());
    EXPECT_THAT(host["gpus"][0].toObject().keys(),
                testing::IsSupersetOf({"index", "name", "uuid", "memory_total_mib", "memory_used_mib",
                                       "utilization_percent", "temperature_c", "power_w", "mig_devices", "processes"}));
    EXPECT_EQ(host["gpus"][0]["processes"][0]["user"], localUserName());
    EXPECT_THAT(run("status gpu1").output, Says("NVIDIA H100 80GB HBM3"));
}

TEST_F(Commands, OfflineAndTheDemoContactNothing)
{
    EXPECT_EQ(json("--offline status")["hosts"][0]["state"], "offline");
    EXPECT_EQ(json("bench --host gpu1 --offline").failure(), "1 offline");
    EXPECT_EQ(json("book gpu1 --gpus 0 --from now --for 1h --offline").failure(), "1 offline");
    const Outcome demo = json("--demo status");
    EXPECT_EQ(demo["hosts"].toArray().size(), 29);
    EXPECT_EQ(demo["demo"], true);
    EXPECT_THAT(demo.errors, Says("simulated"));
    EXPECT_EQ(json("--demo bench --host sanna.kask").failure(), "2 bad-arguments");
    EXPECT_EQ(servers.logged("Connection from"), 0);
}

TEST_F(Commands, AnUnknownKeyIsAskedAboutOnlyInATerminal)
{
    putFile(servers.path("known_hosts"), {});
    EXPECT_EQ(json("status gpu1")["hosts"][0]["state"], "untrusted");

    for (const QByteArray answer : {"no\n", "yes\n"}) {
        int keyboard = -1;
        int terminal = -1;
        ASSERT_EQ(openpty(&keyboard, &terminal, nullptr, nullptr, nullptr), 0);
        const std::unique_ptr<QProcess> process = prepare("status gpu1 --json");
        process->setStandardInputFile(ttyname(terminal));
        process->setStandardErrorFile(ttyname(terminal));
        process->start();
        ASSERT_EQ(write(keyboard, answer.constData(), answer.size()), answer.size());
        EXPECT_EQ(finish(*process)["hosts"][0]["state"], answer == "yes\n" ? "ok" : "untrusted");
        close(terminal);
        close(keyboard);
    }
    EXPECT_EQ(json("status gpu1")["hosts"][0]["state"], "ok");
}

TEST_F(Commands, ABookingIsMadeMovedAndCancelled)
{
    const Outcome booked = json(R"(book gpu1 --gpus 0,1 --from 2097-01-11T10:00 --for 36h --title "a, b")");
    EXPECT_THAT(booked.errors, Says("Only you see"));
    const QJsonValue booking = booked["booking"];
    EXPECT_EQ(booking["user"], localUserName());
    EXPECT_EQ(booking["gpus"], (QJsonArray{0, 1}));
    EXPECT_EQ(booking["end"], "2097-01-12T21:00:00Z");
    EXPECT_EQ(json("bookings")["bookings"], QJsonArray{booking});
    EXPECT_EQ(json("bookings --until 2097-01-11T10:00")["bookings"], QJsonArray());

    const QString id = booking["id"].toString();
    const QJsonValue moved = json("move " + id + " --host gpu3 --from 2097-02-01T00:00Z")["booking"];
    EXPECT_EQ(moved["host"], "gpu3");
    EXPECT_EQ(moved["end"], "2097-02-02T12:00:00Z");
    EXPECT_EQ(moved["title"], "a, b");
    EXPECT_EQ(json("cancel " + id + " --revision 1").failure(), "3 stale");
    EXPECT_EQ(json("release " + id).failure(), "3 past");
    EXPECT_EQ(json("cancel " + id).status, 0);
    EXPECT_EQ(json("bookings")["bookings"], QJsonArray());
}

TEST_F(Commands, ARunningBookingIsReleased)
{
    const QJsonValue booking = json("book gpu3 --gpus 2 --from now --for 1h --user guest")["booking"];
    EXPECT_EQ(booking["user"], "guest");
    EXPECT_EQ(json("book gpu3 --gpus 2-3 --from now --for 1h").failure(), "3 overlap");
    EXPECT_EQ(json("release " + booking["id"].toString()).status, 0);
    EXPECT_EQ(json("book gpu3 --gpus 2-3 --from now --for 1h").status, 0);
}

TEST_F(Commands, OfManyWhoBookOneGpuAtOnceOneGetsIt)
{
    std::vector<std::unique_ptr<QProcess>> rivals;
    for (int i = 0; i < 12; ++i)
        rivals.emplace_back(prepare("book gpu3 --gpus 0 --from now --for 1h --json"))->start();
    QStringList outcomes;
    for (const auto &rival : rivals)
        outcomes << finish(*rival).failure();
    EXPECT_EQ(outcomes.count("0 "), 1);
    EXPECT_EQ(outcomes.count("3 overlap"), 11);
}

TEST_F(Commands, BadInputNamesItsCause)
{
    const QList<std::pair<QString, QString>> cases{
        {"stats", "stats"},
        {"status gpu7", "no host \"gpu7\""},
        {"book gpu3 --gpus 0 --from now", "--for or --until"},
        {"book gpu3 --gpus 0 --from now --for 1h --until now", "excludes"},
        {"book gpu3 --gpus 0 --from soon --for 1h", "\"soon\" is not a time"},
        {"book gpu3 --gpus 0 --from now --for 0h", "must end after it starts"},
        {"book gpu1 --gpus 5 --from now --for 1h", "no GPU 5. It has GPUs 0–1"},
        {"book gpu3 --gpus 0 --from now --for 1h --user=", "--user"},
        {"move 99 --for 1h", "no booking \"99\""},
        {"bench --export chart.gif", ".png, .svg"},
        {"bench --size 0", "not a list of sizes"},
        {"bench matmull", "matmul"},
        {"bench --host gpu1 --gpus 7", "no working GPU 7"},
        {"results nothing", "no run \"nothing\""},
    };
    for (const auto &[commandLine, cause] : cases) {
        const Outcome outcome = json(commandLine);
        EXPECT_EQ(outcome.status, 2) << qPrintable(commandLine);
        EXPECT_THAT(outcome["error"]["message"].toString(), Says(cause));
    }
    setLab("name = ");
    EXPECT_EQ(json("status").failure(), "2 bad-file");
}

TEST_F(Commands, BenchMeasuresOverSshAndExportsWithNoDisplay)
{
    const Outcome bench = json("bench --export a.png --export a.csv scale --host gpu1 --quick --size 4099");
    ASSERT_EQ(bench.status, 0) << bench.errors.constData();
    const QJsonArray results = bench["results"].toArray();
    const QJsonObject last = results.last().toObject();
    EXPECT_THAT(last.keys(),
                testing::IsSupersetOf({"workload", "backend", "variant", "precision", "host", "device", "size",
                                       "verified", "samples", "median_s", "median_with_transfers_s", "rate", "unit",
                                       "speedup", "speedup_with_transfers"}));
    EXPECT_EQ(last["host"], "gpu1");
    EXPECT_EQ(last["verified"], true);
    EXPECT_DOUBLE_EQ(last["speedup"].toDouble(), results[0]["median_s"].toDouble() / last["median_s"].toDouble());
    EXPECT_FALSE(QImage(data.filePath("a.png")).isNull());
    EXPECT_EQ(contentsOf(data.filePath("a.csv")).count('\n'), results.size() + 1);

    EXPECT_EQ(json("results " + bench["run"].toString())["results"], results);
    const bool hasGpu = last["device_kind"] == "gpu";
    EXPECT_EQ(run("results --export a.pdf").output.contains("This is no GPU"), !hasGpu);
    EXPECT_THAT(runTool("pdftotext", {data.filePath("a.pdf"), "-"}), Says("Speedup over the CPU"));
    EXPECT_EQ(json("devices gpu1")["devices"][0]["id"], "cpu");
}

TEST_F(Commands, AnInterruptedBenchReportsWhatItHas)
{
    servers.setNvidiaSmi("gpu1", "sleep 30; true"); // Which is no reason not to run.
    setLab("timeout = \"3s\"\nhosts = [{name = \"gpu1\"}]");
    const std::unique_ptr<QProcess> process = prepare("bench --host gpu1 --backend cpu --json --export a.csv");
    process->start();
    ASSERT_TRUE(eventually([&] { return !QDir(data.filePath("state/runs")).entryList({"*.json"}).isEmpty(); }));
    kill(static_cast<pid_t>(process->processId()), SIGINT);
    const Outcome bench = finish(*process);
    EXPECT_EQ(bench.failure(), "1 cancelled");
    EXPECT_EQ(bench["results"][0]["verified"], true);
    EXPECT_THAT(contentsOf(data.filePath("a.csv")), Says("scale,cpu"));
}

TEST_F(Commands, BenchFailsOnAWrongAnswerAndGivesItNoFigure)
{
    // gpudesk takes the runner that lies beside it, and no real kernel is wrong on demand.
    putFile(data.filePath("bin/gpudesk"), contentsOf(programPath("gpudesk")));
    putFile(data.filePath("bin/gpudesk-runner"), R"(#!/bin/sh
echo '{"protocol": 1, "type": "result", "workload": "scale", "backend": "cpu", "verified": false}')");
    const std::unique_ptr<QProcess> process = prepare("bench --json");
    process->setProgram(data.filePath("bin/gpudesk"));
    process->start();
    const Outcome bench = finish(*process);
    EXPECT_EQ(bench.failure(), "1 wrong-answer");
    EXPECT_TRUE(bench["results"][0]["speedup"].isNull());
}

TEST_F(Commands, WithNoDisplayItShowsTheCommandsOrRendersScreenshots)
{
    const Outcome window = run("");
    EXPECT_EQ(window.status, 1);
    EXPECT_THAT(window.errors, Says("no display"));
    EXPECT_THAT(window.output, AllOf(Says("status"), Says("bench")));

    EXPECT_EQ(run("--screenshot shots").status, 0);
    for (const QString screen : {"hosts", "calendar", "benchmarks", "results"})
        EXPECT_EQ(QImage(data.filePath("shots/" + screen + ".png")).size(), QSize(1366, 768));
}

} // namespace
} // namespace gpudesk
