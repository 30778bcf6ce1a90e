#pragma once

#include "core/bench/BenchRun.h"

namespace gpudesk {

/// Samples are nine tenths of a file, and only a run's spread needs them.
enum class Samples { Keep, LeaveOut };

/// The JSON of a stored or exported run, of any format up to BenchRun::format, with every figure checked.
/// An error names the file and the cause. The text is UTF-8, or any Unicode encoding with a byte order mark.
Result<QJsonObject> readRunFile(const QString &path, Samples samples = Samples::Keep);

/// The contents of a run's export. It is indented, unless readRunFile() would then refuse it for its size.
QByteArray formatRunFile(const QJsonObject &run);

/// A real run on an H100 that is part of the program, for those who have no GPU.
BenchRun recordedRun(Samples samples = Samples::Keep);
inline constexpr QLatin1String recordedRunId("h100");

} // namespace gpudesk
