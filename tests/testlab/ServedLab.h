#pragma once

#include "tests/testlab/TestLab.h"
#include "tests/testlab/TestServer.h"

#include <QFile>

namespace gpudesk {

/// A TestServer that reads the hosts of a TestLab, which have been given its key.
class ServedLab : public TestServer
{
public:
    ServedLab(const TestLab &hosts, const QString &labText)
        : TestServer("offline = true\nhosts = [{name = 'none'}]", hosts.sshConfig()), m_hosts(hosts),
          m_usersKey(contentsOf(hosts.path("id.pub")))
    {
        putFile(hosts.path("id.pub"), m_usersKey + "restrict " + contentsOf(dataFolder() + "/id_ed25519.pub"));
        reload(labText);
    }

    /// How often the hosts have let in the user's key, and not the server's.
    qsizetype userLogins() const
    {
        const QByteArray accepted = "ssh2: ED25519 " + HostKey{{}, m_usersKey.split(' ').at(1)}.fingerprint().toUtf8();
        return m_hosts.logged(accepted);
    }

    /// Makes it the server of that host, where the hosts' account is "guest" to it. Returns its address for --server.
    QString installOn(const QString &host)
    {
        putFile(m_hosts.path(host + "/bin/gpudesk-server"), contentsOf(programPath("gpudesk-server")));
        const QByteArray id = contentsOf(m_hosts.path("passwd")).split(':').at(2);
        putFile(path("passwd"), contentsOf(path("passwd")) + "guest:*:" + id + ':' + id + "::/:/bin/sh\n");
        return host + ':' + socket();
    }

private:
    const TestLab &m_hosts;
    QByteArray m_usersKey;
};

} // namespace gpudesk
