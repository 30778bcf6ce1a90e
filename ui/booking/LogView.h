#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/booking/LogText.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/TextTable.h"

namespace gpudesk {

/// Who changed which booking, when and how, newest first. While it is on view it follows the ledger.
class LogView : public QWidget
{
    Q_OBJECT

public:
    LogView(LiveCalendar &calendar, const QString &objectName, const QString &whenEmpty);

    /// Its limit is the view's to choose.
    void setQuery(const LogQuery &query);
    /// Of the entries that it has read.
    QByteArray csv() const;
    /// At the right of its last line.
    void addButton(Button *button) { m_footer->addWidget(button); }

protected:
    void showEvent(QShowEvent *event) override;

private:
    void load();
    void present(const QList<LogEntry> &entries);
    void showDetails();

    LiveCalendar &m_calendar;
    LogQuery m_query{.limit = usualLogLimit};
    int m_latestLoad = 0;
    QList<LogEntry> m_entries;
    QList<LogLine> m_lines;
    TextTable *m_table;
    Banner *m_details;
    Button *m_older;
    QHBoxLayout *m_footer;
};

} // namespace gpudesk
