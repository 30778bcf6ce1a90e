#pragma once

#include "core/base/Time.h"

#include <libical/ical.h>

#include <memory>
#include <optional>

/// What the iCalendar reader and writer share: libical's types made safe, and our own properties.
namespace gpudesk {

template <auto release>
struct IcalDeleter
{
    void operator()(auto *handle) const { release(handle); }
};

using IcalComponent = std::unique_ptr<icalcomponent, IcalDeleter<icalcomponent_free>>;

/// What a clock shows, in no zone.
using WallClock = std::chrono::local_seconds;

/// Nothing for 31 February or 25:00, which libical lets through.
std::optional<WallClock> wallClockOf(const icaltimetype &time);
icaltimetype toIcalTime(WallClock time);

QList<icalproperty *> propertiesOf(icalcomponent *component, icalproperty_kind kind);

/// The properties that carry what iCalendar has no word for. Their values are percent-encoded, since libical neither
/// escapes them reliably nor keeps blanks at their ends.
namespace own {
inline constexpr auto prefix = "X-GPUDESK-";
inline constexpr auto user = "X-GPUDESK-USER";
inline constexpr auto host = "X-GPUDESK-HOST";
inline constexpr auto gpus = "X-GPUDESK-GPUS";
inline constexpr auto kind = "X-GPUDESK-KIND";
inline constexpr auto series = "X-GPUDESK-SERIES";
inline constexpr auto coHolder = "X-GPUDESK-CO-HOLDER";
inline constexpr auto student = "X-GPUDESK-STUDENT";
inline constexpr auto studentGroup = "X-GPUDESK-STUDENT-GROUP";
/// In quotes, so that it can be empty. Present only where SUMMARY is not the title to the letter.
inline constexpr auto title = "X-GPUDESK-TITLE";

/// A property for each value that is not empty.
void add(icalcomponent *event, const char *name, const QStringList &values);
QStringList valuesOf(icalcomponent *event, const char *name);
} // namespace own

} // namespace gpudesk
