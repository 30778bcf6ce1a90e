#include "core/bench/RunSchema.h"

#include "core/base/Tr.h"
#include "core/bench/BenchRun.h"

#include <QDateTime>
#include <QJsonArray>
#include <QSet>

#include <functional>
#include <limits>

namespace gpudesk {
namespace {

/// Finding each result's baseline takes time by the square of their number. A sweep of the suite on one host has 700.
constexpr int mostStepsInFile = 20'000;
constexpr int mostHostsInFile = 1000;

/// Says what is wrong with a value, in words that follow its name, or nothing.
using ValueCheck = std::function<QString(const QJsonValue &)>;

struct FieldRule
{
    QStringList keys;
    ValueCheck check;
    bool isRequired = false; ///< Otherwise the field may be null or absent.
};
using FieldRules = QList<FieldRule>;

ValueCheck mustBe(const QString &what, std::function<bool(const QJsonValue &)> holds)
{
    return [words = ' ' + Tr::tr("must be %1").arg(what), holds = std::move(holds)](const QJsonValue &value) {
        return holds(value) ? QString() : words;
    };
}

ValueCheck numberWithin(const QString &what, double least, double most)
{
    return mustBe(what, [=](const QJsonValue &value) {
        return value.isDouble() && value.toDouble() >= least && value.toDouble() <= most;
    });
}

ValueCheck wholeWithin(qint64 least, qint64 most)
{
    return mustBe(Tr::tr("a whole number from %1 to %2").arg(least).arg(most),
                  [=](const QJsonValue &value) { return value.toInteger(-1) >= least && value.toInteger() <= most; });
}

ValueCheck listOf(ValueCheck check, int most = std::numeric_limits<int>::max())
{
    return [check = std::move(check), most](const QJsonValue &value) -> QString {
        const QJsonArray items = value.toArray();
        if (!value.isArray())
            return ' ' + Tr::tr("must be a list");
        if (items.size() > most)
            return ' ' + Tr::tr("has more items than the limit of %1").arg(most);
        for (qsizetype i = 0; i < items.size(); ++i) {
            if (const QString flaw = check(items[i]); !flaw.isEmpty())
                return QString("[%1]").arg(i) + flaw;
        }
        return {};
    };
}

ValueCheck objectOf(FieldRules rules)
{
    return [rules = std::move(rules)](const QJsonValue &value) -> QString {
        if (!value.isObject())
            return ' ' + Tr::tr("must be an object");
        const QJsonObject object = value.toObject();
        for (const FieldRule &rule : rules) {
            for (const QString &key : rule.keys) {
                const QJsonValue field = object[key];
                const bool isAbsent = field.isNull() || field.isUndefined();
                if (isAbsent && rule.isRequired)
                    return '.' + key + ' ' + Tr::tr("is missing");
                if (const QString flaw = isAbsent ? QString() : rule.check(field); !flaw.isEmpty())
                    return '.' + key + flaw;
            }
        }
        return {};
    };
}

ValueCheck runCheck()
{
    const ValueCheck text = mustBe(Tr::tr("text"), &QJsonValue::isString);
    const ValueCheck flag = mustBe(Tr::tr("true or false"), &QJsonValue::isBool);
    const ValueCheck instant = mustBe(Tr::tr("a time such as 2027-01-11T09:00:00Z"), [](const QJsonValue &value) {
        return QDateTime::fromString(value.toString(), Qt::ISODate).isValid();
    });
    // Far beyond any measurement, and near enough that no ratio of two figures overflows.
    const ValueCheck figure = numberWithin(Tr::tr("a number from 0 to 1e30"), 0, 1e30);
    const ValueCheck seconds = numberWithin(Tr::tr("a time from 1e-12 to 1e9 seconds"), 1e-12, 1e9);
    const ValueCheck size = wholeWithin(0, std::numeric_limits<qint64>::max());
    const ValueCheck count = wholeWithin(0, std::numeric_limits<int>::max());

    const FieldRules step{{{"host", "workload", "operation", "precision", "backend", "variant", "kernel_file", "device",
                            "device_id", "device_kind"},
                           text},
                          {{"size", "columns"}, size},
                          {{"device_count"}, wholeWithin(1, 1024)}};
    const FieldRules result{
        {{"workload", "backend", "variant"}, text, true},
        {{"size"}, size, true},
        {{"verified"}, flag, true},
        {{"problem", "disturbed", "unit"}, text},
        {{"median_s", "median_with_result_s", "median_with_transfers_s"}, seconds},
        {{"q1_s", "q3_s", "rate", "peak_rate", "share_of_peak", "energy_j", "work_bytes", "work_operations"}, figure},
        {{"q1_with_result_s", "q3_with_result_s", "q1_with_transfers_s", "q3_with_transfers_s"}, seconds},
        {{"q1_energy_j", "q3_energy_j"}, figure},
        {{"samples"}, count},
        {{"samples_s"}, listOf(figure)}};
    const FieldRules skipped{{{"reason"}, text}, {{"failed"}, flag}, {{"diagnostics"}, listOf(objectOf({}))}};
    const FieldRules host{{{"host", "environment", "interruption"}, text},
                          {{"runner"}, objectOf({})},
                          {{"devices", "unavailable"}, listOf(objectOf({}))},
                          {{"peaks"}, listOf(objectOf({{{"copy_gb_s", "fp32_gflop_s", "fp64_gflop_s"}, figure}}))},
                          {{"warnings"}, listOf(text)}};
    const FieldRules target{{{"host"}, text, true},
                            {{"environment"}, text},
                            {{"gpus"}, listOf(count)},
                            {{"gpu_uuids", "devices"}, listOf(text)}};
    const FieldRules request{{{"hosts"}, listOf(objectOf(target), mostHostsInFile), true},
                             {{"workloads", "operations", "precisions", "variants", "backends", "sizes"}, listOf(text)},
                             {{"preset", "cuda_home", "kernel_file", "kernel_source"}, text},
                             {{"sweep", "quick", "nvrtc"}, flag},
                             {{"threads", "book_s"}, count}};
    const FieldRules run{{{"results"}, listOf(objectOf(step + result), mostStepsInFile), true},
                         {{"started"}, instant, true},
                         {{"format"}, wholeWithin(1, BenchRun::format)},
                         {{"run", "name", "preset"}, text},
                         {{"skipped"}, listOf(objectOf(step + skipped), mostStepsInFile)},
                         {{"hosts"}, listOf(objectOf(host), mostHostsInFile)},
                         {{"request"}, objectOf(request)}};
    return objectOf(run + host);
}

/// Results are shown host by host, so one of any other host would go unseen.
QString flawOfHosts(const QJsonObject &run)
{
    QSet<QString> names;
    for (const auto &host : run["hosts"].toArray({run}))
        names << host.toObject().value("host").toString();
    if (names.isEmpty() || names.contains(QString()))
        return Tr::tr("the name of its host is missing");
    for (const auto &result : run["results"].toArray()) {
        if (const QString host = result.toObject().value("host").toString(run["host"].toString());
            !names.contains(host))
            return Tr::tr("a result is of the host \"%1\", which is not among its hosts").arg(host);
    }
    return {};
}

} // namespace

QString flawOfRun(const QJsonObject &run)
{
    static const ValueCheck check = runCheck();
    if (run["runs"].isArray())
        return Tr::tr("it holds several runs, and a file must hold one");
    if (!run.contains("results"))
        return Tr::tr("it has no results");
    const QString flaw = check(run);
    return flaw.isEmpty() ? flawOfHosts(run) : flaw.mid(1);
}

} // namespace gpudesk
