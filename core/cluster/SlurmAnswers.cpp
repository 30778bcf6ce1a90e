#include "core/cluster/SlurmAnswers.h"

#include "core/base/Text.h"
#include "core/cluster/SlurmNotation.h"

#include <QRegularExpression>

namespace gpudesk::slurm {
namespace {

/// Eight cards in seven MIG slices each are well within it.
constexpr int mostGresOnNode = 256;
/// Nodes of all jobs, or of all reservations, together. Ten bytes of an answer can name thousands.
constexpr qsizetype mostNodesNamed = 200'000;

/// As probes/cluster.sh asks squeue for them. The name is last, since it may hold the separator.
enum QueueColumn {
    Number,
    Id,
    User,
    Partition,
    State,
    Nodes,
    NodeCount,
    Cpus,
    Tres,
    PerJob,
    PerNode,
    Start,
    End,
    Reason,
    Name
};

Error tooManyNodesNamed()
{
    return {"unreachable",
            Tr::tr("Slurm's jobs name over %L1 nodes in all, the most that gpudesk follows.").arg(mostNodesNamed)};
}

QStringList modelsOf(const QList<GpuGres> &gres)
{
    QStringList models;
    for (const GpuGres &each : gres)
        models += QStringList(std::min(each.count, mostGresOnNode), printable(each.type));
    return models.mid(0, mostGresOnNode);
}

/// Where Slurm only counts the cards in use, they are taken to be the first of their type.
std::optional<QList<int>> gpusInUseOn(const Record &node, const QStringList &models)
{
    QList<GpuGres> used = parseGres(node["GresUsed"]);
    if (used.isEmpty() && gpusInTres(node["CfgTRES"]))
        used.append({{}, gpusInTres(node["AllocTRES"]).value_or(0)});
    if (used.isEmpty())
        return node["CPUAlloc"] == "0" || models.isEmpty() ? std::optional(QList<int>()) : std::nullopt;

    QList<int> indexes;
    for (const GpuGres &each : std::as_const(used)) {
        QList<int> ofType = firstIndexes(models.size());
        ofType.removeIf([&](int index) { return !each.type.isEmpty() && models[index] != each.type; });
        indexes += each.indexes.isEmpty() ? ofType.mid(0, each.count) : each.indexes;
    }
    // A card that is shared out in parts, as "shard:a100:3(2/4,1/4)", cannot be had whole.
    static const QRegularExpression shared(R"((?:shard|mps)[^(,]{0,100}+(?:\(null\)[^(,]{0,100}+)?\(([\d/,]+)\))");
    const QStringList shares = shared.match(node["GresUsed"]).captured(1).split(',').mid(0, mostGresOnNode);
    for (int index = 0; index < shares.size(); ++index) {
        if (shares[index].section('/', 0, 0).toInt() > 0 && !indexes.contains(index))
            indexes << index;
    }
    std::ranges::sort(indexes);
    return indexes;
}

ClusterNode nodeFrom(const Record &record)
{
    static const QRegularExpression down(R"((^|\+)(down|not_responding|future|unknown)|\*)");
    static const QRegularExpression closed(R"(drain|fail|maint|inval|reboot)");
    const QString state = printable(record["State"]).toLower();
    ClusterNode node{record["NodeName"], modelsOf(parseGres(record["Gres"])), state.contains(down)};
    node.system.processors = parseSchedulerNumber(record["CPUTot"]);
    node.system.load5 = parseSchedulerNumber(record["CPULoad"]);
    node.system.memoryTotalMib = parseSchedulerNumber(record["RealMemory"]);
    node.report = {.scheduler = Scheduler::Slurm,
                   .state = state,
                   .reason = printable(record["Reason"]),
                   .takesJobs = !node.isDown && !state.contains(closed),
                   .queues = printable(record["Partitions"]).split(',', Qt::SkipEmptyParts),
                   .processorsInUse = parseSchedulerNumber(record["CPUAlloc"]),
                   .gpusInUse = gpusInUseOn(record, node.gpuModels)};
    return node;
}

/// What is allocated counts first: what was asked for may be told per job, per node or not at all.
int gpusOfRow(const QStringList &row)
{
    const int perNode = std::min(countGpus(parseGres(row[PerNode])), mostGresOnNode);
    const int nodes = std::clamp<int>(row[NodeCount].section('-', 0, 0).toInt(), 0, mostNodesNamed);
    return gpusInTres(row[Tres]).value_or(std::max(countGpus(parseGres(row[PerJob])), perNode * nodes));
}

QueuedJob jobFromRow(const QStringList &row)
{
    const QStringList nodes = expandNodeList(row[Nodes]);
    const bool isRunning = row[State] != "PENDING" && !nodes.isEmpty();
    return {.id = row[Id],
            .name = row.mid(Name).join('|'),
            .user = row[User],
            .queue = row[Partition],
            .isRunning = isRunning,
            .state = row[State].toLower(),
            .reason = isRunning || row[Reason] == "None" ? QString() : row[Reason],
            .nodes = nodes,
            .gpus = gpusOfRow(row),
            .processors = row[Cpus].toInt(),
            .start = parseSchedulerTime(row[Start]),
            .end = parseSchedulerTime(row[End])};
}

void addJob(ClusterState &state, QueuedJob job, QList<Allotment> detailed)
{
    if (job.isRunning && detailed.isEmpty() && job.gpus > 0) {
        for (const QString &node : std::as_const(job.nodes))
            detailed.append({{}, node, std::max(1, *job.gpus / static_cast<int>(job.nodes.size()))});
    }
    int allotted = 0;
    for (Allotment &allotment : detailed) {
        allotment.job = job.id;
        allotted += std::min(allotment.count, mostGresOnNode);
    }
    job.gpus = std::max(job.gpus.value_or(0), allotted);
    state.allotments += job.isRunning ? detailed : QList<Allotment>();
    state.jobs << job;
}

Result<> addQueue(ClusterState &state, const QString &queue, const QList<Allotment> &allotments)
{
    if (allotments.size() > mostNodesNamed)
        return tooManyNodesNamed();
    qsizetype nodesNamed = 0;
    QHash<QString, QList<Allotment>> byNumber;
    for (const Allotment &allotment : allotments)
        byNumber[allotment.job] << allotment;
    for (const QString &line : queue.split('\n', Qt::SkipEmptyParts)) {
        const QStringList row = printable(line).split('|');
        if (row.size() > Name && row[Number].toLongLong() > 0) {
            addJob(state, jobFromRow(row), byNumber.take(row[Number]));
            nodesNamed += state.jobs.last().nodes.size();
        } else if (state.jobs.isEmpty()) { // Later on, it is the rest of a name that has a line break.
            return foreignAnswer(Scheduler::Slurm, "squeue", printable(line.left(80)));
        }
        if (nodesNamed > mostNodesNamed)
            return tooManyNodesNamed();
    }
    return Done();
}

} // namespace

Result<QList<ClusterNode>> parseNodes(const QString &text)
{
    QList<ClusterNode> nodes;
    for (const Record &record : parseRecords(text, "NodeName"))
        nodes << nodeFrom(record);
    if (nodes.isEmpty() && !text.startsWith("No nodes"))
        return foreignAnswer(Scheduler::Slurm, "scontrol", Tr::tr("it lists no node"));
    return nodes;
}

QList<Allotment> parseAllotments(const QString &text)
{
    static const QRegularExpression line(
        R"(^JobId=(?<job>\d+)|^ +Nodes=(?<nodes>\S+) CPU_IDs=\S* Mem=\S* GRES(?:_IDX)?=(?<gres>\S*))",
        QRegularExpression::MultilineOption);
    QList<Allotment> allotments;
    QString job;
    for (const QRegularExpressionMatch &match : line.globalMatch(text)) {
        if (match.hasCaptured(u"job"))
            job = match.captured("job");
        Allotment allotment{job, {}};
        for (const GpuGres &each : parseGres(match.captured("gres"))) {
            allotment.count += std::max(each.count, static_cast<int>(each.indexes.size()));
            allotment.gpus += each.indexes;
        }
        for (const QString &node : allotment.count > 0 ? expandNodeList(match.captured("nodes")) : QStringList())
            allotments.emplaceBack(allotment).node = node;
        if (allotments.size() > mostNodesNamed)
            break;
    }
    return allotments;
}

QList<NodeReservation> parseReservations(const QString &text)
{
    QList<NodeReservation> reservations;
    qsizetype nodesNamed = 0;
    for (const Record &record : parseRecords(text, "ReservationName")) {
        const std::optional<Instant> start = parseSchedulerTime(record["StartTime"]);
        const std::optional<Instant> end = parseSchedulerTime(record["EndTime"]);
        QStringList users = printable(record["Users"]).split(',', Qt::SkipEmptyParts);
        users.removeIf([](const QString &user) { return user.startsWith('-'); }); // Those are kept out.
        if (start && end && nodesNamed < mostNodesNamed) {
            reservations.append({printable(record["ReservationName"]),
                                 {*start, *end},
                                 expandNodeList(record["Nodes"]),
                                 users,
                                 record["Flags"].split(',').contains("MAINT")});
            nodesNamed += reservations.last().nodes.size();
        }
    }
    return reservations;
}

Result<ClusterState> readCluster(const ProbeOutput &output)
{
    const Result<QByteArray> listed = SchedulerAnswer::of(output, "nodes").checked(Scheduler::Slurm, "scontrol");
    const Result<QList<ClusterNode>> nodes = listed ? parseNodes(*listed) : listed.error();
    if (!nodes)
        return nodes.error();
    ClusterState state{.nodes = *nodes, .reservations = parseReservations(output.block("reservations"))};
    const Result<QByteArray> queue = SchedulerAnswer::of(output, "queue").checked(Scheduler::Slurm, "squeue");
    const Result<> added = queue ? addQueue(state, *queue, parseAllotments(output.block("allotments"))) : queue.error();
    if (!added)
        return added.error();
    state.numberAllotments();
    return state;
}

} // namespace gpudesk::slurm
