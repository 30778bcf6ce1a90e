#include "core/setup/Setup.h"

#include "core/setup/SshAliases.h"
#include "tests/testlab/Testing.h"

#include <QTemporaryDir>

namespace gpudesk {
namespace {

TEST(Setup, AddsHostsAsPeopleTypeThem)
{
    const gpudesk::Setup setup{
        .hosts = splitHostList(" des[01-02, 07].lab,GPU1;\r\nme@far:2222\u00A0[::1] des01.lab gpu2, carl@gpu2")};
    const Lab lab = must(setup.appliedTo(labFrom(R"(hosts = [{name = "gpu1", booking = "closed"}])")));
    EXPECT_EQ(lab.hostNames(),
              (QStringList{"gpu1", "des01.lab", "des02.lab", "des07.lab", "far-2222", "ip---1", "gpu2"}));
    EXPECT_EQ(lab.hosts[0].booking, BookingPolicy::Closed);
    EXPECT_EQ(lab.hosts[4].sshTarget().user, "me");
    EXPECT_EQ(lab.hosts[5].sshTarget().host, "::1");
    EXPECT_EQ(lab.hosts[6].sshTarget().user, "carl");
}

TEST(Setup, NamesWhatItCannotUse)
{
    const std::pair<gpudesk::Setup, const char *> cases[] = {
        {{.hosts = {"-oProxyCommand=x"}}, "is not a host"},
        {{.hosts = {"a$(b)"}}, "is not a host"},
        {{.hosts = {"des[9-1]"}}, "Cannot expand"},
        {{.hosts = {"a[1-1500]", "b[1-1500]"}}, "at most 2000 hosts"},
        {{.loginName = "-l"}, "not a login name"},
        {{.gateway = "a b"}, "The gateway must be"},
        {{.labFile = "/nowhere/lab.toml"}, "/nowhere/lab.toml"},
    };
    for (const auto &[setup, complaint] : cases) {
        const Result<> checked = setup.check();
        ASSERT_FALSE(checked) << complaint;
        EXPECT_THAT(checked.error().message, Says(complaint));
    }
}

TEST(SetupFile, KeepsASetupForEachLab)
{
    const QTemporaryDir folder;
    const SetupFile file(folder.filePath("new/setup.json"));
    const gpudesk::Setup own{{}, {"gpu[1-2]"}, "s123456", "gate:22"};
    const gpudesk::Setup other{"/labs/other.toml", {}, "guest", {}};
    must(file.save(own, {}));
    must(file.choose(other.labFile));
    must(file.save(other, {}));
    EXPECT_EQ(must(file.chosenLabFile()), other.labFile);
    EXPECT_EQ(must(file.setupOf({})), own);
    EXPECT_EQ(must(file.setupOf(other.labFile)), other);
}

TEST(SetupFile, KeepsWhatAnotherComputerHasChangedMeanwhile)
{
    const QTemporaryDir folder;
    const SetupFile file(folder.filePath("setup.json"));
    const gpudesk::Setup seenByBoth{{}, {"a", "b", "c"}, "old", "gate"};
    must(file.save(seenByBoth, {}));
    must(file.save({{}, {"b", "c", "d"}, "new", "gate"}, seenByBoth));
    must(file.save({{}, {"a", "c", "e"}, "old", ""}, seenByBoth));
    EXPECT_EQ(must(file.setupOf({})), (gpudesk::Setup{{}, {"c", "e", "d"}, "new", ""}));
}

TEST(SetupFile, LeavesANewerOrDamagedFileAlone)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("setup.json");
    for (const auto &[contents, complaint] :
         {std::pair(R"({"format": 2})", "newer"), std::pair(R"({"form)", "damaged")}) {
        putFile(path, contents);
        EXPECT_THAT(SetupFile(path).save({}, {}).error().message, Says(complaint));
        EXPECT_EQ(contentsOf(path), contents);
    }
}

TEST(SshAliases, AreTheNamesWithoutWildcardsInAllIncludedFiles)
{
    const QTemporaryDir folder;
    const QByteArray config = folder.filePath("config").toUtf8();
    putFile(folder.filePath("lab one.conf"),
            "\xEF\xBB\xBFhost=\"inner\"\r\n  HostName other\r\nInclude " + config + "\r\n");
    putFile(config, "# Host not\nHost gpu1 gpu2 *.lab !gate gpu? # nor\n\tInclude \"" + folder.path().toUtf8()
                        + "/*.conf\" /nowhere\nMatch host x\nHOST\tgpu1 -v last");
    EXPECT_EQ(sshAliasesIn(config), (QStringList{"gpu1", "gpu2", "inner", "last"}));
    EXPECT_THAT(sshAliasesIn(folder.filePath("missing")), testing::IsEmpty());
}

} // namespace
} // namespace gpudesk
