#include "core/bench/RunnerMessage.h"
#include "core/booking/LoginList.h"
#include "core/cluster/GridEngineAnswers.h"
#include "core/cluster/SchedulerAnswer.h"
#include "core/cluster/SlurmAnswers.h"
#include "core/cluster/SlurmNotation.h"
#include "core/cluster/XmlElement.h"
#include "core/exchange/HostsConfig.h"
#include "core/inventory/AmdSmi.h"
#include "core/inventory/FactsProbe.h"
#include "core/inventory/Leftovers.h"
#include "core/inventory/NvidiaSmi.h"
#include "core/inventory/RocmSmi.h"
#include "core/lab/LabFile.h"
#include "core/lab/Notation.h"
#include "core/remote/HostKeyCheck.h"
#include "core/remote/LocalShell.h"
#include "core/remote/SshSettings.h"
#include "core/setup/SshAliases.h"
#include "tests/fuzz/Seeds.h"
#include "tests/testlab/Testing.h"

#include <QFile>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <limits>

// No test here reads a clock. Where work must not grow by the square, the input is so large that it would never end.
namespace gpudesk {
namespace {

/// `pattern` with 0, 1, … in place of each #.
QByteArray numbered(const QByteArray &pattern, int count)
{
    QByteArray text;
    for (int number = 0; number < count; ++number)
        text += QByteArray(pattern).replace('#', QByteArray::number(number));
    return text;
}

Result<ClusterState> slurmWith(const QByteArray &queue, const QByteArray &more = {})
{
    using fuzz::seeds::answered;
    ProbeOutput output;
    for (const QByteArray &line :
         QByteArray(answered("nodes", "NodeName=n1") + answered("queue", queue) + more).split('\n'))
        output.addLine(line);
    return slurm::readCluster(output);
}

/// Answers any Script with the same output.
class CannedShell final : public Shell
{
public:
    explicit CannedShell(const QByteArray &output) { putFile(m_folder.filePath("output"), output); }

