#pragma once

#include "core/booking/LiveCalendar.h"
#include "core/watch/SlotSearch.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/TextTable.h"

#include <QDialog>

namespace gpudesk {

/// A dialog that keeps a list of slots up to date, and books one at a click. It deletes itself when closed.
class OfferDialog : public QDialog
{
    Q_OBJECT

signals:
    void written(const gpudesk::BatchOutcome &outcome);

protected:
    OfferDialog(LiveCalendar &calendar, const HostSource &hosts, const QString &title, QWidget *parent);

    /// Looks anew, for what the fields say now. It is also called when the calendar changes, and as time passes.
    virtual void search() = 0;
    /// After the user has changed the question: the best slot is chosen again.
    void searchAfresh();
    virtual Booking completed(Booking booking) const { return booking; }

    const LiveCalendar &calendar() const { return m_calendar; }
    QList<HostOverview> overviews() const;
    /// Puts `question` above the table, and `buttons` beside the one that books.
    void layOut(QLayout *question, std::initializer_list<Button *> buttons = {});
    void showOffers(const SlotOffers &found);
    TextTable &table() const { return *m_table; }
    Button &bookButton() const { return *m_book; }
    /// Closes the dialog if the ledger agrees.
    void write(const Change &change);

private:
    TextTable::Row rowOf(const Slot &slot) const;
    void addRowButtons();
    void showNote();
    void bookRow(int row);

    LiveCalendar &m_calendar;
    const HostSource &m_hosts;
    QList<Slot> m_offers;
    QString m_chosenHost; ///< The user's choice, which stays while the rows move.
    bool m_isWriting = false;
    TextTable *m_table;
    QFrame *m_tableCard;
    /// Of the selected row, whose cell may be too narrow for it.
    Label *m_note = new Label("caption", {}, Label::Overflow::Wrap);
    Banner *m_obstacle = new Banner("noSlot", this);
    Banner *m_failure = new Banner("slotRefused", this);
    Button *m_book = new Button(Tr::tr("Book"), "bookSlot", "primary");
};

} // namespace gpudesk
