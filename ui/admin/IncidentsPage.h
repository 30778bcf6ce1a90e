#pragma once

#include "ui/admin/RecordTable.h"
#include "ui/admin/WatchRecords.h"
#include "ui/widgets/Controls.h"

#include <QCheckBox>
#include <QComboBox>

namespace gpudesk {

/// The incidents, and the ways from one to its booking, its host and a ban.
class IncidentsPage : public QWidget
{
    Q_OBJECT

public:
    explicit IncidentsPage(const Lab &lab);

    void setRecords(const WatchRecords &records);
    void setMayBan(bool mayBan) { m_ban->setVisible(mayBan); }
    /// Of those that it shows.
    QByteArray csv() const;

signals:
    void bookingRequested(const QString &id);
    void hostRequested(const QString &host);
    void banRequested(const QString &user, const QString &reason);

private:
    QLayout *makeTools();
    Incident chosen() const { return m_shown.value(m_table->chosenRow()); }
    void showIncidents();
    void followChoice();
    void askForBan();

    const Lab &m_lab;
    QList<Incident> m_incidents;
    QList<Incident> m_shown;
    RecordTable *m_table;
    QComboBox *m_kind = new QComboBox;
    QCheckBox *m_onlyOngoing = new QCheckBox(Tr::tr("&Ongoing only"));
    Button *m_booking = new Button(Tr::tr("Show boo&king"), "showIncidentBooking");
    Button *m_host = new Button(Tr::tr("Show &host"), "showIncidentHost");
    Button *m_ban = new Button(Tr::tr("Ban this &person…"), "banOffender");
    Label *m_note = new Label("caption", {}, Label::Overflow::Elide);
};

} // namespace gpudesk
