#pragma once

#include "core/watchman/Chore.h"
#include "core/watchman/Precinct.h"

namespace gpudesk {

/// Does what the start and the end of a ban call for: tells the person, and runs the lab's command. Like IncidentClerk
/// it works from what is on disk, so a crash can repeat a command but never skip one.
class BanClerk : public QObject
{
    Q_OBJECT

public:
    explicit BanClerk(const Precinct &precinct) : m_precinct(precinct) {}

    Reply<> attend() { return m_chore.run(); }

signals:
    /// The administrators get it by letter too.
    void commandFailed(const QString &problem);

private:
    Reply<> attendToAll();
    Reply<> tell(const BanEvent &event);
    Reply<> runCommand(const BanEvent &event);

    const Precinct &m_precinct;
    Chore m_chore{[this] { return attendToAll(); }};
};

} // namespace gpudesk
