#include "ui/calendar/CalendarScreen.h"

#include "core/base/Text.h"
#include "ui/booking/BookingDialog.h"

#include <QButtonGroup>

namespace gpudesk {

CalendarScreen::CalendarScreen(LiveCalendar &calendar) : m_calendar(calendar), m_view(new CalendarView(calendar))
{
    QAction *book =
        m_newMenu->addAction(Tr::tr("Booking…"), QKeySequence::New, this, [this] { newBooking(firstBookableHost()); });
    book->setObjectName("newBooking");
    m_tools->addWidget(makeMenuButton(Tr::tr("New"), "newMenu", m_newMenu));
    m_tools->addWidget(makeMenuButton(Tr::tr("Import, export"), "filesMenu", m_filesMenu));
    m_tools->addWidget(makeMenuButton(Tr::tr("More"), "moreMenu", m_moreMenu));
    auto *caveat = new Label("caption", calendar.ledger().caveat(), Label::Overflow::Wrap);
    caveat->setObjectName("ledgerCaveat");

    QVBoxLayout *body = makeColumn({makeFrame("card", makeColumn({m_view}), 3), m_message, caveat}, 6);
    body->setStretch(0, 1);
    layOutScreen(this, Tr::tr("Calendar"), {makeNavigation(), m_period, Stretch(), makeSpanChoice(), m_tools},
                 {m_problem, body});
    caveat->setHidden(caveat->text().isEmpty());
    setFocusProxy(m_view);
    m_message->say(Tone::Neutral, Tr::tr("Drag over empty time, and across rows, to book. Drag a booking to move it, "
                                         "or its edge to resize it. Double-click to edit."));

    connect(m_view, &CalendarView::bookingMenuOpening, this, &CalendarScreen::bookingMenuOpening);
    connect(m_view, &CalendarView::dropped, this, &CalendarScreen::submit);
    connect(m_view, &CalendarView::refused, this,
            [this](const Refusal &refusal) { m_message->say(Tone::Bad, refusal.toError().message); });
    connect(m_view, &CalendarView::editRequested, this, &CalendarScreen::edit);
    connect(m_view, &CalendarView::giveUpRequested, this, &CalendarScreen::giveUp);
    connect(&calendar, &LiveCalendar::changed, this, [this, book] {
        m_problem->say(Tone::Bad, m_calendar.problem());
        book->setDisabled(firstBookableHost().isEmpty());
    });
    showAround(today());
}

void CalendarScreen::newBooking(const QString &host)
{
    const Instant now = m_calendar.now();
    Booking booking;
    booking.user = m_calendar.calendar().caller.name;
    booking.host = host;
    booking.interval = {now, std::chrono::ceil<std::chrono::hours>(now + 2h)};
    for (const int slot : m_calendar.calendar().gpus.presentSlots(host)) {
        booking.gpuSlots = {slot};
        const Ruling refusal = m_calendar.check(booking);
        if (!refusal || refusal->code != "overlap")
            break;
    }
    edit(booking);
}

void CalendarScreen::edit(const Booking &booking)
{
    auto *dialog = new BookingDialog(m_calendar, booking, this);
    connect(dialog, &BookingDialog::saved, this, &CalendarScreen::reportSaved);
    dialog->open();
}

void CalendarScreen::giveUp(const Booking &booking)
{
    const bool hasStarted = booking.interval.start <= m_calendar.now();
    const QString what = booking.describe(m_calendar.calendar().gpus, m_calendar.lab().timeZone);
    const QString done = (hasStarted ? Tr::tr("Released: %1.") : Tr::tr("Cancelled: %1.")).arg(what);
    askToConfirm(this, hasStarted ? Tr::tr("Release this booking now?") : Tr::tr("Cancel this booking?"),
                 joinDotted({booking.user, booking.title}) + '\n' + what,
                 hasStarted ? Tr::tr("Release") : Tr::tr("Cancel booking"), [this, booking, done] {
                     m_calendar.giveUp(booking).then(this, [this, done](const Result<Booking> &result) {
                         m_message->say(result ? Tone::Good : Tone::Bad, result ? done : result.error().message);
                     });
                 });
}

void CalendarScreen::record(const BatchOutcome &outcome, const QString &sentence)
{
    const auto first = std::ranges::find_if(outcome.verdicts, &Verdict::changesSomething);
    if (outcome.isWritten && first != outcome.verdicts.end())
        reportSaved(first->booking);
    if (!sentence.isEmpty())
        say(Tone::Good, sentence);
}

Button *CalendarScreen::addPrimaryButton(const QString &text, const QString &objectName)
{
    auto *button = new Button(text, objectName, "primary");
    m_tools->addWidget(button);
    return button;
}

void CalendarScreen::showEvent(QShowEvent * /*event*/)
{
    for (Button *button : findChildren<Button *>(Qt::FindDirectChildrenOnly)) {
        if (button->menu())
            button->setHidden(button->menu()->isEmpty());
    }
}

Button *CalendarScreen::makeMenuButton(const QString &text, const QString &objectName, QMenu *menu)
{
    auto *button = new Button(text, objectName, "menu");
    button->setMenu(menu);
    return button;
}

QLayout *CalendarScreen::makeNavigation()
{
    const auto makeStep = [this](const QString &icon, const QString &name, QKeySequence::StandardKey key,
                                 int direction) {
        auto *button = new Button({}, icon, "icon");
        button->setThemeIcon(icon);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setShortcut(key);
        connect(button, &Button::clicked, this,
                [this, direction] { showFrom(m_firstDay.addDays(qint64(direction) * m_days)); });
        return button;
    };
    auto *toToday = new Button(Tr::tr("Today"), "today");
    connect(toToday, &Button::clicked, this, [this] { showAround(today()); });
    return makeRow({makeStep("previous", Tr::tr("Earlier"), QKeySequence::Back, -1), toToday,
                    makeStep("next", Tr::tr("Later"), QKeySequence::Forward, 1)},
                   4);
}

QLayout *CalendarScreen::makeSpanChoice()
{
    auto *group = new QButtonGroup(this);
    QHBoxLayout *row = makeRow({}, 4);
    for (const auto &[text, days] : {std::pair(Tr::tr("Day"), 1), {Tr::tr("Week"), 7}, {Tr::tr("Month"), 30}}) {
        auto *button = new Button(text, QString("span%1").arg(days));
        button->setCheckable(true);
        button->setChecked(days == m_days);
        group->addButton(button, days);
        row->addWidget(button);
    }
    connect(group, &QButtonGroup::idClicked, this, [this](int days) {
        const bool showsToday = m_view->grid().scale.period.contains(m_calendar.now());
        m_days = days;
        showsToday ? showAround(today()) : showFrom(m_firstDay);
    });
    return row;
}

QString CalendarScreen::firstBookableHost() const
{
    const Calendar &calendar = m_calendar.calendar();
    for (const LabHost &host : m_calendar.lab().hostsByGroup()) {
        if (calendar.caller.mayUse(host) && !calendar.gpus.presentSlots(host.name).isEmpty())
            return host.name;
    }
    return {};
}

QDate CalendarScreen::today() const
{
    return toDateTime(m_calendar.now(), m_calendar.lab().timeZone).date();
}

/// A week from Monday would be nearly all past by Sunday, so longer spans start the day before.
void CalendarScreen::showAround(QDate day)
{
    showFrom(m_days == 1 ? day : day.addDays(-1));
}

void CalendarScreen::showFrom(QDate firstDay)
{
    const QTimeZone &zone = m_calendar.lab().timeZone;
    m_firstDay = firstDay;
    m_view->setPeriod({toInstant(firstDay.startOfDay(zone)), toInstant(firstDay.addDays(m_days).startOfDay(zone))});

    const QLocale locale;
    const QString last = locale.toString(firstDay.addDays(m_days - 1), Tr::tr("d MMMM yyyy"));
    const QString days = m_days == 1 ? locale.toString(firstDay, "dddd ") + last
                                     : locale.toString(firstDay, Tr::tr("d MMMM")) + " – " + last;
    m_period->setText(joinDotted({days, QString::fromUtf8(zone.id())}));
}

void CalendarScreen::submit(const Booking &booking)
{
    m_calendar.submit(booking).then(this, [this](const Result<Booking> &result) {
        if (result)
            reportSaved(*result);
        else
            m_message->say(Tone::Bad, result.error().message);
    });
}

void CalendarScreen::reportSaved(const Booking &booking)
{
    const QTimeZone &zone = m_calendar.lab().timeZone;
    const QString sentence =
        booking.title.isEmpty() ? Tr::tr("Booked: %1. Double-click it to add a title.") : Tr::tr("Booked: %1.");
    m_message->say(Tone::Good, sentence.arg(booking.describe(m_calendar.calendar().gpus, zone)));
    if (!booking.interval.overlaps(m_view->grid().scale.period))
        showAround(toDateTime(booking.interval.start, zone).date());
    m_view->select(booking);
}

} // namespace gpudesk

#include "moc_CalendarScreen.cpp"
