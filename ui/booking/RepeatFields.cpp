#include "ui/booking/RepeatFields.h"

#include "core/base/Tr.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {
namespace {

constexpr int weeksOfSemester = 15;

void nameField(QWidget *field, const char *objectName, const QString &accessibleName)
{
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
}

} // namespace

RepeatFields::RepeatFields()
    : m_repeats(new QCheckBox(Tr::tr("Every"))), m_lastDay(makeDayField("repeatLastDay", Tr::tr("Last day")))
{
    nameField(m_repeats, "repeats", Tr::tr("Repeat weekly"));
    nameField(m_step, "repeatStep", Tr::tr("Weeks between dates"));
    nameField(m_ending, "repeatEnding", Tr::tr("How the series ends"));
    nameField(m_count, "repeatCount", Tr::tr("Number of dates"));
    m_step->setRange(1, Weekly::longestStep);
    m_count->setRange(1, Weekly::mostDates);
    m_count->setValue(weeksOfSemester);
    m_ending->addItems({Tr::tr("Number of dates"), Tr::tr("Last day")});
    setLayout(
        makeColumn({makeRow({m_repeats, m_step, Stretch()}), makeRow({m_ending, m_count, m_lastDay, Stretch()})}));
    setFocusPolicy(Qt::StrongFocus); // A label's mnemonic passes over a widget that takes no focus.
    setFocusProxy(m_repeats);

    connect(m_repeats, &QCheckBox::toggled, this, &RepeatFields::follow);
    connect(m_step, &QSpinBox::valueChanged, this, &RepeatFields::follow);
    connect(m_ending, &QComboBox::currentIndexChanged, this, &RepeatFields::follow);
    connect(m_count, &QSpinBox::valueChanged, this, &RepeatFields::follow);
    connect(m_lastDay, &QDateEdit::dateChanged, this, &RepeatFields::follow);
    follow();
}

void RepeatFields::reset(QDate firstDay)
{
    m_repeats->setChecked(false);
    m_lastDay->setDate(firstDay.addDays(7 * (weeksOfSemester - 1)));
}

Weekly RepeatFields::weekly() const
{
    if (!m_repeats->isChecked())
        return {};
    return {m_count->value(), endsByDay() ? m_lastDay->date() : QDate(), m_step->value()};
}

void RepeatFields::follow()
{
    const bool repeats = m_repeats->isChecked();
    m_step->setEnabled(repeats);
    m_step->setSuffix(' ' + Tr::tr("week(s)", nullptr, m_step->value()));
    m_ending->setVisible(repeats);
    m_count->setVisible(repeats && !endsByDay());
    m_lastDay->setVisible(repeats && endsByDay());
    emit edited();
}

} // namespace gpudesk

#include "moc_RepeatFields.cpp"
#include "ui/booking/DialogParts.h"
