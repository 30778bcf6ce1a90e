#pragma once

#include "core/exchange/IcalParser.h"

#include <QHash>

#include <functional>

namespace gpudesk {

/// A time zone: one of the system's, or one that a file defines.
class IcalZone
{
public:
    explicit IcalZone(const QTimeZone &zone = QTimeZone::utc());
    static Result<IcalZone> definedBy(const IcalBlock &definition);

    /// As RFC 5545 has it, a time that a clock change skips or repeats is read by the offset before the change.
    Instant instantOf(WallClock time) const;
    WallClock wallClockAt(Instant instant) const { return WallClock(instant.time_since_epoch() + m_offsetAt(instant)); }

private:
    std::function<Seconds(Instant)> m_offsetAt;
};

/// Finds the zones that the events of a document name. The document must outlive it.
class IcalZones
{
public:
    IcalZones(const IcalDocument &document, Instant now);

    /// By IANA name, else by the file's own definition, else by a name that Windows uses or shows.
    Result<IcalZone> find(const QString &name);

private:
    Result<IcalZone> lookUp(const QString &name) const;

    Instant m_now;
    QHash<QString, const IcalBlock *> m_definitions;
    QHash<QString, std::optional<Result<IcalZone>>> m_found;
};

} // namespace gpudesk
