#pragma once

#include "core/jobs/JobDesk.h"

namespace gpudesk {

/// What has become of a waiting job whose booking has changed.
struct JobNews
{
    QString job;
    QString text;
    bool needsAttention = false; ///< It has not followed its booking.
};

/**
 * Moves or withdraws each waiting job whose booking is no longer what its host was told. Contacts no other host.
 *
 * A job that could not be reached stays as it is, so the next call tries again. Calls must not overlap.
 */
Reply<QList<JobNews>> followBookings(JobDesk &desk, const Lab &lab, const Clock &clock);

} // namespace gpudesk
