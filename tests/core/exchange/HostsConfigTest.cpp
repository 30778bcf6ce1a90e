#include "core/exchange/HostsConfig.h"
#include "core/exchange/ImportKind.h"
#include "tests/core/exchange/Reading.h"

#include <QStringEncoder>

namespace gpudesk {
namespace {

const QString usualHostsConfig = R"(# Here you can declare nodes
; [example_hostname]
[DEFAULT]
User: monitor

[gpu1.example.org]
[gpu2.example.org]
port = 22
[fd00::1]
[proxy_tunneling]
enabled = Yes
proxy_host = gate.example.org
proxy_user = monitor
proxy_port = 2200
[gpu2.example.org]
PORT=2222
)";

TEST(HostsConfig, ReadsAsPythonDoesAndGivesALabFile)
{
    const HostsConfig config = must(HostsConfig::parse(usualHostsConfig));
    EXPECT_EQ(config.hosts,
              (QList<SshTarget>{{"gpu1.example.org", {}, 0}, {"gpu2.example.org", {}, 2222}, {"fd00::1", {}, 0}}));

    const Lab fromText = labFrom(must(config.toLabFileText()));
    const Lab fromSetup = must(must(config.addedTo({}, {})).setup.appliedTo({}));
    EXPECT_EQ(fromText.gateway, (SshTarget{"gate.example.org", {}, 2200}));
    ASSERT_EQ(fromText.hostNames(), fromSetup.hostNames());
    for (qsizetype i = 0; i < config.hosts.size(); ++i)
        EXPECT_EQ(fromText.hosts[i].sshTarget(), config.hosts[i]);
}

TEST(HostsConfig, AProxyIsOffUnlessItIsEnabled)
{
    for (const char *line : {"", "enabled = off"})
        EXPECT_FALSE(
            must(HostsConfig::parse(QString("[a]\nuser=x\n[proxy_tunneling]\nproxy_host=g\n") + line)).gateway);
}

TEST(HostsConfig, AddsOnlyWhatTheLabLacks)
{
    const HostsConfig config = must(HostsConfig::parse(usualHostsConfig));
    const Lab lab = labFrom(R"(hosts = [{name = "gpu1"}, {name = "six", ssh = "[fd00::1]:22"}])");
    const HostsImport first = must(config.addedTo({{}, {"mine"}, "anna", {}}, lab));
    EXPECT_THAT(first.existing, ElementsAre("gpu1", "six"));
    EXPECT_EQ(first.setup, (gpudesk::Setup{{}, {"mine", "gpu2.example.org:2222"}, "anna", "gate.example.org:2200"}));
    EXPECT_FALSE(must(config.addedTo(first.setup, must(first.setup.appliedTo(lab)))).changesSomething());

    const HostsImport withGateway = must(config.addedTo({{}, {}, {}, "home"}, lab));
    EXPECT_EQ(withGateway.setup.gateway, "home");
    EXPECT_THAT(withGateway.notes, Contains(Says("The gateway stays home")));
}

TEST(HostsConfig, NamesTheLineOfEachFault)
{
    const QList<std::pair<QString, QString>> cases{
        {"; [a]\n; user = x", "It lists no host"},
        {"user = x\n[a]", "Line 1: \"user = x\" is neither"},
        {"[a]\nuser = x\n[api]\nurl_port = 1111", "Line 3: [api] has no \"user\""},
        {"[a]\nuser = x\nport = 22 # usual", "Line 3: \"22 # usual\" is not a port from 1 to 65535. A comment needs"},
        {"[a]\nuser = x\nport = 65536", "is not a port"},
        {"[-oProxyCommand=x]\nuser = x", "is not a host's name"},
        {"[me@a]\nuser = x", "is not a host's name"},
        {"[proxy_tunneling]\nenabled = maybe", "Line 2: \"maybe\" is not yes or no"},
        {"[proxy_tunneling]\nenabled = 1", "has no \"proxy_host\""}};
    for (const auto &[text, complaint] : cases)
        EXPECT_THAT(outcomeOf(HostsConfig::parse(text)), Says(complaint));
}

TEST(HostsConfig, IsKnownAndReadHoweverItWasSaved)
{
    const QTemporaryDir folder;
    QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    putFile(folder.filePath("hosts.INI.bak"), utf16(QString(usualHostsConfig).replace("\n", " \r\n\t")));
    EXPECT_EQ(importKindOf(folder.filePath("hosts.INI.bak")), ImportKind::Hosts);
    EXPECT_EQ(must(HostsConfig::read(folder.filePath("hosts.INI.bak"))).hosts,
              must(HostsConfig::parse(usualHostsConfig)).hosts);

    putFile(folder.filePath("hosts.txt"), "[a]\nuser = x\n");
    EXPECT_EQ(importKindOf(folder.filePath("hosts.txt")), ImportKind::Hosts);
    putFile(folder.filePath("plan.ini.csv"), "[Spring term]\nuser,host,gpus,start,end\n");
    EXPECT_EQ(importKindOf(folder.filePath("plan.ini.csv")), ImportKind::Bookings);
}

} // namespace
} // namespace gpudesk
