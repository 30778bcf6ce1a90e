#include "core/jobs/Launcher.h"

namespace gpudesk {

Reply<> Launcher::reclaim(const Job &job)
{
    return Error::badArguments(Tr::tr("Jobs on %1 do not wait for bookings.").arg(job.request.host));
}

Error unservable(const QString &message)
{
    return {"unservable", message, Error::Kind::Refused};
}

} // namespace gpudesk
