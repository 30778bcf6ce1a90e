#pragma once

#include "core/booking/LiveCalendar.h"
#include "ui/widgets/Controls.h"

#include <QTimer>

namespace gpudesk {

/// The booking that matters most to the user now, in sight on every screen. It hides while they have none.
class OwnBookingCard : public QFrame
{
    Q_OBJECT

public:
    OwnBookingCard(LiveCalendar &calendar, const HostSource &hosts, QWidget *parent);

    std::optional<Booking> booking() const;

signals:
    void terminalRequested(const gpudesk::Booking &booking);
    void lineRequested(const gpudesk::Booking &booking);
    void extendRequested(const gpudesk::Booking &booking);
    void editRequested(const gpudesk::Booking &booking);
    void giveUpRequested(const gpudesk::Booking &booking);

private:
    using Request = void (OwnBookingCard::*)(const Booking &);

    void refresh();
    void requestForOneHost(Button *button, Request request);

    LiveCalendar &m_calendar;
    const HostSource &m_hosts;
    QList<Booking> m_lesson; ///< The booking, and those that go with it on other hosts.
    Label *m_kind = new Label("caption");
    Label *m_place = new Label("strong", {}, Label::Overflow::Wrap);
    Label *m_time = new Label("caption", {}, Label::Overflow::Wrap);
    Button *m_terminal = new Button(Tr::tr("Terminal"), "terminalOnOwn", "link");
    Button *m_copy = new Button(Tr::tr("Copy line"), "copyOwn", "link");
    Button *m_extend = new Button(Tr::tr("Extend"), "extendOwn", "link");
    Button *m_edit = new Button(Tr::tr("Edit"), "editOwn", "link");
    Button *m_giveUp = new Button({}, "giveUpOwn", "link");
    QTimer m_clockTick;
};

} // namespace gpudesk
