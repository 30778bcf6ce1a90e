#pragma once

#include "core/booking/EmbeddedLedger.h"

namespace gpudesk {

class Oversight;

/// The demo's bookings and their log, in a scratch file. As at a server, bans count in it.
class DemoLedger final : public EmbeddedLedger
{
public:
    DemoLedger(const QString &path, const Lab &lab, const Clock &clock, const QString &user);

    /// Until that changes them, the bans are demoBans().
    void followBansOf(Oversight &oversight);

    QString caveat() const override { return {}; }

private:
    Reply<> impose(const QList<Ban> &bans);

    const Clock &m_clock;
};

} // namespace gpudesk
