#include "core/bench/Workload.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/RunnerWords.h"
#include "core/bench/Version.h"

namespace gpudesk {

Workload Workload::fromJson(const QJsonObject &object)
{
    return {.name = object["name"].toString(),
            .summary = translatedFromRunner(object["summary"]),
            .lesson = translatedFromRunner(object["lesson"]),
            .sizeUnit = translatedFromRunner(object["size_unit"]),
            .takesShape = object["takes_shape"].toBool(),
            .splits = object["splits"].toBool(),
            .reported = object};
}

Result<KernelFile> Workload::starter(const QString &path) const
{
    const Result<QString> backend = KernelFile::backendOf(path);
    if (!backend)
        return backend.error();
    const QString source = reported["starters"][*backend].toString();
    if (source.isEmpty())
        return Error::badArguments(Tr::tr("%1 takes no kernel of your own. See: gpudesk workloads").arg(name));
    return KernelFile{path, source};
}

QString Workload::details() const
{
    const auto listOf = [this](const char *field, const QString &pattern) {
        QStringList words = reported[field].toVariant().toStringList();
        std::ranges::transform(words, words.begin(), spelled);
        return words.size() > 1 ? pattern.arg(words.join(", ")) : QString();
    };
    return joinDotted({(takesShape ? Tr::tr("Size: %1, or rows x columns") : Tr::tr("Size: %1")).arg(sizeUnit),
                       listOf("operations", Tr::tr("Operations: %1")), listOf("precisions", Tr::tr("Precisions: %1")),
                       listOf("variants", Tr::tr("Versions: %1")),
                       splits ? Tr::tr("Splits over several GPUs") : QString(),
                       takesOwnKernel() ? Tr::tr("Takes your own kernel") : QString()});
}

Reply<QList<Workload>> listWorkloads(const RunnerAccess &access, QObject *receiver)
{
    return RunnerCall::ask(access, access.lab.localHost(), "workloads", receiver)
        .andThen(receiver, [](const QJsonObject &answer) -> Result<QList<Workload>> {
            return json::list(answer["workloads"], Workload::fromJson);
        });
}

Result<Workload> requireWorkload(const QList<Workload> &workloads, const QString &name)
{
    QStringList names;
    for (const Workload &workload : workloads) {
        if (workload.name == name)
            return workload;
        names << workload.name;
    }
    return Error::badArguments(
        Tr::tr("There is no workload \"%1\". The nearest name is \"%2\".").arg(name, nearestWord(name, names)));
}

} // namespace gpudesk
