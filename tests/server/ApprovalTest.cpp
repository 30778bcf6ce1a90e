#include "core/client/JoinedServer.h"
#include "tests/testlab/Testing.h"

#include <QTemporaryDir>

namespace gpudesk {
namespace {

/// Two hosts, with `keys` added to the first and `top` to the file.
LabTerms termsWith(const QString &keys, const QString &top = {})
{
    return LabTerms::of(labFrom(top + "\n[[hosts]]\nname = 'a'\n" + keys + "\n[[hosts]]\nname = 'b'"));
}

TEST(Approvals, AreNeededAgainForAHostWhoseWayOrCommandsChange)
{
    for (const QString key : {"ssh = 'elsewhere'", "ssh = 'a:2222'", "host_key = 'ssh-ed25519 AAAAC3'", "modules = 'm'",
                              "setup = 'x'", "environments.e.setup = 'x'", "environments.e.modules = 'm'",
                              "gpu_tool = '/tmp/x'", "scheduler = 'slurm'", "storage = {'/x' = '1 TB'}"}) {
        const Approval approval(termsWith(key), termsWith({}));
        EXPECT_EQ(approval.unapprovedHosts(), QStringList{"a"}) << key.toStdString();
        EXPECT_NE(approval.digest(), Approval(termsWith({}), {}).digest());
    }
    EXPECT_TRUE(Approval(termsWith("setup = ['x', 'y']"), termsWith("setup = ['y', 'x']")).isPending());
    const QString cluster = "scheduler = 'slurm'\n";
    EXPECT_TRUE(Approval(termsWith(cluster + "submit = ['--prolog=x']"), termsWith(cluster)).isPending());
    for (const QString top : {"gateway = 'door'", "scratch = ['/x']"})
        EXPECT_EQ(Approval(termsWith({}, top), termsWith({})).unapprovedHosts(), (QStringList{"a", "b"}));
}

TEST(Approvals, OutlastNewRulesAndHostsThatLeave)
{
    EXPECT_FALSE(Approval(termsWith("booking = 'required'\nnote = 'n'", "notice = 'Hi'"), termsWith({})).isPending());
    EXPECT_FALSE(Approval(LabTerms::of(labFrom("hosts = [{name = 'b'}]")), termsWith({})).isPending());
    EXPECT_EQ(LabTerms::fromJson(termsWith("setup = 'x'", "scratch = '/x'").toJson()),
              termsWith("setup = 'x'", "scratch = '/x'"));
}

TEST(Approvals, ShowWhatChangedAndHideNoCharacter)
{
    const Lab lab = labFrom(R"(hosts = [{name = "a", setup = ["kept", "ls\r\u001b[2K\u202e\nrm"]},
                                        {name = "b"}, {name = "des[1-2]", modules = "cuda"}])");
    EXPECT_EQ(Approval(LabTerms::of(lab), termsWith("setup = ['kept', 'old']")).changes(),
              "New: des1, des2\n"
              "  + modules = \"cuda\"\n\n"
              "Changed: a\n"
              "  - setup = \"old\"\n"
              "    setup = \"kept\"\n"
              "  + setup = \"ls\\u000d\\u001b[2K\\u202e\\nrm\"");
}

/// A desktop that has the lab file of the server on `door` from last time.
struct RememberedLab
{
    explicit RememberedLab(const QString &text, const QString &address = "door")
    {
        const ServerAddress parsed = must(ServerAddress::parse(address));
        must(ServerMemory(data.path(), parsed).keepLabText(text));
        server.emplace(ServerWay{parsed, {}, {}, data.path(), "none"});
    }

    /// Contacts nothing.
    Result<SshRoute> routeTo(const LabHost &host)
    {
        LabShells shells(*server->lab(), trust, "none");
        shells.setServedHosts(server->servedHosts());
        const Result<Shell *> shell = shells.shellFor(host);
        return shell ? shells.routeTo(host) : shell.error();
    }

    LabHost host(const QString &name) const { return must(server->lab()->requireHost(name)); }

    QTemporaryDir data;
    HostTrust trust{data.filePath("known_hosts")};
    std::optional<JoinedServer> server;
};

TEST(Approvals, AloneGiveAShellEvenOnThisComputer)
{
    RememberedLab lab("hosts = [{name = 'local', setup = 'x'}, {name = 'a'}]", "unix:/nowhere");
    ASSERT_TRUE(lab.host("local").isThisComputer());
    for (const QString name : {"local", "a"})
        EXPECT_THAT(outcomeOf(lab.routeTo(lab.host(name))), Says("gpudesk approve"));
    must(lab.server->approve(lab.server->approval()));
    for (const QString name : {"local", "a"})
        EXPECT_EQ(outcomeOf(lab.routeTo(lab.host(name))), "ok");
}

TEST(Approvals, AloneLeadTheUsersOwnHostsThroughTheLabFilesGateway)
{
    RememberedLab lab("gateway = 'other'\nhosts = [{name = 'other', ssh = 'far'}]");
    LabHost own;
    own.name = "mine";
    EXPECT_EQ(must(lab.routeTo(own)).gateway.value().host, "door");
    must(lab.server->approve(lab.server->approval()));
    EXPECT_EQ(must(lab.routeTo(own)).gateway.value().host, "far");
}

TEST(ServedLabFile, MeansTheServersMachineByLocalAndLoopback)
{
    RememberedLab lab(R"(bookings.tensorhive = "http://127.0.0.1:1/"
                         hosts = [{name = "local"}, {name = "localhost"}, {name = "vm", ssh = "127.0.0.1:2222"}])");
    must(lab.server->approve(lab.server->approval()));
    EXPECT_FALSE(lab.server->lab()->tensorHive);
    EXPECT_FALSE(lab.host("local").isThisComputer());
    EXPECT_NE(lab.server->lab()->localHost().name, "local");
    for (const QString name : {"local", "localhost"})
        EXPECT_EQ(must(lab.routeTo(lab.host(name))).target.toString(), "door");
    const SshRoute route = must(lab.routeTo(lab.host("vm")));
    EXPECT_TRUE(route.isBehindGateway);
    EXPECT_EQ(route.gateway.value().host, "door");
}

} // namespace
} // namespace gpudesk
