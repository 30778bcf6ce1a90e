#include "tests/fuzz/Parsers.h"

#include "core/base/Files.h"
#include "core/bench/Findings.h"
#include "core/bench/RunCsv.h"
#include "core/bench/RunFile.h"
#include "core/bench/RunnerMessage.h"
#include "core/booking/LoginList.h"
#include "core/client/CalendarCopy.h"
#include "core/cluster/GridEngineAnswers.h"
#include "core/cluster/SlurmAnswers.h"
#include "core/exchange/Cells.h"
#include "core/exchange/CsvBookings.h"
#include "core/exchange/Decoding.h"
#include "core/exchange/HostsConfig.h"
#include "core/exchange/IcalReader.h"
#include "core/inventory/AmdSmi.h"
#include "core/inventory/FactsProbe.h"
#include "core/inventory/Leftovers.h"
#include "core/inventory/NvidiaSmi.h"
#include "core/inventory/ProbeReadings.h"
#include "core/inventory/RocmSmi.h"
#include "core/inventory/ToolOutput.h"
#include "core/jobs/GridEngineLauncher.h"
#include "core/jobs/Job.h"
#include "core/jobs/LogDecoder.h"
#include "core/jobs/PlainLauncher.h"
#include "core/jobs/SlurmLauncher.h"
#include "core/lab/LabFile.h"
#include "core/lab/Notation.h"
#include "core/protocol/Readings.h"
#include "core/protocol/Watch.h"
#include "core/remote/KnownHosts.h"
#include "core/remote/SshSettings.h"
#include "core/setup/Setup.h"
#include "core/setup/SshAliases.h"
#include "core/tensorhive/Readings.h"
#include "core/tensorhive/Restrictions.h"
#include "core/tensorhive/Row.h"
#include "tests/fuzz/ProtocolReaders.h"
#include "tests/fuzz/Seeds.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryFile>

#include <algorithm>

