#include "ui/booking/SchedulePanel.h"

#include "core/base/Tr.h"

namespace gpudesk {
namespace {

TextTable::Row rowOfDate(const Schedule::Date &date, const QTimeZone &zone)
{
    const QString when = formatInterval(date.interval, zone);
    if (date.refusal)
        return {{when, date.refusal->message}, date.refusal->message, Tone::Bad};
    if (date.hit.isEmpty())
        return {{when, Tr::tr("Free", "of a date")}};
    return {{when, Tr::tr("Hits %n booking(s)", nullptr, static_cast<int>(date.hit.size()))}, {}, Tone::Warning};
}

TextTable::Row rowOfHit(const Booking &booking, const GpuTable &gpus, const QTimeZone &zone)
{
    const QString holders = (QStringList{booking.user} + booking.coHolders).join(", ");
    const QString what = booking.describe(gpus, zone);
    return {{holders, what}, QStringList{what, booking.title}.join('\n').trimmed()};
}

} // namespace

SchedulePanel::SchedulePanel()
    : m_dates(new TextTable("dates", {{Tr::tr("Date")}, {Tr::tr("State"), TextTable::Column::Kind::Wide}},
                            Tr::tr("The dates show here once the form is complete."))),
      m_hit(new TextTable("hit", {{Tr::tr("Held by")}, {Tr::tr("Booking"), TextTable::Column::Kind::Wide}}, {}))
{
    m_dates->setAccessibleName(Tr::tr("Dates"));
    m_hit->setAccessibleName(Tr::tr("Bookings that are hit"));
    m_skip->setObjectName("skipClashes");
    m_details->setObjectName("dateDetails");
    setLayout(makeColumn({makeFrame("card", makeColumn({m_dates, m_details, m_hitTitle, m_hit}), 8), m_skip}));
    setMinimumSize(470, 360);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored); // The form beside it sets the height.

    connect(m_skip, &QCheckBox::toggled, this, &SchedulePanel::skippingToggled);
    connect(m_dates->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SchedulePanel::showDetails);
}

void SchedulePanel::present(const Schedule &schedule, const GpuTable &gpus, const QTimeZone &zone, bool maySkip)
{
    QList<TextTable::Row> dates;
    for (const Schedule::Date &date : schedule.dates)
        dates << rowOfDate(date, zone);

    QList<TextTable::Row> hit;
    for (const Booking &booking : schedule.hit())
        hit << rowOfHit(booking, gpus, zone);
    m_dates->setRows(dates);
    m_hit->setRows(hit);
    m_hitTitle->setText(Tr::tr("Hits %n booking(s)", nullptr, static_cast<int>(hit.size())));
    m_hitTitle->setHidden(hit.isEmpty());
    m_hit->setHidden(hit.isEmpty());
    m_dates->setVisible(dates.size() != 1 || hit.isEmpty()); // The form says all about a single date.

    const auto clashes = static_cast<int>(schedule.clashes().size());
    m_skip->setText(Tr::tr("&Leave out %n clashing date(s)", nullptr, clashes));
    m_skip->setVisible(maySkip && clashes > 0 && clashes < dates.size());

    m_reasons.clear();
    for (const Schedule::Date &date : schedule.dates)
        m_reasons << (date.refusal ? date.refusal->message : QString());
    showDetails();
}

/// A cell has room for the start of a reason. This is the rest: of the chosen date, or else of the first that clashes.
void SchedulePanel::showDetails()
{
    constexpr qsizetype mostCharacters = 400; // Five lines. The row's tooltip has all.
    QStringList reasons = m_reasons;
    reasons.prepend(m_reasons.value(m_dates->currentIndex().row()));
    reasons.removeAll(QString());
    const QString reason = reasons.value(0);
    m_details->setText(reason.size() > mostCharacters ? reason.left(mostCharacters) + "…" : reason);
    m_details->setHidden(reason.isEmpty());
}

} // namespace gpudesk

#include "moc_SchedulePanel.cpp"
