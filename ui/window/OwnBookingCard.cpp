#include "ui/window/OwnBookingCard.h"

namespace gpudesk {

OwnBookingCard::OwnBookingCard(LiveCalendar &calendar, QWidget *parent) : QFrame(parent), m_calendar(calendar)
{
    setObjectName("ownBooking");
    setProperty("role", "inset");
    auto *edit = new Button(Tr::tr("Edit"), "editOwn", "link");
    setLayout(makeColumn(
        {new Label("caption", Tr::tr("Your booking")), m_host, m_details, makeRow({edit, m_giveUp, Stretch()})}, 3));
    layout()->setContentsMargins(10, 9, 8, 7);

    connect(edit, &Button::clicked, this, [this] { emit editRequested(*m_booking); });
    connect(m_giveUp, &Button::clicked, this, [this] { emit giveUpRequested(*m_booking); });
    connect(&calendar, &LiveCalendar::changed, this, &OwnBookingCard::refresh);
    connect(&m_clockTick, &QTimer::timeout, this, &OwnBookingCard::refresh);
    m_clockTick.start(30s);
    refresh();
}

void OwnBookingCard::refresh()
{
    const Calendar &calendar = m_calendar.calendar();
    const Instant now = m_calendar.now();
    const auto next = std::ranges::find_if(calendar.bookings, [&](const Booking &booking) {
        return booking.user == calendar.caller.name && booking.interval.end > now;
    });
    m_booking = next == calendar.bookings.end() ? std::nullopt : std::optional(*next);
    setVisible(m_booking.has_value());
    if (!m_booking)
        return;

    const bool isRunning = m_booking->interval.contains(now);
    const QString when = isRunning ? Tr::tr("ends in %1").arg(formatDuration(m_booking->interval.end - now))
                                   : Tr::tr("starts in %1").arg(formatDuration(m_booking->interval.start - now));
    m_host->setText(m_booking->host);
    m_details->setText(calendar.gpus.describe(m_booking->host, m_booking->gpuSlots) + '\n' + when);
    m_giveUp->setText(isRunning ? Tr::tr("Release") : Tr::tr("Cancel"));
}

} // namespace gpudesk

#include "moc_OwnBookingCard.cpp"