namespace gpudesk::fuzz {
namespace {

const Instant fuzzNow = std::chrono::sys_days(std::chrono::January / 11 / 2027);

ImportWindow fuzzWindow()
{
    static const QTimeZone warsaw("Europe/Warsaw");
    return {warsaw, fuzzNow};
}

Verdict judged(bool isTaken, bool keepsPromises = true)
{
    if (!keepsPromises)
        return Verdict::BrokenPromise;
    return isTaken ? Verdict::Taken : Verdict::Refused;
}

/// A refusal must say why.
template <typename T>
Verdict judged(const Result<T> &result, bool keepsPromises = true)
{
    return judged(bool(result), keepsPromises && (result || !result.error().message.isEmpty()));
}

/// For the readers that take a path. It holds the bytes until the next call.
QString fileWith(const QByteArray &bytes)
{
    static QTemporaryFile file;
    if (!file.open() || !file.resize(0) || !file.seek(0) || file.write(bytes) != bytes.size() || !file.flush())
        qFatal("Cannot write a temporary file.");
    return file.fileName();
}

ProbeOutput probeOutputOf(const QByteArray &bytes)
{
    ProbeOutput output;
    for (const QByteArray &line : bytes.split('\n'))
        output.addLine(line);
    return output;
}

Verdict labFile(const QByteArray &bytes)
{
    const Result<LabFile> file = LabFile::parse(bytes, "lab.toml");
    return judged(file, !file || file->lab.hosts.size() <= mostHosts);
}

Verdict notations(const QByteArray &bytes)
{
    const Result<QStringList> names = expandHostNames(bytes);
    const Result<QList<DeclaredGpu>> cards = parseDeclaredGpus(bytes);
    const Result<QList<int>> indexes = parseGpuCell(bytes);
    const bool isAddress = SshTarget::parse(bytes) || ServerAddress::parse(bytes);
    return judged(names || cards || indexes || isAddress, (!names || names->size() <= mostHosts)
                                                              && (!cards || cards->size() <= mostGpusInHost)
                                                              && (!indexes || std::ranges::is_sorted(*indexes)));
}

Verdict times(const QByteArray &bytes)
{
    const QTimeZone zone = fuzzWindow().zone;
    const Result<Seconds> duration = parseDuration(bytes);
    const bool isInstant = parseInstant(bytes, zone, fuzzNow) || parseTimeCell(bytes, zone);
    return judged(duration || isInstant, !duration || (*duration >= 0s && *duration <= std::chrono::days(3660)));
}

template <Result<BookingFile> (*Read)(const QString &, const ImportWindow &)>
Verdict bookingFile(const QByteArray &bytes)
{
    const Result<QString> text = decodeText(bytes);
    const Result<BookingFile> file = text ? Read(*text, fuzzWindow()) : text.error();
    return judged(file, !file || file->rows.size() <= BookingFile::mostRows);
}

Verdict hostsConfig(const QByteArray &bytes)
{
    const Result<HostsConfig> config = HostsConfig::parse(bytes);
    const Result<QString> text = config ? config->toLabFileText() : config.error();
    return judged(text, !text || LabFile::parse(text->toUtf8(), "lab.toml"));
}

Verdict loginList(const QByteArray &bytes)
{
    const Result<LoginList> list = LoginList::parse(bytes);
    return judged(list, !list || list->logins.filter(" ").isEmpty());
}

Verdict knownHosts(const QByteArray &bytes)
{
    KnownHosts known("gpu1");
    const bool isRead = known.read(fileWith(bytes)) && known.readRevoked(fileWith(bytes));
    return judged(isRead && !known.knownTypes().isEmpty(),
                  known.judge({"no type", "no key"}) != KnownHosts::Verdict::Trusted);
}

Verdict sshSettings(const QByteArray &bytes)
{
    return judged(SshSettings::parse(bytes, {"gpu1", {}, 0}));
}

Verdict sshAliases(const QByteArray &bytes)
{
    // An Include would lead to any file of this computer.
    const QStringList aliases =
        sshAliasesIn(fileWith(QString::fromUtf8(bytes).replace("include", "#", Qt::CaseInsensitive).toUtf8()));
    return judged(!aliases.isEmpty(), std::ranges::none_of(aliases, [](auto &name) { return name.startsWith('-'); }));
}

Verdict judgedSnapshot(const Result<HostSnapshot> &snapshot)
{
    if (snapshot)
        HostSnapshot::fromJson(snapshot->toJson());
    return judged(snapshot, !snapshot || (!snapshot->gpus.isEmpty() && snapshot->gpus.size() <= mostCardsListed));
}

Verdict nvidiaSmi(const QByteArray &bytes)
{
    return judgedSnapshot(parseNvidiaSmi(bytes));
}

Verdict amdSmi(const QByteArray &bytes)
{
    return judgedSnapshot(parseAmdSmi(bytes));
}

Verdict rocmSmi(const QByteArray &bytes)
{
    return judgedSnapshot(parseRocmSmi(bytes, bytes));
}

Verdict probeLines(const QByteArray &bytes)
{
    const ProbeOutput output = probeOutputOf(bytes);
    GpuProcess process{42, {}, "python", {}};
    describeProcess(output, process);
    readGroups(output);
    readAssignment(output, QList<Gpu>(2));
    return judged(readSystem(output).processors && process.age, !process.age || *process.age >= 0s);
}

Verdict facts(const QByteArray &bytes)
{
    const HostFacts read = readFacts(probeOutputOf(bytes), {"/scratch"});
    return judged(!read.software.isEmpty(), HostFacts::fromJson(read.toJson()).software == read.software);
}

Verdict leftovers(const QByteArray &bytes)
{
    const Leftovers read = readLeftovers(probeOutputOf(bytes), {"/scratch"});
    return judged(!read.sessions.isEmpty(), std::ranges::all_of(read.scratch, [](const ScratchUse &use) {
        return use.total.bytes >= 0 && use.largest.size() <= ScratchUse::mostEntries;
    }));
}

template <typename Kind>
Verdict jobStatuses(const QByteArray &bytes)
{
    QList<Job> jobs;
    for (const QString id : {"4", "7", "9", "14", "15"}) {
        Job &job = jobs.emplaceBack();
        job.key = 'k' + id;
        job.schedulerId = id;
        job.request.kind = id == "7" ? JobRequest::Kind::Reservation : job.request.kind;
    }
    const Result<QList<JobStatus>> statuses = Kind::readStatuses(jobs, probeOutputOf(bytes));
    return judged(statuses, !statuses || statuses->size() == jobs.size());
}

template <Result<ClusterState> (*Read)(const ProbeOutput &)>
Verdict cluster(const QByteArray &bytes)
{
    const Result<ClusterState> state = Read(probeOutputOf(bytes));
    return judged(state, !state || std::ranges::all_of(state->jobs, [](auto &job) { return job.gpus >= 0; }));
}

Verdict tensorHive(const QByteArray &bytes)
{
    const QJsonDocument answer = QJsonDocument::fromJson(bytes);
    const QJsonArray entries = answer.array();
    qsizetype found = hive::permitsFor("GPU-00000000-0000-0000-0000-000000000021", entries).size();
    for (const QJsonValue entry : entries)
        found += hive::Row::fromJson(entry) ? 1 : 0;
    const QJsonObject hosts = answer.object();
    for (const QJsonValue host : hosts)
        found += hive::readMetrics(host.toObject()).gpus.size();
    return judged(found > 0);
}

Verdict runFile(const QByteArray &bytes)
{
    const QString path = fileWith(bytes);
    std::ignore = readRunFile(path, Samples::LeaveOut);
    const Result<QJsonObject> object = readRunFile(path);
    if (object) {
        const BenchRun run = BenchRun::fromJson(*object);
        describeFindings(run);
        runToCsv(run);
    }
    return judged(object);
}

Verdict runnerMessages(const QByteArray &bytes)
{
    const Result<QList<RunnerMessage>> messages = RunnerTranscript().take(bytes);
    for (const RunnerMessage &message : messages ? *messages : QList<RunnerMessage>()) {
        std::ignore = message.error();
        BenchResult::fromJson(message.fields);
        SkippedVersion::fromJson(message.fields);
        RunHost::fromJson(message.fields).cpuTitle();
    }
    return judged(messages && !messages->isEmpty());
}

Verdict jobLog(const QByteArray &bytes)
{
    LogDecoder decoder;
    QString text = decoder.decode(bytes.left(bytes.size() / 3));
    text += decoder.decode(bytes.mid(bytes.size() / 3));
    const auto steers = [](QChar character) {
        return character.category() == QChar::Other_Control && !QStringView(u"\t\n\r").contains(character);
    };
    return judged(!text.isEmpty(), std::ranges::none_of(text, steers));
}

/// What a desktop keeps on disk, and what it is told by a server.
Verdict storedJson(const QByteArray &bytes)
{
    const QJsonObject object = QJsonDocument::fromJson(bytes).object();
    const std::optional<Job> job = Job::fromJson(object);
    const HostSnapshot stored = HostSnapshot::fromJson(object);
    protocol::readingFromJson(object, 1h).toJson();
    HostFacts::fromJson(object);
    protocol::readIncident(protocol::Fields(object));
    protocol::readRecordedBan(protocol::Fields(object));
    protocol::readUsageRow(protocol::Fields(object));
    protocol::readUseTrace(protocol::Fields(object));
    return judged(job || !stored.gpus.isEmpty(), !job || Job::fromJson(job->toJson()));
}

Verdict setupFile(const QByteArray &bytes)
{
    const Result<Setup> setup = SetupFile(fileWith(bytes)).setupOf("");
    const Result<Lab> lab = setup ? setup->appliedTo({}) : setup.error();
    return judged(lab, !lab || lab->hosts.size() <= mostHosts);
}

Verdict calendarCopy(const QByteArray &bytes)
{
    const std::optional<CalendarCopy> copy = CalendarCopy::load(fileWith(bytes));
    if (copy)
        copy->during({fuzzNow, fuzzNow + 24h}, fuzzNow);
    return judged(copy.has_value());
}

Verdict protocolLines(const QByteArray &bytes)
{
    const int calls = exerciseProtocolReaders(bytes);
    return judged(calls > 0, calls >= 0);
}

} // namespace

const QList<Parser> &parsers()
{
    using namespace seeds;
    static const QList<Parser> table{
        {"lab-file", labFile, {resource("labs/kask.toml"), own("lab.toml")}},
        {"notations", notations, {"des[01-03,07].lab", "2x RTX 2080 8GB", "0,2-3", "anna@[::1]:2222"}},
        {"times", times, {"2027-10-31T02:30+01:00", "1h30m", "1.5 days", "11.01.2027 9:00", "1/13/27 9:00 AM"}},
        {"csv", bookingFile<readCsvBookings>, {own("bookings.csv")}},
        {"icalendar", bookingFile<readIcalBookings>, {own("bookings.ics")}},
        {"hosts-config", hostsConfig, {own("hosts_config.ini")}},
        {"login-list", loginList, {"1. anna\n\"Ewa K\" <ewa@example.org>, s1234", "Name;Login\n\"A; B\";anna\n"}},
        {"known-hosts", knownHosts, {own("known_hosts")}},
        {"ssh-settings", sshSettings, {own("ssh-G.txt")}},
        {"ssh-aliases", sshAliases, {"Host gpu1 \"gpu2\" *.lab !x # Room 527\n  User anna\nhost=gate\n"}},
        {"nvidia-smi", nvidiaSmi, {testData("h100-busy.xml")}},
        {"amd-smi", amdSmi, {own("amd-smi.txt")}},
        {"rocm-smi", rocmSmi, {own("rocm-smi.txt")}},
        {"probe", probeLines, {own("probe.txt")}},
        {"facts", facts, {own("facts.txt")}},
        {"leftovers", leftovers, {own("leftovers.txt")}},
        {"plain-jobs", jobStatuses<PlainLauncher>, {own("job-traces.txt")}},
        {"slurm-jobs", jobStatuses<SlurmLauncher>, {jobsIn("slurm/own-jobs.txt")}},
        {"grid-engine-jobs", jobStatuses<GridEngineLauncher>, {jobsIn("gridengine/queue.xml")}},
        {"slurm", cluster<slurm::readCluster>, {slurmSurvey()}},
        {"grid-engine", cluster<gridengine::readCluster>, {gridEngineSurvey()}},
        {"tensorhive", tensorHive, tensorHiveAnswers()},
        {"run-file", runFile, {testData("run-format-1.json")}},
        {"runner-messages", runnerMessages, {runnerOutput()}},
        {"job-log", jobLog, {"\x1b[1;31mżółć\x1b[0m\r 50%\t\x1b]0;title\a\x1b(B done\n"}},
        {"stored-json", storedJson, storedObjects()},
        {"setup", setupFile, {own("setup.json")}},
        {"calendar-copy", calendarCopy, {keptCalendar()}},
        {"protocol", protocolLines, {own("conversation.jsonl")}, 5000}};
    return table;
}

} // namespace gpudesk::fuzz
