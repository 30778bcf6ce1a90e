#pragma once

#include "core/bench/RunnerCall.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/TextTable.h"

#include <QComboBox>
#include <QJsonArray>

namespace gpudesk {

/// The device query of a host: all that CUDA and OpenCL say of each device.
class DevicesTab : public QWidget
{
    Q_OBJECT

public:
    explicit DevicesTab(RunnerAccess access);

    void setHost(const LabHost &host);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void query();
    void showAnswer();
    void showDevice();
    void copy() const;
    QList<QStringList> rowsInView() const;

    RunnerAccess m_access;
    LabHost m_host;
    QHash<QString, QJsonObject> m_answers;
    QObject *m_query = nullptr; ///< Owns the one under way.
    QComboBox *m_devices = new QComboBox;
    Banner *m_status = new Banner("queryStatus", this);
    TextTable *m_table;
};

} // namespace gpudesk
