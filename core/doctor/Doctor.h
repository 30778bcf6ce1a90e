#pragma once

#include "core/bench/RunnerCall.h"
#include "core/doctor/Checkup.h"

namespace gpudesk {

/// Checks one host by the very ways that the app uses it, so that what passes here works there.
class Doctor : public QObject
{
    Q_OBJECT

public:
    /// `reading` is a fresh one of the host, in the course of which the user may be asked for keys and passwords.
    Doctor(const RunnerAccess &access, const LabHost &host, const Reply<HostSnapshot> &reading, QObject *parent);

    const Checkup &checkup() const { return m_checkup; }
    /// A step that fails is no error here. A host that may not be contacted is.
    Reply<Checkup> outcome() const { return m_outcome.reply(); }

signals:
    void progressed(const QString &activity);

private:
    void tryRunner(const RunnerAccess &access, const LabHost &host);

    Checkup m_checkup;
    Promise<Checkup> m_outcome;
};

} // namespace gpudesk
