#pragma once

#include "core/base/Table.h"
#include "core/lab/Person.h"
#include "core/oversight/Incident.h"

#include <QJsonObject>

/// Incidents and bans, for people and for scripts. A table has a row for each item, in their order.
namespace gpudesk {

/// What the kind alone does not say: whose GPU it was, which programs ran, whether the booking was released.
QString detailsOf(const Incident &incident);
Table incidentTable(const QList<Incident> &incidents, const QTimeZone &zone);
QJsonObject incidentToJson(const Incident &incident);
QByteArray incidentCsv(const QList<Incident> &incidents);

Table banTable(const QList<Ban> &bans, Instant now, const QTimeZone &zone);
QJsonObject banToJson(const Ban &ban, Instant now);
QByteArray banCsv(const QList<Ban> &bans, Instant now);

} // namespace gpudesk
