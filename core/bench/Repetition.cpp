#include "core/bench/Repetition.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"
#include "core/bench/ClusterTargets.h"
#include "core/bench/Devices.h"
#include "core/bench/RunSummary.h"

#include <QMap>

#include <algorithm>
#include <array>

namespace gpudesk {
namespace {

const std::array<std::pair<const char *, QStringList BenchRequest::*>, 6> requestLists{
    {{"workloads", &BenchRequest::workloads},
     {"operations", &BenchRequest::operations},
     {"precisions", &BenchRequest::precisions},
     {"variants", &BenchRequest::variants},
     {"backends", &BenchRequest::backends},
     {"sizes", &BenchRequest::sizes}}};

QJsonObject targetToJson(const BenchTarget &target)
{
    return {{"host", target.host.name},
            {"environment", json::orNull(target.host.environment.name)},
            {"gpus", json::array(target.gpuIndexes, std::identity())},
            {"gpu_uuids", QJsonArray::fromStringList(target.gpuUuids)},
            {"devices", QJsonArray::fromStringList(target.deviceIds)}};
}

/// Its host has only a name, and the name of its environment.
BenchTarget targetFromJson(const QJsonObject &object)
{
    BenchTarget target;
    target.host.name = object["host"].toString();
    target.host.environment.name = object["environment"].toString();
    for (const auto &index : object["gpus"].toArray())
        target.gpuIndexes << index.toInt();
    target.gpuUuids = object["gpu_uuids"].toVariant().toStringList();
    target.deviceIds = object["devices"].toVariant().toStringList();
    return target;
}

BenchRequest requestFromJson(const QJsonObject &object)
{
    BenchRequest request;
    request.targets = json::list(object["hosts"], targetFromJson);
    for (const auto &[key, list] : requestLists)
        request.*list = object[key].toVariant().toStringList();
    request.preset = object["preset"].toString();
    request.sweep = object["sweep"].toBool();
    request.quick = object["quick"].toBool();
    request.threads = object["threads"].toInt();
    request.forceNvrtc = object["nvrtc"].toBool();
    request.cudaHome = object["cuda_home"].toString();
    if (object["kernel_source"].isString())
        request.kernel = {object["kernel_file"].toString(), object["kernel_source"].toString()};
    if (object["book_s"].isDouble())
        request.bookingLength = Seconds(object["book_s"].toInt());
    return request;
}

/// Only a full run measures energy, and a quick one takes no eleventh sample after 50 ms.
bool showsFullEffort(const BenchResult &result)
{
    constexpr int leastSamples = 10;
    constexpr double beyondQuickSeconds = 0.15;
    const int samples = result.reported["samples"].toInt();
    return result.reported["energy_j"].isDouble()
           || (samples > leastSamples && samples * result.medianSeconds.value_or(0) > beyondQuickSeconds);
}

/// Sizes that were asked for are the same for every workload, as far as the run got. Others were the runner's choice.
void inferSizes(BenchRequest &request, const QList<Version> &steps)
{
    QMap<QString, QStringList> ladders;
    for (const Version &step : steps) {
        const QString size = QString::number(step.size) + (step.columns > 0 ? QString("x%1").arg(step.columns) : "");
        QStringList &ladder = ladders[step.host + ' ' + step.workload];
        if (step.operation != "launch" && !ladder.contains(size)) // A launch has one size of its own.
            ladder << size;
    }
    const QStringList longest = *std::ranges::max_element(std::as_const(ladders), {}, &QStringList::size);
    const auto isAmongThem = [&](const QString &size) { return longest.contains(size); };
    if (std::ranges::all_of(ladders,
                            [&](const QStringList &ladder) { return std::ranges::all_of(ladder, isAmongThem); }))
        request.sizes = longest;
    else
        request.sweep = longest.size() > 1;
}

BenchTarget inferTarget(const RunHost &host, const QList<Version> &steps)
{
    BenchTarget target = targetFromJson(host.toJson());
    target.deviceIds.clear();
    for (const Device &device : json::list(host.devices, Device::fromJson)) {
        const auto isOnIt = [&](const Version &step) { return step.host == host.name && step.deviceId == device.id; };
        if (device.backend == "cpu" || std::ranges::none_of(steps, isOnIt))
            continue;
        if (device.uuid.isEmpty())
            target.deviceIds << device.id;
        else if (!target.gpuUuids.contains(device.uuid))
            target.gpuUuids << device.uuid;
    }
    return target;
}

/// For a run that did not keep its request: the one that asks for just the steps that it has.
BenchRequest inferRequest(const BenchRun &run)
{
    QList<Version> steps(run.results.begin(), run.results.end());
    std::ranges::copy_if(run.skipped, std::back_inserter(steps), [](const Version &step) { return step.size > 0; });
    const auto valuesOf = [&](QString Version::*field) {
        QStringList values;
        for (const Version &step : std::as_const(steps))
            values << step.*field;
        values.removeAll(QString());
        values.removeDuplicates();
        return values;
    };

    BenchRequest request;
    for (const RunHost &host : run.hosts)
        request.targets << inferTarget(host, steps);
    request.preset = run.preset;
    request.workloads = valuesOf(&Version::workload);
    request.operations = valuesOf(&Version::operation);
    request.precisions = valuesOf(&Version::precision);
    for (const BenchResult &result : run.results) // Naming one that was skipped as too slow would make it run.
        request.variants << result.variant;
    request.variants.removeDuplicates();
    request.backends = valuesOf(&Version::backend);
    request.quick = std::ranges::none_of(run.results, showsFullEffort);
    inferSizes(request, steps);
    const BenchResult &first = run.results.first();
    if (const int threads = first.reported["threads"].toInt();
        threads < run.hosts.first().runner["cpu"]["threads"].toInt())
        request.threads = threads;
    return request;
}

/// Its targets are not yet the lab's hosts.
Result<Repetition> workOf(const BenchRun &run)
{
    if (run.results.isEmpty())
        return Error::badFile(Tr::tr("The run has no results, so there is nothing to repeat."));
    Repetition again{run.request.isEmpty() ? inferRequest(run) : requestFromJson(run.request)};
    BenchRequest &request = again.request;
    if (run.request.isEmpty())
        again.remarks << Tr::tr("The run did not keep its options, so they were worked out from its results.");

    // Both are code, and opening a file of results is no consent to run any.
    if (run.origin != RunOrigin::Measured) {
        request.kernel.reset();
        if (!std::exchange(request.cudaHome, {}).isEmpty())
            again.remarks << Tr::tr("The CUDA Toolkit's folder is not taken from another computer's run.");
    }
    if (!request.kernel && std::ranges::any_of(run.results, &Version::isOwn)) {
        request.variants.removeAll("own");
        request.workloads = RunSummary::of(run).workloads;
        again.remarks << Tr::tr("The run's own kernel is left out. To include it, benchmark its file.");
    }
    return again;
}

Result<LabHost> hostAgain(const LabHost &named, const BenchRun &run, const Lab &lab)
{
    const Result<LabHost> listed = requireBenchHost(lab, named.name);
    if (!RunSummary::of(run).isOfLab())
        return Error{Repetition::otherLab, Tr::tr("The run was made on another computer."), Error::Kind::BadInput};
    if (!listed && named.name != "local")
        return Error{Repetition::otherLab, Tr::tr("This lab has no host %1.").arg(named.name), Error::Kind::BadInput};
    return (listed ? *listed : lab.localHost()).inEnvironment(named.environment.name);
}

Result<Repetition> completedRepetition(const Repetition &again)
{
    const Result<BenchRequest> request = again.request.completed();
    return request ? Result<Repetition>({*request, again.remarks}) : request.error();
}

} // namespace

QJsonObject requestToJson(const BenchRequest &request)
{
    const KernelFile kernel = request.kernel.value_or(KernelFile());
    QJsonObject object{
        {"hosts", json::array(request.targets, targetToJson)},
        {"preset", json::orNull(request.preset)},
        {"sweep", request.sweep},
        {"quick", request.quick},
        {"threads", request.threads > 0 ? QJsonValue(request.threads) : QJsonValue()},
        {"nvrtc", request.forceNvrtc},
        {"cuda_home", json::orNull(request.cudaHome)},
        {"kernel_file", json::orNull(kernel.name())},
        {"kernel_source", json::orNull(kernel.source)},
        {"book_s", request.bookingLength ? QJsonValue(qint64(request.bookingLength->count())) : QJsonValue()}};
    for (const auto &[key, list] : requestLists)
        object[key] = QJsonArray::fromStringList(request.*list);
    return object;
}

Result<Repetition> Repetition::of(const BenchRun &run, const Lab &lab)
{
    Result<Repetition> again = workOf(run);
    if (!again)
        return again;
    if (again->request.targets.isEmpty())
        return Error{Repetition::otherLab, Tr::tr("The run's request names no host."), Error::Kind::BadInput};
    for (BenchTarget &target : again->request.targets) {
        const Result<LabHost> host = hostAgain(target.host, run, lab);
        if (!host)
            return host.error();
        target.host = *host;
    }
    return completedRepetition(*again);
}

Result<Repetition> Repetition::on(const BenchRun &run, const QList<BenchTarget> &targets)
{
    Result<Repetition> again = workOf(run);
    if (!again)
        return again;
    again->request.targets = targets;
    return completedRepetition(*again);
}

} // namespace gpudesk
