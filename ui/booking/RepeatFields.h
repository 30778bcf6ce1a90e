#pragma once

#include "core/booking/Series.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QSpinBox>

namespace gpudesk {

/// Whether something recurs, every how many weeks, and up to a count or a last day.
class RepeatFields : public QWidget
{
    Q_OBJECT

public:
    RepeatFields();

    /// No recurrence, with a last day in store that suits a series from `firstDay`.
    void reset(QDate firstDay);
    Weekly weekly() const;

signals:
    void edited();

private:
    bool endsByDay() const { return m_ending->currentIndex() == 1; }
    void follow();

    QCheckBox *m_repeats;
    QSpinBox *m_step = new QSpinBox;
    QComboBox *m_ending = new QComboBox;
    QSpinBox *m_count = new QSpinBox;
    QDateEdit *m_lastDay;
};

} // namespace gpudesk
