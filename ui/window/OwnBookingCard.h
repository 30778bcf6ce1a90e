#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/widgets/Controls.h"

#include <QTimer>

namespace gpudesk {

/// The user's running or next booking, in sight on every screen. It hides while they have none.
class OwnBookingCard : public QFrame
{
    Q_OBJECT

public:
    OwnBookingCard(LiveCalendar &calendar, QWidget *parent);

    const std::optional<Booking> &booking() const { return m_booking; }

signals:
    void editRequested(const gpudesk::Booking &booking);
    void giveUpRequested(const gpudesk::Booking &booking);

private:
    void refresh();

    LiveCalendar &m_calendar;
    std::optional<Booking> m_booking;
    Label *m_host = new Label("strong", {}, Label::Overflow::Elide);
    Label *m_details = new Label("caption", {}, Label::Overflow::Wrap);
    Button *m_giveUp = new Button({}, "giveUpOwn", "link");
    QTimer m_clockTick;
};

} // namespace gpudesk
