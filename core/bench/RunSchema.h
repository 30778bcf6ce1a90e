#pragma once

#include <QJsonObject>

namespace gpudesk {

/// The first reason why `run` is not the JSON of a run, such as "results[3].median_s must be a time above 0 …", or
/// nothing. Fields that it does not know may hold anything.
QString flawOfRun(const QJsonObject &run);

} // namespace gpudesk
