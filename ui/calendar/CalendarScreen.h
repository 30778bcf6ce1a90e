#pragma once

#include "ui/calendar/CalendarView.h"
#include "ui/widgets/Banner.h"

#include <QMenu>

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

    /// Takes in what the ledger has written, as one step to undo. It shows the first booking, and says `sentence` or
    /// else one of its own.
    void record(const BatchOutcome &outcome, const QString &sentence = {});
    void say(Tone tone, const QString &text) { m_message->sayAbridged(tone, text); }
    /// The time that is on screen.
    Interval period() const { return m_view->grid().scale.period; }

    // Places for features that live elsewhere. A menu's button shows once it has an entry.
    Button *addPrimaryButton(const QString &text, const QString &objectName);
    QMenu &newMenu() { return *m_newMenu; }
    QMenu &filesMenu() { return *m_filesMenu; }
    QMenu &moreMenu() { return *m_moreMenu; }

signals:
    /// A booking's context menu is about to show, and may be given further actions.
    void bookingMenuOpening(QMenu *menu, const gpudesk::Booking &booking);

protected:
    void showEvent(QShowEvent *event) override;

private:
    Button *makeMenuButton(const QString &text, const QString &objectName, QMenu *menu);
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
    QMenu *m_newMenu = new QMenu(this);
    QMenu *m_filesMenu = new QMenu(this);
    QMenu *m_moreMenu = new QMenu(this);
    QHBoxLayout *m_tools = makeRow({});
    Label *m_period = new Label("muted", {}, Label::Overflow::Elide);
    Banner *m_problem = new Banner("ledgerProblem", this);
    CalendarView *m_view;
    Banner *m_message = new Banner("calendarMessage", this);
};

} // namespace gpudesk
