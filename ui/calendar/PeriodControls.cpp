#include "ui/calendar/PeriodControls.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {

PeriodControls::PeriodControls(CalendarView &view) : m_view(view)
{
    auto *today = new Button(Tr::tr("Today"), "today");
    m_period->setObjectName("period");
    QHBoxLayout *row = makeRow({makeRow({makeStep("previous", Tr::tr("Earlier"), QKeySequence::Back, -1), today,
                                         makeStep("next", Tr::tr("Later"), QKeySequence::Forward, 1)},
                                        4),
                                m_period, makeSpanChoice()});
    row->setStretchFactor(m_period, 1);
    setLayout(row);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    connect(today, &Button::clicked, this, [this] { showAround(m_view.calendar().now()); });
    connect(&view, &CalendarView::periodChanged, this, &PeriodControls::followView);
    showDaysAround(view.calendar().now(), 7);
}

void PeriodControls::showAround(Instant instant)
{
    if (daysShown() > 0)
        return showDaysAround(instant, daysShown());
    const Instant start = instant - m_scale.period.length() / 4;
    m_view.setPeriod({start, start + m_scale.period.length()});
}

Button *PeriodControls::makeStep(const QString &icon, const QString &name, QKeySequence::StandardKey key, int direction)
{
    auto *button = new Button({}, icon, "icon");
    button->setThemeIcon(icon);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setShortcut(key);
    connect(button, &Button::clicked, this, [this, direction] { step(direction); });
    return button;
}

QLayout *PeriodControls::makeSpanChoice()
{
    QHBoxLayout *row = makeRow({}, 2);
    for (const auto &[text, days] : {std::pair(Tr::tr("Day"), 1), {Tr::tr("Week"), 7}, {Tr::tr("Month"), 30}}) {
        auto *button = new Button(text, QString("span%1").arg(days), "icon");
        button->setCheckable(true);
        m_spans.addButton(button, days);
        row->addWidget(button);
    }
    m_spans.setExclusive(false); // Most zooms are none of the three.
    connect(&m_spans, &QButtonGroup::idClicked, this, &PeriodControls::chooseSpan);
    return row;
}

/// The booking that is selected stays in view, or else the present.
void PeriodControls::chooseSpan(int days)
{
    const Instant now = m_view.calendar().now();
    const Interval selected = m_view.selected().value_or(Booking()).interval;
    if (selected.overlaps(m_scale.period) && !selected.contains(now))
        showDaysAround(std::max(selected.start, m_scale.period.start), days);
    else if (m_scale.period.contains(now))
        showDaysAround(now, days);
    else
        m_view.setPeriod(m_scale.days(m_scale.dayOf(m_scale.period.start), days));
}

/// Rounded, as a clock change makes a day 23 or 25 hours long. Anything shorter is no day at all.
int PeriodControls::daysShown() const
{
    const Seconds length = m_scale.period.length();
    return length < 23h ? 0 : static_cast<int>(std::chrono::round<std::chrono::days>(length).count());
}

/// A week from Monday would be nearly all past by Sunday, so longer spans start the day before.
void PeriodControls::showDaysAround(Instant instant, int days)
{
    m_view.setPeriod(m_scale.days(m_scale.dayOf(instant).addDays(days == 1 ? 0 : -1), days));
}

void PeriodControls::step(int direction)
{
    const int days = daysShown();
    m_view.setPeriod(days == 0 ? m_scale.panned(direction * m_scale.width)
                               : m_scale.days(m_scale.dayOf(m_scale.period.start).addDays(direction * days), days));
}

void PeriodControls::followView()
{
    const QLocale locale;
    const QDate first = m_scale.dayOf(m_scale.period.start);
    const QDate last = m_scale.dayOf(m_scale.period.end - 1s);
    const bool isThisYear = first.year() == m_scale.dayOf(m_view.calendar().now()).year();
    QString days = locale.toString(last, isThisYear ? Tr::tr("d MMM") : Tr::tr("d MMM yyyy"));
    if (first != last)
        days.prepend(locale.toString(first, first.month() == last.month() ? "d'–'" : Tr::tr("d MMM' – '")));
    const QString zone = QString::fromUtf8(m_scale.zone.id());
    m_period->setText(joinDotted({days, zone.section('/', -1).replace('_', ' ')}));
    m_period->setToolTip(plainToolTip(Tr::tr("Times are in the lab's zone, %1.").arg(zone)));

    for (QAbstractButton *button : m_spans.buttons())
        button->setChecked(std::chrono::abs(m_scale.period.length() - m_spans.id(button) * 24h) <= 1h);
}

} // namespace gpudesk
