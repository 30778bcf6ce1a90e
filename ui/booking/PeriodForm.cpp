#include "ui/booking/PeriodForm.h"

#include "core/base/Tr.h"
#include "ui/widgets/Controls.h"

namespace gpudesk {

PeriodForm::PeriodForm(const QTimeZone &zone, Instant now)
    : m_zone(zone), m_hasFirst(new QCheckBox(Tr::tr("&From"))), m_hasLast(new QCheckBox(Tr::tr("&To"))),
      m_first(makeDayField("firstDay", Tr::tr("First day"))), m_last(makeDayField("lastDay", Tr::tr("Last day")))
{
    m_first->setDate(toDateTime(now, zone).date());
    m_last->setDate(m_first->date().addMonths(1));
    m_hasFirst->setChecked(true);
    setUpBound(m_hasFirst, m_first);
    setUpBound(m_hasLast, m_last);
    setLayout(makeRow({m_hasFirst, m_first, m_hasLast, m_last}));
}

Interval PeriodForm::period() const
{
    return {m_hasFirst->isChecked() ? toInstant(m_first->date().startOfDay(m_zone)) : Instant::min(),
            m_hasLast->isChecked() ? toInstant(m_last->date().addDays(1).startOfDay(m_zone)) : Instant::max()};
}

void PeriodForm::setUpBound(QCheckBox *isSet, QDateEdit *day)
{
    isSet->setObjectName(day->objectName() + "IsSet");
    day->setKeyboardTracking(false);
    day->setEnabled(isSet->isChecked());
    connect(isSet, &QCheckBox::toggled, day, &QWidget::setEnabled);
    connect(isSet, &QCheckBox::toggled, this, &PeriodForm::changed);
    connect(day, &QDateEdit::dateChanged, this, &PeriodForm::changed);
}

} // namespace gpudesk

#include "moc_PeriodForm.cpp"
#include "ui/booking/DialogParts.h"
