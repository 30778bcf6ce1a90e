#pragma once

#include "ui/booking/PlacePicker.h"
#include "ui/booking/PlanDialog.h"

namespace gpudesk {

/// Takes many hosts in one step, once or weekly: for a class, or for maintenance.
class RoomDialog : public PlanDialog
{
    Q_OBJECT

public:
    RoomDialog(LiveCalendar &calendar, Booking::Kind kind, QWidget *parent);

    /// Why the caller has no power to make bookings of that kind, or empty.
    static QString obstacleTo(Booking::Kind kind, const LiveCalendar &calendar);

protected:
    Result<Batch> entered() const override;
    bool wantsPreview(const Schedule & /*schedule*/) const override { return true; }

private:
    PlacePicker *m_places;
};

} // namespace gpudesk
