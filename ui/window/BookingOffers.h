#pragma once

#include "ui/window/Services.h"

class QMenu;

namespace gpudesk {

class Banner;
class CalendarScreen;
class HostDetail;
class OfferDialog;
struct UnbookedWork;

/// Puts into the window the ways to a booking that the program works out: finding, extending, and what is in use.
class BookingOffers : public QObject
{
    Q_OBJECT

public:
    BookingOffers(const Services &services, CalendarScreen &screen, HostDetail &page);

    void findGpu();
    void extend(const Booking &booking);

signals:
    /// What happens next happens on the Calendar screen.
    void calendarWanted();

private:
    void open(OfferDialog *dialog);
    void offerExtending(QMenu *menu, const Booking &booking);
    UnbookedWork workOn(const LabHost &host) const;
    void listUnbookedWork();
    void hintAtUnbookedWork();
    void bookWorkOn(const LabHost &host);

    Services m_services;
    CalendarScreen &m_screen;
    HostDetail &m_page;
    QMenu *m_used;
    Banner *m_hint;
};

} // namespace gpudesk
