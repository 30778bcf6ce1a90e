#pragma once

#include "tests/testlab/TestLab.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <pty.h>

#include <array>

namespace gpudesk {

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
        // With the event loop running, since the test may itself be the program's server.
        EXPECT_TRUE(eventually([&process] { return process.state() == QProcess::NotRunning; }, 300s));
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

    /// Each command line must be refused as bad input, with a message that names its cause.
    void expectBadInput(const QList<std::pair<QString, QString>> &cases) const
    {
        for (const auto &[commandLine, cause] : cases) {
            const Outcome outcome = json(commandLine);
            EXPECT_EQ(outcome.status, 2) << qPrintable(commandLine);
            EXPECT_THAT(outcome["error"]["message"].toString(), Says(cause));
        }
    }

    /// With a terminal at which `answer` is typed. What it shows is the outcome's `errors`.
    Outcome jsonInTerminal(const QString &commandLine, const QByteArray &answer) const
    {
        int keyboard = -1;
        int terminal = -1;
        EXPECT_EQ(openpty(&keyboard, &terminal, nullptr, nullptr, nullptr), 0);
        const std::unique_ptr<QProcess> process = prepare(commandLine + " --json");
        process->setStandardInputFile(ttyname(terminal));
        process->setStandardErrorFile(ttyname(terminal));
        process->start();
        EXPECT_EQ(write(keyboard, answer.constData(), answer.size()), answer.size());
        Outcome outcome = finish(*process);
        close(terminal);
        std::array<char, 4096> piece{};
        for (ssize_t size = 0; (size = read(keyboard, piece.data(), piece.size())) > 0;)
            outcome.errors.append(piece.data(), size);
        close(keyboard);
        return outcome;
    }

    TestLab servers{3};
    QTemporaryDir data;
};

} // namespace gpudesk
