#pragma once

#include "ui/calendar/CalendarView.h"
#include "ui/widgets/Banner.h"

namespace gpudesk {

/// Answers "when can I have it?": the timeline, the way through time, and the ledger's word on each change.
class CalendarScreen : public QWidget
{
    Q_OBJECT

public:
    explicit CalendarScreen(LiveCalendar &calendar);

    /// Opens the dialog on a GPU of `host` that is free now, if it has one.
    void newBooking(const QString &host);
    void edit(const Booking &booking);
    /// Releases or cancels it, once the user has confirmed.
    void giveUp(const Booking &booking);

private:
    QLayout *makeNavigation();
    QLayout *makeSpanChoice();
    QString firstBookableHost() const;
    QDate today() const;
    void showAround(QDate day);
    void showFrom(QDate firstDay);
    void submit(const Booking &booking);
    void reportSaved(const Booking &booking);

    LiveCalendar &m_calendar;
    QDate m_firstDay;
    int m_days = 7;
    Label *m_period = new Label("muted", {}, Label::Overflow::Elide);
    Banner *m_problem = new Banner("ledgerProblem", this);
    CalendarView *m_view;
    Banner *m_message = new Banner("calendarMessage", this);
};

} // namespace gpudesk
