#pragma once

#include "ui/calendar/CalendarView.h"
#include "ui/widgets/Controls.h"

#include <QButtonGroup>

namespace gpudesk {

/// The toolbar's way through time: earlier, today, later, what is shown, and day, week or month.
class PeriodControls final : public QWidget
{
public:
    explicit PeriodControls(CalendarView &view);

    /// Keeps the zoom.
    void showAround(Instant instant);

private:
    Button *makeStep(const QString &icon, const QString &name, QKeySequence::StandardKey key, int direction);
    QLayout *makeSpanChoice();
    void chooseSpan(int days);
    int daysShown() const;
    void showDaysAround(Instant instant, int days);
    void step(int direction);
    void followView();

    CalendarView &m_view;
    const TimeScale &m_scale = m_view.grid().scale;
    Label *m_period = new Label("muted", {}, Label::Overflow::Elide);
    QButtonGroup m_spans; ///< By their days.
};

} // namespace gpudesk
