#include "core/bench/RunCsv.h"

#include <QLocale>
#include <QRegularExpression>

namespace gpudesk {
namespace {

QString csvCell(const QJsonValue &value)
{
    static const QRegularExpression formula(R"(^\s*[=+@-]|^[\t\r])");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");

    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (value.isDouble()) {
        const qint64 whole = value.toInteger();
        return whole != 0 ? QString::number(whole)
                          : QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    }
    QString text = value.toString();
    if (text.contains(formula))
        text.prepend('\'');
    return text.contains(needsQuotes) ? '"' + text.replace('"', R"("")") + '"' : text;
}

} // namespace

QByteArray runToCsv(const BenchRun &run)
{
    const QStringList columns =
        QString("workload,backend,variant,precision,host,device,size,verified,samples,median_s,median_with_transfers_s,"
                "rate,unit,speedup,speedup_with_transfers,q1_s,q3_s,share_of_peak,device_id,device_kind,disturbed,"
                "problem,operation,columns,device_count,scaling,kernel_file,median_with_result_s,speedup_with_result,"
                "work_bytes,work_operations,energy_j")
            .split(',');
    QString csv = columns.join(',') + "\r\n";
    for (const auto &result : run.toJson().value("results").toArray()) {
        const QJsonObject fields = result.toObject();
        QStringList cells;
        for (const QString &column : columns)
            cells << csvCell(fields.value(column));
        csv += cells.join(',') + "\r\n";
    }
    return csv.toUtf8();
}

} // namespace gpudesk
