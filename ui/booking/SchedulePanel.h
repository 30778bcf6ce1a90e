#pragma once

#include "core/booking/Schedule.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/TextTable.h"

#include <QCheckBox>

namespace gpudesk {

/// The preview of a plan: its dates, what is in the way of each, and whose bookings maintenance would hit.
class SchedulePanel : public QWidget
{
    Q_OBJECT

public:
    SchedulePanel();

    /// `maySkip` offers to leave the clashing dates out.
    void present(const Schedule &schedule, const GpuTable &gpus, const QTimeZone &zone, bool maySkip);
    bool skipsClashes() const { return !m_skip->isHidden() && m_skip->isChecked(); }

signals:
    void skippingToggled();

private:
    void showDetails();

    QStringList m_reasons; ///< For each date. Empty if it passes.
    TextTable *m_dates;
    Label *m_hitTitle = new Label("strong");
    TextTable *m_hit;
    Label *m_details = new Label("caption", {}, Label::Overflow::Wrap);
    QCheckBox *m_skip = new QCheckBox;
};

} // namespace gpudesk
