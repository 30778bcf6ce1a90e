#pragma once

#include "ui/calendar/CalendarKeys.h"
#include "ui/calendar/ChangeBanner.h"
#include "ui/calendar/PeriodControls.h"

#include <QLineEdit>
#include <QMenu>

namespace gpudesk {

/// Answers "when can I have it?": the timeline, the way through time, and the ledger's word on each change.
class CalendarScreen : public QWidget
{
    Q_OBJECT

public:
    /// With `oversight`, bars show measured use.
    CalendarScreen(LiveCalendar &calendar, const HostSource &hosts, Oversight *oversight = nullptr);

    /// Opens the dialog on a GPU of `host` that is free now, if it has one.
    void newBooking(const QString &host);
    /// Goes to its time and its rows, and selects it.
    void showBooking(const Booking &booking);
    void edit(const Booking &booking);
    /// Releases or cancels it, once the user has confirmed.
    void giveUp(const Booking &booking);

    /// Takes in what the ledger has written, as one step to undo. It shows the first booking, and says `sentence` or
    /// else one of its own.
    void record(const BatchOutcome &outcome, const QString &sentence = {}) { m_message->record(outcome, sentence); }
    void say(Tone tone, const QString &text) { m_message->tell(tone, text); }
    CalendarView &view() { return *m_view; }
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
    /// By giveUp(), and not by an undo. Of a lesson, it is for one host.
    void released(const gpudesk::Booking &booking);

protected:
    void showEvent(QShowEvent *event) override;

private:
    Button *makeMenuButton(const QString &text, const QString &objectName, QMenu *menu);
    QWidget *makeTimeline();
    void fillMoreMenu();
    void connectView();
    void applyFilter();
    void showMenu(QPoint point);
    void addBookingActions(QMenu *menu, const Booking &booking);
    QStringList bookableHosts() const;
    Booking draftOn(const QString &host) const;
    void newBookingAnywhere();
    void giveUpSoMuch(const Booking &booking, Scope scope);
    void takeDrop(const CalendarDrag &drag, const Proposal &proposal);
    void submit(const CalendarDrag &drag, const Booking &booking);

    LiveCalendar &m_calendar;
    QMenu *m_newMenu = new QMenu(this);
    QMenu *m_filesMenu = new QMenu(this);
    QMenu *m_moreMenu = new QMenu(this);
    QHBoxLayout *m_tools = makeRow({});
    Banner *m_problem = new Banner("ledgerProblem", this);
    ChangeBanner *m_message = new ChangeBanner(m_calendar, this);
    CalendarView *m_view;
    CalendarKeys *m_keys = new CalendarKeys(*m_view);
    PeriodControls *m_period = new PeriodControls(*m_view);
    QLineEdit *m_search = new QLineEdit;
    Button *m_mineOnly;
};

} // namespace gpudesk
