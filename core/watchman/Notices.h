#pragma once

#include "core/booking/Booking.h"
#include "core/mail/Post.h"
#include "core/oversight/Incident.h"
#include "core/watch/Reminder.h"

namespace gpudesk {

/// Who is told of an incident, and in what words. `releaseAt` warns that an idle booking will be released then.
QList<Letter> lettersAbout(const Incident &incident, const Lab &lab, std::optional<Instant> releaseAt = {});
/// To the holders of an idle booking that the server has released.
QList<Letter> lettersAboutRelease(const Incident &incident, const Booking &released, const Lab &lab);
/// To whoever is banned, or no longer is.
Letter letterAbout(const Ban &ban, const Lab &lab);
/// To the administrators: the command under that key of the lab file has failed.
Letter letterAboutCommand(const QString &key, const Ban &ban, const Error &failure, const Lab &lab);
/// To one of those who hold its booking.
Letter letterAbout(const Reminder &reminder, const QString &recipient, const Lab &lab);

} // namespace gpudesk
