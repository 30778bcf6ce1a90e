#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/admin/WatchRecords.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStringListModel>
#include <QTimer>

namespace gpudesk {

/// Chooses a person, a host and months. Only an administrator chooses a person other than themselves.
class WatchFilterRow : public QWidget
{
    Q_OBJECT

public:
    explicit WatchFilterRow(const LiveCalendar &calendar);

    WatchFilter filter() const;
    /// Completes these logins too, from now on.
    void learnNames(const QStringList &names);
    QAbstractItemModel *names() { return &m_names; }

signals:
    void changed();

private:
    void addPeriods();

    const LiveCalendar &m_calendar;
    QLineEdit *m_user = new QLineEdit;
    QComboBox *m_host = new QComboBox;
    QComboBox *m_period = new QComboBox;
    QStringListModel m_names;
    QTimer m_typingPause;
};

} // namespace gpudesk