    std::unique_ptr<Process> start(const QStringList &) override
    {
        const QString script = R"(read -r _; read -r _ begin; echo "$begin"; cat "$0"; echo "${begin%begin}end 0")";
        return m_shell.start({"sh", "-c", script, m_folder.filePath("output")});
    }

private:
    QTemporaryDir m_folder;
    LocalShell m_shell;
};

TEST(InputLimits, ALabFileFromAServerHasTheSameSizeLimit)
{
    EXPECT_EQ(outcomeOf(LabFile::parse(QByteArray(1 << 20, '#'), "lab")), "ok");
    EXPECT_THAT(outcomeOf(LabFile::parse(QByteArray((1 << 20) + 1, '#'), "lab")), Says("limit of 1 MiB"));
}

TEST(InputLimits, ALabFilesKeysCannotNestWithoutEnd)
{
    EXPECT_EQ(outcomeOf(LabFile::parse("a" + QByteArray(".a").repeated(31) + " = 1", "lab")), "ok");
    for (const QByteArray part : {".a", " . 'a'", R"(."\"")"}) {
        EXPECT_THAT(outcomeOf(LabFile::parse("\n[a" + part.repeated(150'000) + ']', "lab")),
                    Says("lab:2: A name can have at most 32 parts"));
    }
}

TEST(InputLimits, FaultyHostEntriesAreNotAllExpanded)
{
    EXPECT_THAT(outcomeOf(LabFile::parse(QByteArray("[[hosts]]\nname='![1-2000]'\n").repeated(35'000), "lab")),
                Says("lab:2: \"![1-2000]\" is not a host name"));
}

TEST(InputLimits, RangesDoNotMultiplyLongTexts)
{
    EXPECT_EQ(must(expandRanges(QString(500, 'a') + "[1-2000]")).size(), 2000);
    EXPECT_THAT(outcomeOf(expandRanges(QString(501, 'a') + "[1-2000]")), Says("at most 500 characters"));
    EXPECT_THAT(outcomeOf(expandRanges("a[1-2000]" + QString("[1]").repeated(8))), Says("8 ranges"));
}

TEST(InputLimits, ACountOfCardsIsNeverInfinityTimesZero)
{
    EXPECT_THAT(outcomeOf(parseDeclaredGpus(QString(400, '9') + "x T4 x0")), Says("Write 1 to 64 cards"));
}

TEST(InputLimits, DefaultsAreNotCopiedIntoEachSection)
{
    const QByteArray text = "[DEFAULT]\n" + numbered("k#=\n", 60'000) + numbered("[h#]\nuser=\n", 30'000);
    EXPECT_THAT(outcomeOf(HostsConfig::parse(text)), Says("at most 2000 hosts"));
}

TEST(InputLimits, ALoginListMayBeMostlyTabs)
{
    EXPECT_EQ(must(LoginList::parse(QString(1'000'000, '\t') + "Anna <anna@example.org>")).logins.last(), "anna");
}

TEST(InputLimits, KnownHostsOverTheLimitAreNotTakenForNone)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("known_hosts");
    putFile(path, "gpu1 ssh-ed25519 AAAA\n");
    SshSettings settings;
    settings.hostName = "gpu1";
    settings.knownHostsFiles = QStringList{folder.filePath("missing"), path};
    EXPECT_FALSE(HostKeyCheck(settings, {}).objectionTo({"ssh-ed25519", "AAAA"}));

    ASSERT_TRUE(QFile::resize(path, (32 << 20) + 1));
    const std::optional<ConnectionFailure> objection = HostKeyCheck(settings, {}).objectionTo({"ssh-ed25519", "BBBB"});
    ASSERT_TRUE(objection);
    EXPECT_THAT(objection->error.message, Says("limit of 32 MiB"));
    EXPECT_FALSE(objection->unknownKey);
}

TEST(InputLimits, SshsSettingsForAHostHaveALimit)
{
    if (QStandardPaths::findExecutable("ssh").isEmpty())
        GTEST_SKIP() << "There is no ssh.";
    const QTemporaryDir folder;
    putFile(folder.filePath("config"), numbered("SendEnv V#" + QByteArray(1000, 'A') + '\n', 1100));
    EXPECT_THAT(outcomeOf(SshSettings::resolve({"127.0.0.1", {}, 0}, folder.filePath("config"), 60s)),
                Says("limit of 1 MiB"));
}

TEST(InputLimits, IncludesAreFollowedAsDeeplyAsSshDoes)
{
    const QTemporaryDir folder;
    const auto file = [&](int number) { return folder.filePath(QString::number(number)); };
    for (int number = 0; number < 20; ++number)
        putFile(file(number), QString("Host h%1\nInclude \"%2\"\n").arg(number).arg(file(number + 1)).toUtf8());
    EXPECT_EQ(sshAliasesIn(file(0)).last(), "h16");
}

TEST(InputLimits, EachToolsReaderStopsAtTooManyCards)
{
    const auto nvidia = [](int cards, const QByteArray &after = {}) {
        return outcomeOf(
            parseNvidiaSmi("<nvidia_smi_log>" + numbered("<gpu/>", cards) + "</nvidia_smi_log>\n" + after));
    };
    EXPECT_EQ(nvidia(128), "ok");
    EXPECT_THAT(nvidia(129), Says("limit of 128 GPUs"));
    EXPECT_THAT(nvidia(1, numbered("Unable to determine the device handle for GPU 100#:00:00.0\n", 99'000)),
                Says("limit of 128 GPUs"));
    EXPECT_THAT(outcomeOf(parseAmdSmi(numbered(R"({"gpu":#})", 129))), Says("limit of 128 GPUs"));
    EXPECT_THAT(outcomeOf(parseRocmSmi(numbered(R"({"card#":{}})", 129))), Says("limit of 128 GPUs"));
}

TEST(InputLimits, NamesWithoutEndAndSlicesWithoutNumberAreReadInOnePass)
{
    EXPECT_THAT(outcomeOf(parseNvidiaSmi("<nvidia_smi_log><" + QByteArray("<process_name>").repeated(500'000))),
                Says("cut off or damaged"));
    const QByteArray slices = "<mig_devices>" + numbered("<mig_device/>", 100) + "</mig_devices>";
    EXPECT_EQ(
        must(parseNvidiaSmi("<nvidia_smi_log><gpu>" + slices + "</gpu></nvidia_smi_log>")).gpus[0].migDevices.size(),
        64);
}

TEST(InputLimits, AHostsListsOfSoftwareAndFilesStayInBounds)
{
    QObject parent;
    CannedShell shell("home /home/anna\nhas sessions\n" + numbered("software p#\t1\t/bin\n", 3000)
                      + numbered("entry.0 1 9223372036854775807 sparse#\n", 2));
    EXPECT_EQ(must(askForFacts(shell, {}, 60s, &parent)).software.size(), 2000);
    EXPECT_EQ(must(askForLeftovers(shell, {"/scratch"}, 1s, 60s, &parent)).scratch.at(0).total.bytes,
              std::numeric_limits<qint64>::max());
}

TEST(InputLimits, SlurmsRangesCannotFillTheMemory)
{
    EXPECT_EQ(slurm::expandNodeList(QString("n[1-2000],").repeated(100'000)).size(), 2000);
    const QByteArray job = "1|1|anna|gpu|RUNNING|n[1-2000]|1|1||||||None|wide\n";
    EXPECT_THAT(outcomeOf(slurmWith(job.repeated(100'000))), Says("nodes in all"));
    const QByteArray cards = " Nodes=n[1-2000] CPU_IDs=0 Mem=1 GRES=gpu:1\n";
    EXPECT_THAT(outcomeOf(slurmWith(job, fuzz::seeds::answered("allotments", cards.repeated(100'000)))),
                Says("nodes in all"));
    const QString reservation = "ReservationName=r StartTime=1 EndTime=2 Nodes=n[1-2000]\n";
    EXPECT_EQ(slurm::parseReservations(reservation.repeated(1000)).size(), 100);
}

TEST(InputLimits, SlurmsNotationsAreReadInOnePass)
{
    EXPECT_TRUE(slurm::parseGres(QString("[(").repeated(1'000'000)).isEmpty());
    const QString node = "NodeName=n1 Reason=a" + QString(1'000'000, ' ') + "b CPUTot=4 GresUsed=gpu:0,"
                         + QString("mps").repeated(300'000) + "()";
    EXPECT_EQ(must(slurm::parseNodes(node)).at(0).system.processors, 4);
}

TEST(InputLimits, ASchedulersNumbersDoNotOverflow)
{
    EXPECT_EQ(slurm::countGpus(slurm::parseGres(QString("gpu:999999,").repeated(3000))), 64 * 999'999);
    EXPECT_EQ(must(slurmWith("1|1|anna|gpu|PENDING||2147483647|1|||gpu:2|||None|wide")).jobs.at(0).gpus, 400'000);
    EXPECT_EQ(parseSchedulerTime("9223372036854775807"), at("9999-12-31"));

    const QByteArray task = "<job_list><JB_job_number>1</JB_job_number><queue_name>q@n1</queue_name>"
                            "<slots>2147483647</slots><hard_request name='ngpus'>%</hard_request></job_list>";
    const auto queue = [&](const char *gpus) {
        return must(gridengine::parseQueue("<job_info><a>" + task.repeated(2).replace('%', gpus) + "</a></job_info>"));
    };
    EXPECT_EQ(queue("1").allotments.value(0).count, 1'000'000);
    EXPECT_EQ(queue("nan").jobs.at(0).gpus, 0);
}

TEST(InputLimits, XmlEntitiesOfADocumentsOwnAreRefused)
{
    EXPECT_EQ(must(XmlElement::parse("<a b='&lt;'>x&amp;&#65;</a>", "a")).text, "x&A");
    EXPECT_FALSE(XmlElement::parse("<!DOCTYPE a [<!ENTITY e '" + QByteArray(4000, 'x') + "'>]><a>&e;</a>", "a"));
}

TEST(InputLimits, AQueuedRunnersOutputHasALimit)
{
    RunnerTranscript transcript;
    EXPECT_TRUE(must(transcript.take("noise\n{\"protocol\":1,")).isEmpty());
    EXPECT_EQ(must(transcript.take("\"type\":\"done\"}\n")).at(0).type, "done");
    const QByteArray mebibyte(1 << 20, 'x');
    for (int piece = 1; piece < RunnerTranscript::limitMib; ++piece)
        ASSERT_EQ(outcomeOf(transcript.take(mebibyte)), "ok");
    EXPECT_THAT(outcomeOf(transcript.take(mebibyte)), Says("limit of 64 MiB"));
}

} // namespace
} // namespace gpudesk
