#pragma once

#include <QJsonObject>
#include <QStringList>

namespace gpudesk {

/// All that the runner tells of one of its `devices`, as pairs of a label and a value for people.
QList<QStringList> deviceQueryRows(const QJsonObject &device);

} // namespace gpudesk
