#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CheckList.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QDialog>
#include <QLineEdit>

namespace gpudesk {

/// Makes or edits a booking by keyboard, with the rules explained as one types. It deletes itself when closed.
class BookingDialog : public QDialog
{
    Q_OBJECT

public:
    /// A `booking` with no id is the starting point of a new one.
    BookingDialog(LiveCalendar &calendar, Booking booking, QWidget *parent);

signals:
    void saved(const gpudesk::Booking &booking);

private:
    void listGpus();
    Result<Instant> enteredInstant(const QDateTimeEdit &edit, Instant original) const;
    Result<Booking> entered() const;
    void judge();
    void save();

    LiveCalendar &m_calendar;
    Booking m_original;
    QComboBox *m_host = new QComboBox;
    CheckList *m_gpus = new CheckList("gpus", 2);
    QDateTimeEdit *m_start = new QDateTimeEdit;
    QDateTimeEdit *m_end = new QDateTimeEdit;
    QLineEdit *m_title = new QLineEdit;
    Banner *m_verdict = new Banner("verdict", this);
    Button *m_save;
};

} // namespace gpudesk
