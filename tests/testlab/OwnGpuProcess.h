#pragma once

#include "tests/testlab/TestLab.h"

namespace gpudesk {

/// A real process of the user's on gpu1, which that host reports on the first of its two cards.
class OwnGpuProcess
{
public:
    explicit OwnGpuProcess(const TestLab &servers) : m_client(servers, R"(hosts = [{name = "gpu1"}])")
    {
        QByteArray pid;
        const QObject receiver;
        QObject::connect(m_process.get(), &Process::outputReceived, &receiver,
                         [&pid](const QByteArray &line) { pid = line.trimmed(); });
        EXPECT_TRUE(eventually([&pid] { return !pid.isEmpty(); }));
        putFile(servers.path("gpu1/report.xml"), TestLab::nvidiaSmiReport(2, pid.toLongLong()));
    }

private:
    TestClient m_client;
    const std::unique_ptr<Process> m_process = m_client.shell("gpu1").start({"sh", "-c", "echo $$; read -r line"});
};

} // namespace gpudesk
