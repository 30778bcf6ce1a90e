#include "ui/window/OwnBookingCard.h"

#include "core/watch/HostSheets.h"
#include "core/watch/OwnBookings.h"

#include <QMenu>

namespace gpudesk {

OwnBookingCard::OwnBookingCard(LiveCalendar &calendar, const HostSource &hosts, QWidget *parent)
    : QFrame(parent), m_calendar(calendar), m_hosts(hosts)
{
    setObjectName("ownBooking");
    setProperty("role", "inset");
    m_terminal->setToolTip(Tr::tr("Log in to the host, with only the booked GPUs visible"));
    m_copy->setToolTip(Tr::tr("Copy a line that selects the booked GPUs in a shell"));
    setLayout(makeColumn({m_kind, m_place, m_time, makeRow({m_terminal, m_copy, Stretch()}),
                          makeRow({m_extend, m_edit, m_giveUp, Stretch()})},
                         3));
    layout()->setContentsMargins(10, 9, 8, 7);

    connect(m_terminal, &Button::clicked, this,
            [this] { requestForOneHost(m_terminal, &OwnBookingCard::terminalRequested); });
    connect(m_copy, &Button::clicked, this, [this] { requestForOneHost(m_copy, &OwnBookingCard::lineRequested); });
    connect(m_extend, &Button::clicked, this, [this] { emit extendRequested(*booking()); });
    connect(m_edit, &Button::clicked, this, [this] { emit editRequested(*booking()); });
    connect(m_giveUp, &Button::clicked, this, [this] { emit giveUpRequested(*booking()); });
    connect(&calendar, &LiveCalendar::changed, this, &OwnBookingCard::refresh);
    connect(&m_clockTick, &QTimer::timeout, this, &OwnBookingCard::refresh);
    m_clockTick.start(30s);
    refresh();
}

std::optional<Booking> OwnBookingCard::booking() const
{
    return m_lesson.isEmpty() ? std::nullopt : std::optional(m_lesson.first());
}

void OwnBookingCard::refresh()
{
    const Calendar &calendar = m_calendar.calendar();
    const Instant now = m_calendar.now();
    const QList<Booking> own = ownBookings(m_calendar.lab(), calendar, m_hosts, now);
    m_lesson = own.isEmpty() ? own : lessonOf(own.first(), own);
    setHidden(own.isEmpty());
    if (own.isEmpty())
        return;

    const Booking &first = own.first();
    const bool isRunning = first.interval.contains(now);
    m_kind->setText(first.kind == Booking::Kind::Class   ? Tr::tr("Your class")
                    : first.user == calendar.caller.name ? Tr::tr("Your booking")
                                                         : Tr::tr("Shared with you"));
    // The card is too narrow for both on a line, and would wrap in the middle of a range.
    const bool isSingle = m_lesson.size() == 1;
    m_place->setText(isSingle ? first.host + '\n' + calendar.gpus.describe(first.host, first.gpuSlots)
                              : describePlace(m_calendar.lab(), calendar.gpus, m_lesson));
    m_time->setText(isRunning ? Tr::tr("ends in %1").arg(formatAge(first.interval.end - now))
                              : Tr::tr("starts in %1").arg(formatAge(first.interval.start - now)));

    // A lesson is changed in the edit dialog, which asks how much of it is meant.
    const bool isHeld = first.isHeldBy(calendar.caller.name);
    m_terminal->setVisible(isRunning);
    m_copy->setVisible(isRunning);
    m_extend->setVisible(isHeld && isSingle && isRunning);
    m_edit->setVisible(isHeld && !(isSingle && isRunning));
    m_giveUp->setVisible(isHeld && isSingle);
    m_giveUp->setText(isRunning ? Tr::tr("Release") : Tr::tr("Cancel"));
}

/// Somebody who sits at one of a lesson's hosts means that one. The others choose, or all would meet on the first.
void OwnBookingCard::requestForOneHost(Button *button, Request request)
{
    const Booking first = m_lesson.first();
    if (m_lesson.size() == 1 || first.host == m_calendar.lab().localHost().name)
        return (this->*request)(first);
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Booking &each : std::as_const(m_lesson))
        menu->addAction(each.host, this, [this, request, each] { (this->*request)(each); });
    menu->popup(button->mapToGlobal(button->rect().topRight()));
}

} // namespace gpudesk

#include "moc_OwnBookingCard.cpp"
