#include "core/lab/LabFile.h"
#include "core/base/Files.h"
#include "core/lab/Notation.h"
#include "core/lab/Person.h"
#include "tests/testlab/Testing.h"

#include <QStringEncoder>
#include <QSysInfo>

namespace gpudesk {
namespace {

TEST(LabFile, ReadsTheExampleLabWithoutWarnings)
{
    const LabFile file = must(LabFile::parse(resource("labs/kask.toml"), "kask.toml"));
    EXPECT_EQ(file.warnings, QStringList());
    EXPECT_TRUE(file.lab.offline);
    EXPECT_EQ(file.lab.timeZone.id(), "Europe/Warsaw");
    EXPECT_EQ(file.lab.hosts.size(), 29);
    EXPECT_EQ(file.lab.hosts[8].name, "des09.kask");
    EXPECT_EQ(file.lab.hostsByGroup().first().group, "Servers");

    const LabHost server = must(file.lab.requireHost("apl13.maas"));
    EXPECT_EQ(server.booking, BookingPolicy::Required);
    ASSERT_EQ(server.gpus.size(), 3);
    EXPECT_EQ(server.gpus[1].model, "Quadro RTX 8000");
    EXPECT_EQ(server.gpus[2].memoryMib, 16 * 1024);
    EXPECT_THAT(outcomeOf(file.lab.requireHost("sana.kask")), Says("\"sanna.kask\""));
}

TEST(LabFile, ReadsTheSameHoweverItWasSaved)
{
    const QString text = "name = \"Gdańsk\"\n[[hosts]]\nname = \"a\"\n";
    const QList<QByteArray> savings{"\xEF\xBB\xBF" + text.toUtf8(), text.toUtf8().replace("\n", "\r\n"),
                                    text.toUtf8().replace("\n", "\r"),
                                    QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
                                    QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text)};
    for (const QByteArray &bytes : savings) {
        const Lab lab = must(LabFile::parse(bytes, "lab.toml")).lab;
        EXPECT_EQ(lab.name, "Gdańsk");
        EXPECT_EQ(lab.hostNames(), QStringList{"a"});
    }
}

TEST(LabFile, ErrorsNameTheLineAndTheFix)
{
    const QList<std::pair<QByteArray, QString>> cases{
        {"\nname = KASK", "lab.toml:2: "},
        {"name = “KASK”", "curly quotes"},
        {"\nname = \"Gda\xF1sk\"", "lab.toml:2: This is not UTF-8"},
        {"timezone = \"Europe/Warsow\"", "\"Europe/Warsaw\""},
        {"timeout = 20", "with its unit"},
        {"offline = \"yes\"", "true or false"},
        {"[hosts]\nname = \"a\"", "[[hosts]]"},
        {"[[hosts]]\ngroup = \"a\"", "lab.toml:1: This host has no name"},
        {"[[hosts]]\nname = \"-oProxyCommand=x\"", "lab.toml:2: \"-oProxyCommand=x\" is not a host name"},
        {"[[hosts]]\nname = \"a;b\"", "is not a host name"},
        {"[[hosts]]\nname = \"a\"\nssh = \"-F x\"", "lab.toml:3: \"ssh\" must be"},
        {"[[hosts]]\nname = \"a\"\nssh = \"b:99999\"", "\"ssh\" must be"},
        {"[[hosts]]\nname = \"a\"\nhost_key = \"SHA256:abc\"", "must be a public key"},
        {"[[hosts]]\nname = \"a[9-1]\"", "from low to high"},
        {"[[hosts]]\nname = \"a[1-999][1-999]\"", "at most 2000 hosts"},
        {"[[hosts]]\nname = \"a[1-2]\"\n[[hosts]]\nname = \"a2\"", "lab.toml:4: The host a2 is listed twice"},
        {"[[hosts]]\nname = \"a\"\nbooking = \"requird\"", "\"required\""},
        {"[[hosts]]\nname = \"a\"\ngpus = [\"999x A100\"]", "1 to 64"},
        {"[[hosts]]\nname = \"a\"\ngpus = 2", "list of texts"},
        {"[[hosts]]\nname = \"a\"\nsoftware = { python = 3.10 }", "double quotes"},
        {"[roles.student]\nmax_host_share = 50", "lab.toml:2: \"max_host_share\" must be a number from 0 to 1"},
        {"[roles.student]\nmax_hosts = 1.5", "whole number"},
        {"[roles.student]\nmax_days = nan", "must be a number"},
        {"[[hosts]]\nname = \"a\"\noffline = true", "lab.toml:3: \"offline\" is for the whole file"},
        {"[[hosts]]\nnam = \"a\"", "nearest known key here is \"name\""},
        {"[[hosts]]\nname = \"a[1-3]\"\nssh = \"b[1-2]\"", "same length"},
        {"[roles]\nmax_days = 3", "[roles.NAME]"},
    };
    for (const auto &[text, expected] : cases)
        EXPECT_THAT(outcomeOf(LabFile::parse(text, "lab.toml")), Says(expected)) << text.constData();
}

TEST(LabFile, WarnsOfKeysThatItIgnores)
{
    const LabFile file =
        must(LabFile::parse("bookings.tensorhive = \"g\"\n[[hosts]]\nname = \"a\"\nbookng = \"closed\"", "lab.toml"));
    EXPECT_THAT(file.warnings, testing::UnorderedElementsAre(AllOf(Says("lab.toml:4:"), Says("\"booking\"")),
                                                             AllOf(Says("lab.toml:1:"), Says("\"tensorhive\""))));
}

TEST(LabFile, ReadsTensorHivesAddressAsPeoplePasteIt)
{
    const auto read = [](const QString &address) {
        return labFrom("bookings.tensorhive = '" + address + "'").tensorHive;
    };
    EXPECT_EQ(read("https://gpu.example.org/tensorhive").value().address, "https://gpu.example.org/tensorhive/");
    EXPECT_EQ(read(" HTTP://GPU.example.org:5000/#/login").value().address, "http://gpu.example.org:5000/");
    for (const char *wrong : {"", "gpu.example.org", "file:///etc", "https://me:secret@gpu.example.org"})
        EXPECT_FALSE(read(wrong)) << wrong;
}

TEST(LabFile, ReadsAGatewayThatCannotPassForAnOption)
{
    EXPECT_EQ(labFrom(R"(gateway = "anna@door:2200")").gateway, (SshTarget{"door", "anna", 2200}));
    const LabFile file = must(LabFile::parse(R"(gateway = "-oProxyCommand=x")", "lab.toml"));
    EXPECT_FALSE(file.lab.gateway);
    EXPECT_THAT(file.warnings, Contains(Says("\"gateway\" must be")));
}

TEST(LabFile, ReadsAHostsEnvironments)
{
    const LabHost host = labFrom(R"([[hosts]]
                                    name = "a"
                                    modules = "gcc  cuda/11.8"
                                    setup = ["ulimit -s unlimited"]
                                    environments.intel = { modules = ["oneapi"] })")
                             .hosts.first();
    EXPECT_EQ(host.environment.modules, (QStringList{"gcc", "cuda/11.8"}));
    const HostEnvironment intel = must(host.inEnvironment("intel")).environment;
    EXPECT_EQ(intel.modules + intel.setup, QStringList{"oneapi"});
    EXPECT_THAT(host.inEnvironment("amd").error().message, Says("Choose from: intel."));
}

TEST(LabFile, OnlyWarnsOfAMistakeInAKeyThatWasOnceIgnored)
{
    const LabFile file = must(
        LabFile::parse("scratch = 1\n[[hosts]]\nname = \"a\"\nstorage = \"3 TB\"\nmodules = \"-f a\"", "lab.toml"));
    EXPECT_THAT(file.warnings,
                testing::UnorderedElementsAre(Says("lab.toml:1:"), Says("lab.toml:4:"), Says("lab.toml:5:")));
    EXPECT_TRUE(file.lab.hosts.first().environment.isEmpty());
}

LabFile loginNodeWith(const QString &keys)
{
    return must(LabFile::parse("[[hosts]]\nname = \"hpc\"\n" + keys.toUtf8(), "lab.toml"));
}

TEST(LabFile, ReadsSubmitOptionsAsATableAListOrALine)
{
    const QStringList slurm{"--account=our lab", "--exclusive", "--mem-per-cpu=4000", "--partition=gpu"};
    const QStringList gridEngine{"-A", "lab", "-l", "h_rt=1:00:00", "-pe", "smp", "4", "-q", "gpu.q"};
    const QList<std::tuple<QString, QString, QStringList>> cases{
        {"slurm", R"({ queue = "gpu", account = "our lab", exclusive = true, mem_per_cpu = 4000, hold = false })",
         slurm},
        {"Slurm", R"(["--account=our lab", "--exclusive --mem-per-cpu=4000", "#SBATCH --partition=gpu"])", slurm},
        {"SLURM", R"("sbatch --account='our lab'  --exclusive --mem-per-cpu=4000 --partition=gpu")", slurm},
        {"slurm", R"(["-p gpu", "--comment", "it's ours"])", {"-p", "gpu", "--comment", "it's ours"}},
        {"slurm", R"({ p = "gpu", options = "--qos=short -N 1" })", {"--qos=short", "-N", "1", "-p", "gpu"}},
        {"gridengine", R"({ partition = "gpu.q", account = "lab", h_rt = "1:00:00", parallel_environment = "smp 4" })",
         gridEngine},
        {"sge", R"(["-A lab", "-l", "h_rt=1:00:00", "-pe smp 4", "#$ -q gpu.q"])", gridEngine},
        {"Grid Engine",
         R"({ cwd = true, resources = { gpu = "GTX480" }, project = "p1" })",
         {"-cwd", "-P", "p1", "-l", "gpu=GTX480"}},
    };
    for (const auto &[scheduler, submit, expected] : cases) {
        const LabFile file = loginNodeWith(QString("scheduler = \"%1\"\nsubmit = %2").arg(scheduler, submit));
        EXPECT_EQ(file.warnings, QStringList()) << submit.toStdString();
        EXPECT_EQ(file.lab.loginNodes().value(0).submit, expected) << submit.toStdString();
    }
}

TEST(LabFile, WarnsOfASchedulerOrSubmitOptionsThatItCannotUse)
{
    const QList<std::pair<QString, QString>> cases{
        {R"(scheduler = "pbs")", R"(lab.toml:3: "scheduler" must be "slurm" or "gridengine", not "pbs")"},
        {R"(submit = "-p gpu")", R"(no effect without "scheduler")"},
        {"scheduler = 'slurm'\nsubmit = 'gpu'", R"(lab.toml:4: "gpu" is not an option)"},
        {"scheduler = 'slurm'\nsubmit = '--comment=two words'", R"("words" is not an option)"},
        {"scheduler = 'slurm'\nsubmit = '-A \"lab'", "quote"},
        {"scheduler = 'slurm'\nsubmit = { account = \"a\\nb\" }", "one line"},
        {"scheduler = 'slurm'\nsubmit = { time = 01:00:00 }", "double quotes"},
        {"scheduler = 'slurm'\nsubmit = 3", "list of texts"},
    };
    for (const auto &[keys, expected] : cases) {
        const LabFile file = loginNodeWith(keys);
        EXPECT_THAT(file.warnings, testing::ElementsAre(Says(expected)));
        EXPECT_EQ(file.lab.hosts.first().submit, QStringList());
    }
}

TEST(LabFile, NeverTakesAHostWithAMisspeltSchedulerForAPlainOne)
{
    const auto schedulerOf = [](const QString &value) {
        return loginNodeWith("scheduler = " + value).lab.hosts.first().scheduler;
    };
    EXPECT_EQ(schedulerOf("'slrum'"), Scheduler::Slurm);
    EXPECT_EQ(schedulerOf("'gridengin'"), Scheduler::GridEngine);
    EXPECT_THAT(loginNodeWith("scheduler = 'slrum'").warnings, testing::ElementsAre(Says("taken for Slurm")));
    EXPECT_THAT(loginNodeWith("scheduler = 'lsf'").warnings, testing::ElementsAre(Says("runs work itself")));
    for (const QString value : {"''", "'None'", "'pbs'", "false"})
        EXPECT_FALSE(schedulerOf(value)) << value.toStdString();
}

TEST(LabFile, GivesAParallelEnvironmentTheSlotsThatQsubInsistsOn)
{
    EXPECT_EQ(loginNodeWith("scheduler = 'sge'\nsubmit.pe = 'orte'").lab.hosts.first().submit,
              QStringList({"-pe", "orte", "1"}));
}

TEST(LabFile, TellsThisComputerFromOthers)
{
    const Lab lab =
        labFrom(QString(R"(hosts = [{name = "%1"}, {name = "%1.elsewhere"}, {name = "local", ssh = "me@[::1]:22"}])")
                    .arg(QSysInfo::machineHostName()));
    EXPECT_TRUE(lab.hosts[0].isThisComputer());
    EXPECT_FALSE(lab.hosts[1].isThisComputer());
    EXPECT_FALSE(lab.hosts[2].isThisComputer());
    EXPECT_EQ(lab.hosts[2].sshTarget().host, "::1");
    EXPECT_EQ(lab.hosts[2].sshTarget().user, "me");
}

TEST(LabFile, PairsRangesOfNamesAndTargetsAndKnowsOlderZoneNames)
{
    const Lab lab = labFrom(R"(timezone = "US/Eastern"
                               hosts = [{name = "a[1-3]", ssh = "me@node[07-09]:22"}])");
    EXPECT_EQ(lab.hosts.at(2).sshTarget().host, "node09");
    EXPECT_EQ(toDateTime(testNow, lab.timeZone).time(), QTime(4, 0));
}

TEST(Notation, ExpandsRangesAndCounts)
{
    EXPECT_EQ(must(expandHostNames("r[1-2]n[09-10].x")), (QStringList{"r1n09.x", "r1n10.x", "r2n09.x", "r2n10.x"}));
    EXPECT_EQ(must(parseGpuIndexes("3, 0-1,1")), (QList{0, 1, 3}));
    for (const char *text : {"", "a", "-1", "0,,1", "0-99999"})
        EXPECT_FALSE(parseGpuIndexes(text)) << text;
    for (const char *text :
         {"2x A100 80GB", "2 × A100 80 GB", "2xA100 80gb", "2*A100 80GB", "2 A100 (80 GB)", "A100 80GB x2"}) {
        const QList<DeclaredGpu> gpus = must(parseDeclaredGpus(text));
        ASSERT_EQ(gpus.size(), 2) << text;
        EXPECT_EQ(gpus[0].model, "A100");
        EXPECT_EQ(gpus[0].memoryMib, 80 * 1024);
    }
    EXPECT_EQ(must(parseDeclaredGpus("7900 XTX")).size(), 1);
    EXPECT_EQ(must(parseDeclaredGpus("7900XT 20GB")).size(), 1);
}

TEST(Person, GetsTheMostGenerousOfTheirRoles)
{
    const Lab lab = labFrom(R"(
        roles.student = {default = true, max_days = 1}
        roles.staff = {groups = ["staff"], max_days = 3, max_hosts = 1, min_gap = "2h"}
        roles.tutor = {users = ["b"], max_days = 7, min_gap = "1h", admin = true})");
    EXPECT_EQ(personIn(lab, "a", {}).limits.maxLength, 24h);
    EXPECT_EQ(personIn(lab, "a", {"staff"}).roles, QStringList{"staff"});
    EXPECT_FALSE(personIn(lab, "a", {"staff"}).admin);

    const Person both = personIn(lab, "b", {"staff"});
    EXPECT_EQ(both.limits.maxLength, 7 * 24h);
    EXPECT_EQ(both.limits.maxHosts, std::nullopt);
    EXPECT_EQ(both.limits.minGap, 1h);
    EXPECT_TRUE(both.admin);
}

TEST(Person, HasTheGroupsThatTheSystemGives)
{
    EXPECT_THAT(localGroupsOf("root"), testing::Contains("root"));
    EXPECT_EQ(localGroupsOf("no-such-account"), QStringList());
}

} // namespace
} // namespace gpudesk
