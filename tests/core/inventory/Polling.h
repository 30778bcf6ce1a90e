#pragma once

#include "core/inventory/HostPoller.h"
#include "tests/testlab/TestLab.h"

namespace gpudesk {

/// A poller on three hosts behind a real sshd, whose GPU tools the tests write.
struct Polling : testing::Test
{
    /// A second call is a restart of the app.
    HostPoller &poller(const QString &labFile = R"(hosts = [{name = "gpu[1-3]"}])")
    {
        source.reset();
        client.emplace(servers, labFile);
        return source.emplace(client->lab, client->shells, clock, cache.path());
    }

    HostSnapshot ask(const QString &host) { return must((source ? *source : poller()).refresh(host)); }

    void putTool(const QString &host, const QString &name, const QByteArray &script) const
    {
        putFile(servers.path(host + "/bin/" + name), "#!/bin/sh\n" + script + '\n');
    }

    /// What the host's nvidia-smi prints.
    void putReport(const QString &host, const QByteArray &report) const
    {
        putFile(servers.path(host + "/report.xml"), report);
    }

    TestLab servers{3};
    ManualClock clock{testNow};
    QTemporaryDir cache;
    std::optional<TestClient> client;
    std::optional<HostPoller> source;
};

/// Runs each command of another shell behind some words, such as `env NAME=value`.
class PrefixedShell final : public Shell
{
public:
    PrefixedShell(Shell &shell, QStringList prefix) : m_shell(shell), m_prefix(std::move(prefix)) {}

    std::unique_ptr<Process> start(const QStringList &command) override { return m_shell.start(m_prefix + command); }

private:
    Shell &m_shell;
    QStringList m_prefix;
};

inline HostSnapshot probeOnce(Shell &shell, const HostProbe::Query &hung = {})
{
    const Promise<HostSnapshot> answer;
    const HostProbe probe(shell, 1min, {}, hung);
    QObject::connect(&probe, &HostProbe::finished, [&](const HostSnapshot &snapshot) { answer.resolve(snapshot); });
    return must(answer.reply());
}

inline ProbeOutput outputOf(const QByteArray &lines)
{
    ProbeOutput output;
    for (const QByteArray &line : lines.split('\n'))
        output.addLine(line);
    return output;
}

} // namespace gpudesk
