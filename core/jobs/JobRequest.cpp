#include "core/jobs/JobRequest.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

#include <QRegularExpression>

namespace gpudesk {
namespace {

/// As bash reads it, whichever editor has saved it.
QString withPlainLineEnds(QString text)
{
    if (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

/// "train" for "python3 src/train.py --fast".
QString nameAfter(const QString &command)
{
    static const QRegularExpression script(R"((?<![\w.-])([A-Za-z][A-Za-z0-9_-]*)\.(py|sh|jl|R|m)\b)");
    static const QRegularExpression program(R"(\A(?:\S*/)?([A-Za-z][A-Za-z0-9_.-]*)(\s|\z))");
    for (const QRegularExpression *pattern : {&script, &program}) {
        if (const QRegularExpressionMatch match = pattern->match(command); match.hasMatch())
            return match.captured(1).left(JobRequest::longestName);
    }
    return "job";
}

QString faultOfName(const QString &name)
{
    static const QRegularExpression word(R"(\A[A-Za-z][A-Za-z0-9._-]*\z)"); // Grid Engine's rule is the strictest.
    if (name.contains(word) && name.size() <= JobRequest::longestName)
        return {};
    return Tr::tr("\"%1\" cannot name a job. Start with a letter, and use at most %2 letters, digits, dots, hyphens "
                  "and underscores.")
        .arg(printable(name.left(2 * JobRequest::longestName)), QString::number(JobRequest::longestName));
}

QString faultOfResources(const JobResources &resources)
{
    constexpr int most = 100'000;
    static const QRegularExpression word(R"(\A[A-Za-z0-9][A-Za-z0-9._+-]*\z)");
    const auto isWithin = [](std::optional<int> count, int least) {
        return !count || (least <= *count && *count <= most);
    };
    if (!isWithin(resources.nodes, 1) || !isWithin(resources.cpus, 1) || !isWithin(resources.gpus, 0))
        return Tr::tr("Ask for 1 to %1 nodes and CPUs, and 0 to %1 GPUs.").arg(most);
    if (resources.runTime && *resources.runTime <= 0s)
        return Tr::tr("The run time must be longer than zero.");
    if (!resources.gpuModel.isEmpty() && !resources.gpuModel.contains(word)) {
        return Tr::tr("\"%1\" is not a GPU model as a scheduler spells it, such as a100 or GTX480.")
            .arg(printable(resources.gpuModel));
    }
    if (!resources.gpuModel.isEmpty() && resources.gpus == 0)
        return Tr::tr("A job that asks for a GPU model needs at least one GPU.");
    for (const QString &node : resources.nodeNames) {
        if (!node.contains(word))
            return Tr::tr("\"%1\" is not the name of a node.").arg(printable(node));
    }
    return {};
}

QString faultOfWork(const JobWork &work)
{
    static const QRegularExpression image(R"(\A[A-Za-z0-9][A-Za-z0-9._:/@-]*\z)");
    static const QRegularExpression control(R"([\x00-\x1f])");
    if (!work.virtualenv.isEmpty() && !work.image.isEmpty())
        return Tr::tr("A job runs in a virtualenv or in a Docker image, and not in both.");
    if (!work.image.isEmpty() && !work.image.contains(image))
        return Tr::tr("\"%1\" is not the name of a Docker image.").arg(printable(work.image));
    if (work.folder.contains(control) || work.virtualenv.contains(control))
        return Tr::tr("The name of a job's folder or virtualenv cannot hold a line break or a control character.");
    return {};
}

QString faultOfKind(const JobRequest &request)
{
    const QString text = request.work.command + request.work.build + request.script;
    if (text.contains(QChar::Null))
        return Tr::tr("A job's command and script must be text, without null characters.");
    if (text.size() > JobRequest::longestScriptKib * 1024)
        return Tr::tr("A job's command or script is limited to %1 KiB.").arg(JobRequest::longestScriptKib);
    if (!request.script.isEmpty())
        return request.script.startsWith("#!") ? QString()
                                               : Tr::tr("A job script must start with \"#!/bin/bash\" or the like.");
    if (request.kind == JobRequest::Kind::Reservation)
        return request.resources.runTime ? QString() : Tr::tr("Say for how long to hold the nodes.");
    return request.work.command.isEmpty() ? Tr::tr("A job needs a command.") : QString();
}

std::optional<int> countFrom(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toInt()) : std::nullopt;
}

} // namespace

QString JobResources::describe() const
{
    QStringList parts{nodeNames.join(", ")};
    if (nodes)
        parts << Tr::tr("%n node(s)", nullptr, *nodes);
    if (cpus)
        parts << Tr::tr("%n CPU(s)", nullptr, *cpus);
    if (!gpuModel.isEmpty())
        parts << QString("%1 × %2").arg(gpus.value_or(1)).arg(gpuModel);
    else if (gpus > 0)
        parts << Tr::tr("%n GPU(s)", nullptr, *gpus);
    if (runTime)
        parts << formatDuration(*runTime);
    return joinDotted(parts);
}

Result<JobRequest> JobRequest::checked() const
{
    JobRequest request = *this;
    request.script = script.trimmed().isEmpty() ? QString() : withPlainLineEnds(script).trimmed() + '\n';
    for (QString *text : {&request.name, &request.work.command, &request.work.folder, &request.work.build,
                          &request.work.virtualenv, &request.work.image, &request.resources.gpuModel})
        *text = withPlainLineEnds(*text).trimmed();
    if (request.name.isEmpty())
        request.name = kind == Kind::Reservation ? "reservation" : nameAfter(request.work.command);

    for (const QString &fault : {faultOfName(request.name), faultOfKind(request), faultOfWork(request.work),
                                 faultOfResources(request.resources)}) {
        if (!fault.isEmpty())
            return Error::badArguments(fault);
    }
    return request;
}

QString JobRequest::workFolder() const
{
    if (!work.folder.isEmpty())
        return work.folder;
    return work.uploads.isEmpty() ? "~" : "~/gpudesk-jobs/" + name;
}

QJsonObject JobRequest::toJson() const
{
    return {{"kind", kind == Kind::Reservation ? "reservation" : "command"},
            {"name", name},
            {"host", host},
            {"environment", json::orNull(environment)},
            {"command", json::orNull(work.command)},
            {"folder", json::orNull(work.folder)},
            {"uploads", QJsonArray::fromStringList(work.uploads)},
            {"build", json::orNull(work.build)},
            {"virtualenv", json::orNull(work.virtualenv)},
            {"image", json::orNull(work.image)},
            {"booking", json::orNull(booking)},
            {"script", json::orNull(script)},
            {"notes", notes},
            {"resources",
             QJsonObject{{"nodes", json::orNull(resources.nodes)},
                         {"cpus", json::orNull(resources.cpus)},
                         {"gpus", json::orNull(resources.gpus)},
                         {"gpu_model", json::orNull(resources.gpuModel)},
                         {"node_names", QJsonArray::fromStringList(resources.nodeNames)},
                         {"run_time_s", resources.runTime ? qint64(resources.runTime->count()) : QJsonValue()}}}};
}

JobRequest JobRequest::fromJson(const QJsonObject &object)
{
    const auto text = [&](const char *key) { return object[key].toString(); };
    const QJsonObject asked = object["resources"].toObject();
    const QJsonValue runTime = asked["run_time_s"];
    return {.kind = text("kind") == "reservation" ? Kind::Reservation : Kind::Command,
            .name = text("name"),
            .host = text("host"),
            .environment = text("environment"),
            .work = {text("command"), text("folder"), object["uploads"].toVariant().toStringList(), text("build"),
                     text("virtualenv"), text("image")},
            .resources = {countFrom(asked["nodes"]), countFrom(asked["cpus"]), countFrom(asked["gpus"]),
                          asked["gpu_model"].toString(), asked["node_names"].toVariant().toStringList(),
                          runTime.isDouble() ? std::optional(Seconds(runTime.toInteger())) : std::nullopt},
            .booking = text("booking"),
            .script = text("script"),
            .notes = object["notes"].toObject()};
}

} // namespace gpudesk
