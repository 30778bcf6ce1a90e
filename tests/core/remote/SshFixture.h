#pragma once

#include "tests/core/remote/Transcript.h"
#include "tests/testlab/TestLab.h"

#include <list>

namespace gpudesk {

inline const QString oneHost = R"(hosts = [{name = "gpu1"}])";

/// Somebody who gives these answers in turn, and none after them.
struct ScriptedUser
{
    ScriptedUser(TestClient &client, QStringList toGive) : answers(std::move(toGive))
    {
        client.shells.credentials().setPrompter([this](const SecretQuestion &question) -> Reply<SecretAnswer> {
            questions << question;
            if (answers.isEmpty())
                return Error{"cancelled", {}};
            return SecretAnswer{answers.takeFirst()};
        });
    }

    QStringList answers;
    QList<SecretQuestion> questions;
};

struct Ssh : testing::Test
{
    static QString logIn(TestClient &client, const QString &host = "gpu1")
    {
        return outcomeOf(Transcript(client.shell(host), {"true"}).exitStatus());
    }

    QString logIn(const QString &labFile = oneHost) const
    {
        TestClient client(servers, labFile);
        return logIn(client);
    }

    /// All at once.
    static QStringList logInToAll(TestClient &client)
    {
        std::list<Transcript> commands;
        for (const QString &host : client.lab.hostNames())
            commands.emplace_back(client.shell(host), QStringList{"true"});
        QStringList outcomes;
        for (const Transcript &command : commands)
            outcomes << outcomeOf(command.exitStatus());
        return outcomes;
    }

    /// The lab file of the hosts des1 to des29, which the client takes for as many machines.
    QString makeRoom() const
    {
        QByteArray aliases;
        for (int i = 1; i <= 29; ++i)
            aliases += QString("Host des%1\nHostKeyAlias des%1\n").arg(i).toUtf8();
        servers.configureSsh(aliases + "Host des*\nHostName 127.0.0.11");
        setKnownHosts("* " + servers.hostKey());
        return R"(hosts = [{name = "des[1-29]"}])";
    }

    /// Signs the key in this file, and makes the hosts take certificates only.
    void certify(const QString &key)
    {
        runTool("ssh-keygen", {"-q", "-t", "ed25519", "-N", "", "-f", servers.path("authority")});
        runTool("ssh-keygen", {"-q", "-s", servers.path("authority"), "-I", "test", "-n", servers.login(),
                               servers.path(key + ".pub")});
        putFile(servers.path("authorities"), contentsOf(servers.path("authority.pub")));
        servers.configureServer("AuthorizedKeysFile none\nTrustedUserCAKeys " + servers.path("authorities").toUtf8());
    }

    QByteArray entryName() const { return "[127.0.0.11]:" + QByteArray::number(servers.port()); }
    void setKnownHosts(const QByteArray &lines) const { putFile(servers.path("known_hosts"), lines + '\n'); }
    QByteArray someOtherKey() const { return contentsOf(servers.path("id.pub")).trimmed(); }

    TestLab servers{3};
};

} // namespace gpudesk
