#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/admin/RecordTable.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {

/// The bans, past ones too, and the way to lift one.
class BansPage : public QWidget
{
    Q_OBJECT

public:
    explicit BansPage(const LiveCalendar &calendar);

    void setBans(const QList<Ban> &bans);
    void setMayBan(bool mayBan) { m_unban->setVisible(mayBan); }
    QByteArray csv() const;

signals:
    /// The user has confirmed it.
    void unbanRequested(const QString &user);

private:
    Ban chosen() const { return m_bans.value(m_table->chosenRow()); }
    void askToUnban();

    const LiveCalendar &m_calendar;
    QList<Ban> m_bans;
    RecordTable *m_table;
    Button *m_unban = new Button(Tr::tr("U&nban…"), "unban");
};

} // namespace gpudesk
