#pragma once

#include "tests/testlab/TestLab.h"
#include "tests/testlab/TestServer.h"

namespace gpudesk {

/// A real sshd on loopback that runs as root, and lets each user of a TestServer in under their own id.
class TestGateway
{
public:
    explicit TestGateway(TestServer &server);
    ~TestGateway();
    Q_DISABLE_COPY_MOVE(TestGateway)

    /// Logs in with that user's key, and runs `gpudesk-server connect`.
    std::unique_ptr<WireLink> linkAs(const QString &user);

private:
    void startSshd();

    TestServer &m_server;
    QProcess m_sshd;
    Lab m_lab;
    HostTrust m_trust;
    LabShells m_shells;
};

} // namespace gpudesk
