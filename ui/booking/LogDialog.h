#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/booking/LogText.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/TextTable.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace gpudesk {

/// Who changed which booking, when and how, newest first. It follows the ledger, and deletes itself when closed.
class LogDialog : public QDialog
{
    Q_OBJECT

public:
    /// The history of one booking or, with no id, of the lab.
    LogDialog(LiveCalendar &calendar, const QString &bookingId, QWidget *parent);

private:
    QWidget *makeFilters();
    void load();
    void present(const QList<LogEntry> &entries);
    void showDetails();

    LiveCalendar &m_calendar;
    LogQuery m_query;
    int m_latestLoad = 0;
    QList<LogLine> m_lines;
    QLineEdit *m_user = new QLineEdit;
    QComboBox *m_host = new QComboBox;
    QComboBox *m_period = new QComboBox;
    TextTable *m_table;
    Banner *m_details = new Banner("logDetails", this);
    Button *m_older;
};

} // namespace gpudesk
