#pragma once

#include "core/base/Time.h"

#include <QCheckBox>
#include <QDateEdit>

namespace gpudesk {

/// A first and a last day, either of which may be left open. At first it is from today on.
class PeriodForm : public QWidget
{
    Q_OBJECT

public:
    PeriodForm(const QTimeZone &zone, Instant now);

    Interval period() const;

signals:
    void changed();

private:
    void setUpBound(QCheckBox *isSet, QDateEdit *day);

    QTimeZone m_zone;
    QCheckBox *m_hasFirst;
    QCheckBox *m_hasLast;
    QDateEdit *m_first;
    QDateEdit *m_last;
};

} // namespace gpudesk
