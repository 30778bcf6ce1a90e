#pragma once

#include "core/booking/Permits.h"

#include <QJsonArray>

namespace gpudesk::hive {

/// What a person's entries in /restrictions grant them on the card with that UUID. Despite the name, they only grant.
QList<Permit> permitsFor(const QString &card, const QJsonArray &restrictions);

} // namespace gpudesk::hive
