#include "core/cluster/GridEngineAnswers.h"

#include "core/cluster/XmlElement.h"
#include "core/lab/Notation.h"

#include <QRegularExpression>

#include <cmath>

namespace gpudesk::gridengine {
namespace {

/// One job or task, which qstat may list once for each of its slots.
struct ListedJob
{
    XmlElement first;
    QString queue{};
    QMap<QString, int> slotsByNode{};
    QString master{};
};

/// What the resources of a host, or of its queues, say of its GPUs.
struct GpuResources
{
    QString model{};
    Reading left{};
};

Result<XmlElement> parseDocument(const QByteArray &document, const QString &command, const QString &rootName)
{
    Result<XmlElement> root = XmlElement::parse(document, rootName);
    return root ? root : foreignAnswer(Scheduler::GridEngine, command, root.error().message);
}

/// "1007.8G". Capitals are powers of 1024, and small letters of 1000.
Reading parseSizeMib(const QString &text)
{
    const qsizetype power = text.isEmpty() ? 0 : QString("KMGT").indexOf(text.back(), 0, Qt::CaseInsensitive) + 1;
    const Reading number = parseSchedulerNumber(power > 0 ? text.chopped(1) : text);
    if (!number)
        return std::nullopt;
    return *number * std::pow(text.back().isLower() ? 1000 : 1024, power) / (1 << 20);
}

/// Of slots or GPUs. It is beyond any cluster, and keeps sums from overflowing.
constexpr int highestCount = 1'000'000;

void addCount(int &total, int more)
{
    total = std::min(total + std::clamp(more, 0, highestCount), highestCount);
}

/// Three slots that ask for 0.333333 each have one GPU.
int wholeGpus(double count)
{
    return count > 0 ? static_cast<int>(std::min<double>(std::ceil(count - 0.01), highestCount)) : 0;
}

QString idOf(const XmlElement &entry)
{
    const QString tasks = entry.textOf("tasks");
    return entry.textOf("JB_job_number") + (tasks.isEmpty() ? QString() : '.' + tasks);
}

QList<ListedJob> listedJobs(const XmlElement &root)
{
    QList<ListedJob> jobs;
    QHash<QString, qsizetype> places;
    const auto add = [&](const XmlElement &entry, const QString &instance) {
        const qsizetype place = *places.insert(idOf(entry), places.value(idOf(entry), jobs.size()));
        if (place == jobs.size())
            jobs.append({entry, instance.isEmpty() ? entry.textOf("hard_req_queue") : instance.section('@', 0, 0)});
        const QString node = instance.section('@', 1);
        if (!node.isEmpty())
            addCount(jobs[place].slotsByNode[node], entry.textOf("slots").toInt());
        if (jobs[place].master.isEmpty() || entry.textOf("master") == "MASTER")
            jobs[place].master = node;
    };
    for (const XmlElement &section : root.children) {
        for (const XmlElement &entry : section.all("job_list"))
            add(entry, entry.textOf("queue_name"));
        for (const XmlElement &queue : section.all("Queue-List")) {
            for (const XmlElement &entry : queue.all("job_list"))
                add(entry, queue.textOf("name"));
        }
    }
    return jobs;
}

int slotsOf(const ListedJob &job)
{
    return std::max(job.first.textOf("granted_pe").toInt(), job.first.textOf("slots").toInt());
}

/// On a cluster that does not count GPUs, a job that names a model is taken to use one.
int gpusOf(const ListedJob &job, int slotCount, const GpuComplexes &complexes)
{
    if (complexes.count.isEmpty())
        return job.first.textOf("hard_request", complexes.model).isEmpty() ? 0 : 1;
    return wholeGpus(job.first.textOf("hard_request", complexes.count).toDouble()
                     * (complexes.countsPerSlot ? slotCount : 1));
}

/// A parallel job's own script is listed too, even where it takes no slot.
QMap<QString, int> grantedSlots(const ListedJob &job)
{
    QMap<QString, int> granted = job.slotsByNode;
    if (std::accumulate(granted.begin(), granted.end(), qint64(0)) > slotsOf(job))
        --granted[job.master];
    return granted;
}

QString whyItWaits(const QString &state)
{
    if (state.contains('E'))
        return Tr::tr("It is in an error state.");
    return state.contains('h') ? Tr::tr("It is on hold.") : QString();
}

QueuedJob queuedJobOf(const ListedJob &listed, const GpuComplexes &complexes)
{
    const XmlElement &entry = listed.first;
    QueuedJob job{.id = idOf(entry),
                  .name = entry.textOf("JB_name"),
                  .user = entry.textOf("JB_owner"),
                  .queue = listed.queue,
                  .isRunning = !listed.slotsByNode.isEmpty(),
                  .state = entry.textOf("state"),
                  .nodes = listed.slotsByNode.keys(),
                  .gpus = gpusOf(listed, slotsOf(listed), complexes),
                  .processors = slotsOf(listed),
                  .start = parseSchedulerTime(entry.textOf("JAT_start_time"))};
    job.reason = job.isRunning ? QString() : whyItWaits(job.state);
    if (job.nodes.removeOne(listed.master))
        job.nodes.prepend(listed.master);
    if (const int runTime = entry.textOf("hard_request", "h_rt").toInt(); job.start && runTime > 0)
        job.end = *job.start + Seconds(runTime);
    return job;
}

/// A queue instance's letters, of which these keep it from taking jobs for long: disabled, suspended, in error.
SchedulerReport reportOn(const XmlElement &host)
{
    static const QRegularExpression closed("[dDsSCEcou]");
    SchedulerReport report{.scheduler = Scheduler::GridEngine, .takesJobs = false, .processorsInUse = 0};
    QStringList states;
    for (const XmlElement &queue : host.all("queue")) {
        const QString state = queue.textOf("queuevalue", "state_string");
        report.queues << queue.attributes["name"];
        report.takesJobs = report.takesJobs || !state.contains(closed);
        *report.processorsInUse += queue.textOf("queuevalue", "slots_used").toInt();
        if (!state.isEmpty())
            states << report.queues.last() + ": " + state;
    }
    report.state = states.join(", ");
    return report;
}

QString modelNamed(const QString &value)
{
    return value.compare("none", Qt::CaseInsensitive) == 0 ? QString() : value;
}

/// By node. Each of its queues hands out its own count, so these add up.
QHash<QString, GpuResources> gpusOfQueues(const QByteArray &instances, const GpuComplexes &complexes)
{
    const Result<XmlElement> root = XmlElement::parse(instances, "job_info");
    QHash<QString, GpuResources> byNode;
    for (const XmlElement &queue : root ? root->all("queue_info").value(0).all("Queue-List") : QList<XmlElement>()) {
        GpuResources &gpus = byNode[queue.textOf("name").section('@', 1)];
        if (gpus.model.isEmpty())
            gpus.model = modelNamed(queue.textOf("resource", complexes.model));
        if (const Reading left = parseSchedulerNumber(queue.textOf("resource", complexes.count)))
            gpus.left = gpus.left.value_or(0) + *left;
    }
    return byNode;
}

GpuResources gpusOfHost(const XmlElement &host, const GpuResources &ofQueues, const GpuComplexes &complexes)
{
    const QString model = modelNamed(host.textOf("resourcevalue", complexes.model));
    const Reading left = parseSchedulerNumber(host.textOf("resourcevalue", complexes.count));
    return {model.isEmpty() ? ofQueues.model : model, left ? left : ofQueues.left};
}

ClusterNode nodeOf(const XmlElement &host, int allotted, const GpuResources &gpus)
{
    ClusterNode node{.name = host.attributes["name"], .report = reportOn(host)};
    node.system.processors = parseSchedulerNumber(host.textOf("hostvalue", "num_proc"));
    node.system.load5 = parseSchedulerNumber(host.textOf("hostvalue", "load_avg"));
    node.system.memoryTotalMib = parseSizeMib(host.textOf("hostvalue", "mem_total"));
    node.system.memoryUsedMib = parseSizeMib(host.textOf("hostvalue", "mem_used"));
    node.isDown = !node.system.memoryUsedMib; // A host that is not heard from keeps only its fixed values.
    node.report.takesJobs = node.report.takesJobs && !node.isDown;

    const int count = gpus.left ? wholeGpus(std::floor(*gpus.left + 0.01)) + allotted : (gpus.model.isEmpty() ? 0 : 1);
    node.gpuModels = QStringList(std::min(count, mostGpusInHost), gpus.model);
    node.report.gpusInUse = firstIndexes(std::min<qsizetype>(allotted, node.gpuModels.size()));
    return node;
}

} // namespace

Result<ClusterState> parseQueue(const QByteArray &document, const GpuComplexes &complexes)
{
    const Result<XmlElement> root = parseDocument(document, "qstat", "job_info");
    if (!root)
        return root.error();
    ClusterState state;
    for (const ListedJob &listed : listedJobs(*root)) {
        const QString id = state.jobs.emplaceBack(queuedJobOf(listed, complexes)).id;
        const QMap<QString, int> granted = grantedSlots(listed);
        for (auto node = granted.begin(); node != granted.end(); ++node) {
            const bool isCharged = complexes.countsPerSlot || node.key() == listed.master;
            if (const int count = gpusOf(listed, node.value(), complexes); isCharged && count > 0)
                state.allotments.append({id, node.key(), count});
        }
    }
    return state;
}

Result<ClusterState> withNodes(ClusterState queue, const QByteArray &document, const GpuComplexes &complexes,
                               const QByteArray &instances)
{
    const Result<XmlElement> root = parseDocument(document, "qhost", "qhost");
    if (!root)
        return root.error();
    const QHash<QString, GpuResources> ofQueues = gpusOfQueues(instances, complexes);
    QHash<QString, int> allotted;
    for (const Allotment &allotment : std::as_const(queue.allotments))
        addCount(allotted[allotment.node], allotment.count);
    for (const XmlElement &host : root->all("host")) {
        if (const QString name = host.attributes["name"]; name != "global")
            queue.nodes << nodeOf(host, allotted.value(name), gpusOfHost(host, ofQueues.value(name), complexes));
    }
    queue.numberAllotments();
    return queue;
}

QList<NodeReservation> parseReservations(const QByteArray &document)
{
    const Result<XmlElement> root = XmlElement::parse(document, "qrstat");
    QList<NodeReservation> reservations;
    for (const XmlElement &entry : root ? root->all("ar_summary") : QList<XmlElement>()) {
        const std::optional<Instant> start = parseSchedulerTime(entry.textOf("start_time"));
        const std::optional<Instant> end = parseSchedulerTime(entry.textOf("end_time"));
        QStringList nodes;
        for (const XmlElement &granted : entry.all("granted_slots_list").value(0).children)
            nodes << granted.attributes["queue_instance"].section('@', 1);
        nodes.removeDuplicates();
        const QString name = QString(entry.textOf("id") + ' ' + entry.textOf("name")).trimmed();
        if (start && end)
            reservations.append({name, {*start, *end}, nodes, {entry.textOf("owner")}});
    }
    return reservations;
}

Result<ClusterState> readCluster(const ProbeOutput &output)
{
    const SchedulerAnswer list = SchedulerAnswer::of(output, "complexes");
    const GpuComplexes complexes = list.exitStatus == 0 ? GpuComplexes::parse(list.output) : GpuComplexes();
    const Result<QByteArray> jobs = SchedulerAnswer::of(output, "queue").checked(Scheduler::GridEngine, "qstat");
    Result<ClusterState> queue = jobs ? parseQueue(*jobs, complexes) : jobs.error();
    if (!queue)
        return queue;
    queue->reservations = parseReservations(output.block("reservations"));
    const Result<QByteArray> hosts = SchedulerAnswer::of(output, "nodes").checked(Scheduler::GridEngine, "qhost");
    return hosts ? withNodes(*queue, *hosts, complexes, output.block("instances")) : hosts.error();
}

} // namespace gpudesk::gridengine
