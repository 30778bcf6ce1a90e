#include "core/oversight/Incident.h"

#include "core/base/Tr.h"

namespace gpudesk {
namespace {

const QStringList incidentCodes{"unbooked", "unannounced", "intrusion", "overrun", "idle", "unattributed"};

} // namespace

QString kindCode(Incident::Kind kind)
{
    return incidentCodes[static_cast<int>(kind)];
}

std::optional<Incident::Kind> incidentKindFromCode(const QString &code)
{
    const qsizetype index = incidentCodes.indexOf(code);
    return index < 0 ? std::nullopt : std::optional(static_cast<Incident::Kind>(index));
}

QString kindTitle(Incident::Kind kind)
{
    switch (kind) {
    case Incident::Kind::Unbooked:
        return Tr::tr("Work without a booking");
    case Incident::Kind::Unannounced:
        return Tr::tr("Unannounced work");
    case Incident::Kind::Intrusion:
        return Tr::tr("Somebody else's GPU");
    case Incident::Kind::Overrun:
        return Tr::tr("Overrun");
    case Incident::Kind::Idle:
        return Tr::tr("Booked but idle");
    case Incident::Kind::Unattributed:
        return Tr::tr("Owner unknown");
    }
    Q_UNREACHABLE();
}

} // namespace gpudesk
