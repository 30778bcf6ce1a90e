#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/booking/DialogParts.h"
#include "ui/booking/RepeatFields.h"
#include "ui/widgets/Controls.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gpudesk {

/// All of a booking but its place: what for, when, how often and for whom. It shows the fields that its kind has.
class TermsForm : public QWidget
{
    Q_OBJECT

public:
    explicit TermsForm(LiveCalendar &calendar);

    /// Adds a row of the dialog's own, below the title and any that were added before.
    void insertRow(const QString &label, QWidget *field);
    void setRowVisible(QWidget *field, bool isVisible) { m_rows->setRowVisible(field, isVisible); }

    /// What the rules fix about it, or keep from the caller, is disabled.
    void present(const Booking &booking);
    void setInterval(const Interval &interval);
    void setReadOnly(bool isReadOnly);

    /// The booking that was presented, as the fields change it.
    Result<Booking> entered() const;
    Weekly weekly() const { return m_repeat->weekly(); }

signals:
    void edited();

private:
    void setUpFields();
    QDateTime shownTime(Instant instant) const;
    Result<Instant> enteredInstant(const QDateTimeEdit &edit, Instant original) const;
    QString enteredHolder() const;
    Result<QStringList> enteredStudents() const;
    void moveEndAlong(const QDateTime &start);
    void countStudents();

    LiveCalendar &m_calendar;
    Booking m_booking;
    QDateTime m_formerStart;
    int m_insertedRows = 0;
    QFormLayout *m_rows = new QFormLayout(this);
    QLineEdit *m_title = makeTitleField();
    QDateTimeEdit *m_start = makeWallClockField("start");
    QDateTimeEdit *m_end = makeWallClockField("end");
    RepeatFields *m_repeat = new RepeatFields;
    QLineEdit *m_holder = new QLineEdit;
    QLineEdit *m_coHolders = new QLineEdit;
    QPlainTextEdit *m_students = new QPlainTextEdit;
    Label *m_studentCount = new Label("caption", {}, Label::Overflow::Elide);
    QLineEdit *m_studentGroup = new QLineEdit;
};

} // namespace gpudesk
