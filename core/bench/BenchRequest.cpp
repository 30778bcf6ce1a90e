#include "core/bench/BenchRequest.h"

#include "core/base/Tr.h"

#include <QRegularExpression>

namespace gpudesk {

Result<QStringList> BenchRequest::runnerArguments() const
{
    QStringList arguments{"bench"};
    for (const QString &workload : workloads) {
        if (workload.startsWith('-'))
            return Error::badArguments(Tr::tr("\"%1\" is not a workload.").arg(workload));
        arguments << workload;
    }
    const auto addList = [&](const char *option, const QStringList &values) {
        if (!values.isEmpty())
            arguments << option << values.join(',');
    };
    QStringList sizeTexts;
    for (const qint64 size : sizes)
        sizeTexts << QString::number(size);
    addList("--backend", backends);
    addList("--gpus", gpuUuids);
    addList("--device", deviceIds);
    addList("--size", sizeTexts);
    if (threads > 0)
        arguments << "--threads" << QString::number(threads);
    if (quick)
        arguments << "--quick";
    return arguments;
}

Result<QList<qint64>> parseSizes(const QString &text)
{
    // No leading zero: "1,000" is more likely a thousand than two sizes.
    static const QRegularExpression size(R"(^\s*[1-9]\d{0,17}\s*$)");
    QList<qint64> sizes;
    for (const QString &item : text.split(',')) {
        if (!size.match(item).hasMatch()) {
            return Error::badArguments(
                Tr::tr("\"%1\" is not a list of sizes. Write whole numbers above 0 with commas only between them, "
                       "such as 1024,4096.")
                    .arg(text));
        }
        if (const qint64 value = item.toLongLong(); !sizes.contains(value))
            sizes << value;
    }
    return sizes;
}

Result<QStringList> uuidsOfGpus(const HostSnapshot &snapshot, const QList<int> &indexes)
{
    if (snapshot.state != HostState::Ok)
        return snapshot.error();
    QStringList uuids;
    for (const int index : indexes) {
        const QString uuid = snapshot.gpus.value(index).uuid;
        if (uuid.isEmpty()) {
            return Error::badArguments(Tr::tr("%1 has no working GPU %2. It reports %n GPU(s).", nullptr,
                                              static_cast<int>(snapshot.gpus.size()))
                                           .arg(snapshot.host, QString::number(index)));
        }
        uuids << uuid;
    }
    return uuids;
}

} // namespace gpudesk
