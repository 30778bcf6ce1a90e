#pragma once

#include "core/lab/Person.h"

namespace gpudesk {

/// Why that person may start no work on the lab's hosts, if they are banned. A calendar may be older than a ban's end.
std::optional<Error> refusalIfBanned(const Person &person, const Lab &lab, Instant now);

} // namespace gpudesk
