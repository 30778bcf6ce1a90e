#include "core/bench/RunCsv.h"

#include "core/base/Csv.h"
#include "core/base/Json.h"

namespace gpudesk {

QByteArray runToCsv(const BenchRun &run)
{
    const QStringList columns =
        QString("workload,backend,variant,precision,host,device,size,verified,samples,median_s,median_with_transfers_s,"
                "rate,unit,speedup,speedup_with_transfers,q1_s,q3_s,share_of_peak,device_id,device_kind,disturbed,"
                "problem,operation,columns,device_count,scaling,kernel_file,median_with_result_s,speedup_with_result,"
                "work_bytes,work_operations,energy_j,q1_with_transfers_s,q3_with_transfers_s,q1_with_result_s,"
                "q3_with_result_s,q1_energy_j,q3_energy_j")
            .split(',');
    return formatCsv(columns, json::list(run.toJson().value("results"), [](const QJsonObject &row) { return row; }));
}

} // namespace gpudesk
