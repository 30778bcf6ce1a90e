#include "ui/booking/TermsForm.h"

#include "core/booking/LoginList.h"

namespace gpudesk {

TermsForm::TermsForm(LiveCalendar &calendar) : m_calendar(calendar)
{
    setUpFields();
    m_rows->setContentsMargins({});
    m_rows->setSpacing(8);
    m_rows->addRow(Tr::tr("&Title"), m_title);
    m_rows->addRow(Tr::tr("&From"), m_start);
    m_rows->addRow(Tr::tr("&Until"), m_end);
    m_rows->addRow(Tr::tr("&Repeat"), m_repeat);
    m_rows->addRow(Tr::tr("Hol&der"), m_holder);
    m_rows->addRow(Tr::tr("C&o-holders"), m_coHolders);
    m_rows->addRow(Tr::tr("&Students"), m_students);
    m_rows->addRow(QString(), m_studentCount);
    m_rows->addRow(Tr::tr("Uni&x group"), m_studentGroup);
    setFocusProxy(m_title);

    connect(m_start, &QDateTimeEdit::dateTimeChanged, this, &TermsForm::moveEndAlong);
    connect(m_end, &QDateTimeEdit::dateTimeChanged, this, &TermsForm::edited);
    connect(m_repeat, &RepeatFields::edited, this, &TermsForm::edited);
    connect(m_students, &QPlainTextEdit::textChanged, this, &TermsForm::countStudents);
    connect(m_holder, &QLineEdit::textEdited, this, [this] { m_calendar.introduce(enteredHolder()); });
    for (const QLineEdit *edit : {m_title, m_holder, m_coHolders, m_studentGroup})
        connect(edit, &QLineEdit::textChanged, this, &TermsForm::edited);
}

void TermsForm::insertRow(const QString &label, QWidget *field)
{
    QWidget *above = m_rows->itemAt(m_insertedRows, QFormLayout::FieldRole)->widget();
    m_rows->insertRow(++m_insertedRows, label, field);
    setTabOrder(above, field);
}

void TermsForm::present(const Booking &booking)
{
    const QSignalBlocker silence(this);
    m_booking = booking;
    m_title->setText(booking.title);
    setInterval(booking.interval);
    m_repeat->reset(m_start->date());
    m_holder->clear();
    m_coHolders->setText(booking.coHolders.join(", "));
    m_students->setPlainText(booking.students.join(", "));
    m_studentGroup->setText(booking.studentGroup);

    const bool isNew = booking.id.isEmpty();
    m_start->setEnabled(isNew || booking.interval.start > m_calendar.now());
    m_end->setEnabled(isNew || booking.interval.end > m_calendar.now());
    setRowVisible(m_repeat, isNew);
    setRowVisible(m_holder, isNew && m_calendar.calendar().caller.admin && booking.kind != Booking::Kind::Maintenance);
    setRowVisible(m_coHolders, booking.kind != Booking::Kind::Maintenance);
    for (QWidget *ofClass : std::initializer_list<QWidget *>{m_students, m_studentCount, m_studentGroup})
        setRowVisible(ofClass, booking.kind == Booking::Kind::Class);
}

void TermsForm::setInterval(const Interval &interval)
{
    m_booking.interval = interval;
    m_start->setDateTime(shownTime(interval.start));
    m_formerStart = m_start->dateTime();
    m_end->setDateTime(shownTime(interval.end));
}

void TermsForm::setReadOnly(bool isReadOnly)
{
    for (QLineEdit *edit : {m_title, m_coHolders, m_studentGroup})
        edit->setDisabled(isReadOnly);
    if (const auto obstacle = m_calendar.ledger().capabilities().obstacleTo(Capabilities::Feature::CoHolders)) {
        m_coHolders->setDisabled(true);
        m_coHolders->setPlaceholderText(Tr::tr("%1 has none").arg(m_calendar.ledger().capabilities().keeper));
        m_coHolders->setToolTip(plainToolTip(obstacle->message));
    }
    m_students->setReadOnly(isReadOnly); // A long list must still scroll.
    if (isReadOnly) {
        m_start->setDisabled(true);
        m_end->setDisabled(true);
    }
}

Result<Booking> TermsForm::entered() const
{
    const Result<Instant> start = enteredInstant(*m_start, m_booking.interval.start);
    const Result<Instant> end = enteredInstant(*m_end, m_booking.interval.end);
    if (!start || !end)
        return (start ? end : start).error();
    const Result<QStringList> students = enteredStudents();
    if (!students)
        return students.error();

    Booking booking = m_booking;
    booking.interval = {*start, *end};
    // A new booking from "now" is from the moment of saving, however long the dialog was open.
    if (booking.id.isEmpty() && *start == m_booking.interval.start && *end > m_calendar.now())
        booking.interval.start = std::max(*start, m_calendar.now());
    booking.title = m_title->text().trimmed();
    booking.user = enteredHolder();
    booking.coHolders = splitNames(m_coHolders->text());
    booking.students = *students;
    booking.studentGroup = m_studentGroup->text().trimmed();
    return booking;
}

void TermsForm::setUpFields()
{
    m_holder->setObjectName("holder");
    m_holder->setPlaceholderText(Tr::tr("You, or the login of somebody else, under their limits"));
    m_coHolders->setObjectName("coHolders");
    m_coHolders->setPlaceholderText(Tr::tr("Logins of others who may use and change it"));
    m_students->setObjectName("students");
    m_students->setPlaceholderText(Tr::tr("Paste logins, e-mail addresses, or a table with a column \"login\""));
    m_students->setTabChangesFocus(true);
    m_students->setFixedHeight(72);
    m_studentCount->setObjectName("studentCount");
    m_studentGroup->setObjectName("studentGroup");
    m_studentGroup->setPlaceholderText(Tr::tr("Its members are students too"));
}

QDateTime TermsForm::shownTime(Instant instant) const
{
    return wallClockOf(std::chrono::floor<std::chrono::minutes>(instant), m_calendar.lab().timeZone);
}

/// A field that was left alone keeps its seconds, and its side of a clock change.
Result<Instant> TermsForm::enteredInstant(const QDateTimeEdit &edit, Instant original) const
{
    if (edit.dateTime() == shownTime(original))
        return original;
    return parseInstant(edit.dateTime().toString("yyyy-MM-dd HH:mm"), m_calendar.lab().timeZone, m_calendar.now());
}

QString TermsForm::enteredHolder() const
{
    const QString typed = m_holder->text().trimmed();
    return typed.isEmpty() ? m_booking.user : typed;
}

Result<QStringList> TermsForm::enteredStudents() const
{
    if (m_students->toPlainText() == m_booking.students.join(", "))
        return m_booking.students;
    const Result<LoginList> list = LoginList::parse(m_students->toPlainText());
    if (!list)
        return Error::badArguments(Tr::tr("Students: %1").arg(list.error().message));
    return list->logins;
}

/// A new start keeps the length, as a drag does.
void TermsForm::moveEndAlong(const QDateTime &start)
{
    m_end->setDateTime(m_end->dateTime().addSecs(std::exchange(m_formerStart, start).secsTo(start)));
}

void TermsForm::countStudents()
{
    const Result<LoginList> list = LoginList::parse(m_students->toPlainText());
    m_studentCount->setText(list ? list->summary() : QString());
    m_studentCount->setToolTip(plainToolTip(list ? list->logins.join(", ") : QString()));
    emit edited();
}

} // namespace gpudesk

#include "moc_TermsForm.cpp"
