#pragma once

#include "core/compare/Side.h"

#include <QComboBox>

namespace gpudesk {

/// The choice of a host and a device within one run.
class SideChoice : public QWidget
{
    Q_OBJECT

public:
    /// `title` is "A" or "B".
    SideChoice(const QString &objectName, const QString &title);

    /// Starts with all devices of `host`.
    void setRun(const BenchRun &run, const QString &host);
    const BenchRun &run() const { return m_run; }
    /// False if the run has no other.
    bool chooseNextHost();
    void chooseDevice(const QString &deviceId);

    Result<Side> side() const;

signals:
    /// By the user.
    void changed();

private:
    void offerDevices();

    BenchRun m_run;
    QComboBox *m_hosts = new QComboBox;
    QComboBox *m_devices = new QComboBox;
};

} // namespace gpudesk
