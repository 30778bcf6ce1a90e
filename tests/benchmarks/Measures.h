#pragma once

#include "core/base/Files.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace gpudesk {

inline double percentile(QList<double> values, double share)
{
    std::ranges::sort(values);
    return values.value(qsizetype(std::ceil(share * double(values.size()))) - 1, NAN);
}

inline double peakMegabytesOf(qint64 process)
{
    const Result<QByteArray> status = readFile(QString("/proc/%1/status").arg(process), 1);
    if (!status)
        return NAN;
    return QRegularExpression(R"(Vm(?:HWM|RSS):\s*(\d+))").match(QString(*status)).captured(1).toDouble() * 1024 / 1e6;
}

} // namespace gpudesk
