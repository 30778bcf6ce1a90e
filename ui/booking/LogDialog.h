#pragma once

#include "ui/booking/LogView.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace gpudesk {

/// The change log with its filters. It deletes itself when closed.
class LogDialog : public QDialog
{
    Q_OBJECT

public:
    /// The history of one booking or, with no id, of the lab.
    LogDialog(LiveCalendar &calendar, const QString &bookingId, QWidget *parent);

private:
    QWidget *makeFilters();
    void applyFilters();

    LiveCalendar &m_calendar;
    QString m_bookingId;
    QLineEdit *m_user = new QLineEdit;
    QComboBox *m_host;
    QComboBox *m_period = new QComboBox;
    LogView *m_log;
};

} // namespace gpudesk
