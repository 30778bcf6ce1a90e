#pragma once

#include "core/doctor/RoomCheck.h"
#include "ui/checks/RoomGridModel.h"
#include "ui/widgets/Banner.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTableView>

namespace gpudesk {

/// Checks a group of hosts before a class. Nothing starts until the user says so, since the check runs kernels.
class RoomCheckDialog : public QDialog
{
    Q_OBJECT

public:
    RoomCheckDialog(BenchServices services, bool isDemo, QWidget *parent);

    /// A check that is running is cancelled first, so that it leaves no booking behind.
    void reject() override;

private:
    void setUpTable();
    void showGroup();
    void start();
    void showProgress();
    void conclude();
    void showRunning(bool isRunning);
    void showCause();

    BenchServices m_services;
    bool m_isDemo;
    QList<LabHost> m_hosts;
    RoomCheck *m_check = nullptr;
    RoomGridModel *m_model = new RoomGridModel(this);
    QComboBox *m_group = new QComboBox;
    QCheckBox *m_book = new QCheckBox(Tr::tr("&Book for the check where a booking is required"));
    Button *m_start = new Button(Tr::tr("Check now"), "startRoomCheck", "primary");
    Button *m_stop = new Button(Tr::tr("Stop"), "stopRoomCheck");
    QTableView *m_table = new QTableView;
    QPlainTextEdit *m_cause = new QPlainTextEdit;
    Banner *m_summary = new Banner("roomSummary", this);
};

} // namespace gpudesk
