#include "core/watch/BanRefusal.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {

std::optional<Error> refusalIfBanned(const Person &person, const Lab &lab, Instant now)
{
    if (!person.ban || person.ban->period.end <= now)
        return std::nullopt;
    const QString advice = Tr::tr("A ban stops bookings, benchmarks and jobs. Ask %1.")
                               .arg(lab.contact.isEmpty() ? Tr::tr("an administrator") : lab.contact);
    return Error{"banned", printable(person.ban->describe(lab.timeZone)) + ' ' + advice, Error::Kind::Refused};
}

} // namespace gpudesk
