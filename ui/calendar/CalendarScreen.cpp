#include "ui/calendar/CalendarScreen.h"

#include "core/base/Text.h"
#include "core/booking/Scheduled.h"
#include "ui/booking/BookingDialog.h"
#include "ui/booking/ScopeQuestion.h"
#include "ui/calendar/CalendarMouse.h"
#include "ui/calendar/KeyHelp.h"
#include "ui/calendar/TeachingActions.h"
#include "ui/calendar/UseStrip.h"

#include <QShortcut>

namespace gpudesk {
namespace {

/// What a drag that has ended on `booking` asks of the ledger, for so much of its series.
Batch batchOf(const CalendarDrag &drag, const Booking &booking, Scope scope, const LiveCalendar &calendar)
{
    if (booking.id.isEmpty() && scope == Scope::Booking)
        return Batch::of(Change::Action::Book, {booking});
    Booking moved = drag.original();
    moved.host = booking.host;
    moved.gpuSlots = booking.gpuSlots;
    moved.interval = booking.interval;
    const Batch batch =
        changeWithin(scope, drag.original(), moved, calendar.calendar(), calendar.now(), calendar.lab().timeZone);
    return drag.isCopy() ? asCopies(batch, booking.user) : batch;
}

/// A copy of somebody else's booking is the caller's own, and stands alone.
bool mayTakeItsSeries(const CalendarDrag &drag, const Booking &booking)
{
    return !drag.original().series.isEmpty() && booking.user == drag.original().user;
}

QString footnoteOn(const Ledger &ledger)
{
    const Capabilities terms = ledger.capabilities();
    if (terms.enforcesLabRules || !terms.longest)
        return ledger.caveat();
    return Tr::tr("%1 keeps these bookings, of %2 to %3 each. It does not permit you the hatched times. The lab file's "
                  "rules are only advice here.")
        .arg(terms.keeper, formatDuration(terms.shortest), formatDuration(*terms.longest));
}

} // namespace

CalendarScreen::CalendarScreen(LiveCalendar &calendar, const HostSource &hosts, Oversight *oversight)
    : m_calendar(calendar), m_view(new CalendarView(calendar, hosts)),
      m_mineOnly(new Button(Tr::tr("Mine only"), "mineOnly"))
{
    QAction *book =
        m_newMenu->addAction(Tr::tr("Booking…"), QKeySequence::New, this, &CalendarScreen::newBookingAnywhere);
    book->setObjectName("newBooking");
    fillMoreMenu();
    addTeachingActions(*this, calendar);
    m_tools->addWidget(makeMenuButton(Tr::tr("New"), "newMenu", m_newMenu));
    m_tools->addWidget(makeMenuButton(Tr::tr("Import, export"), "filesMenu", m_filesMenu));
    m_tools->addWidget(makeMenuButton(Tr::tr("More"), "moreMenu", m_moreMenu));
    auto *caveat = new Label("caption", footnoteOn(calendar.ledger()), Label::Overflow::Wrap);
    caveat->setObjectName("ledgerCaveat");

    QHBoxLayout *footer = makeRow({caveat});
    footer->setStretch(0, 1);
    if (oversight)
        footer->addWidget(makeUseLegend(), 0, Qt::AlignRight);
    m_view->measuredUse().setSource(oversight);

    QVBoxLayout *body = makeColumn({makeTimeline(), m_message, footer}, 6);
    body->setStretch(0, 1);
    layOutScreen(this, Tr::tr("Calendar"), {m_period, m_mineOnly, m_tools}, {m_problem, body});
    caveat->setHidden(caveat->text().isEmpty());
    setFocusProxy(m_view);
    say(Tone::Neutral, Tr::tr("Drag over free time to book. Drag a booking to move it, its edge to resize it, or with "
                              "Ctrl to copy it. Ctrl and the wheel zoom. Press ? for the keys."));

    connectView();
    connect(&calendar, &LiveCalendar::changed, this, [this, book] {
        // Only a server leaves an old calendar, and the window's own banner says why that is away.
        const QString age = m_calendar.calendar().ageWarning(m_calendar.lab().timeZone, m_calendar.now());
        m_problem->say(Tone::Bad, age.isEmpty() ? m_calendar.problem() : age);
        book->setDisabled(bookableHosts().isEmpty());
    });
}

void CalendarScreen::newBooking(const QString &host)
{
    edit(draftOn(host));
}

void CalendarScreen::showBooking(const Booking &booking)
{
    if (booking.cancelled || booking.interval.length() <= 0s)
        return;
    if (!booking.interval.overlaps(period()))
        m_period->showAround(booking.interval.start);
    if (booking.kind == Booking::Kind::Personal && !booking.isFor(m_calendar.calendar().caller))
        m_view->reveal(booking.host); // A folded row has no bar for it.
    m_view->select(booking);
}

void CalendarScreen::edit(const Booking &booking)
{
    auto *dialog = new BookingDialog(m_calendar, booking, this);
    connect(dialog, &BookingDialog::written, this, &CalendarScreen::record);
    dialog->open();
}

void CalendarScreen::giveUp(const Booking &booking)
{
    const bool hasStarted = booking.interval.start <= m_calendar.now();
    const QString what = booking.describe(m_calendar.calendar().gpus, m_calendar.lab().timeZone);
    const auto goAhead = [this, booking](Scope scope) { giveUpSoMuch(booking, scope); };
    const QString question = hasStarted ? Tr::tr("Release this booking now?") : Tr::tr("Cancel this booking?");
    if (scopesOf(booking, m_calendar.calendar(), m_calendar.now()).size() > 1)
        return askForScope(this, question, booking, m_calendar, goAhead);
    askToConfirm(this, question, joinDotted({booking.user, booking.title}) + '\n' + what,
                 hasStarted ? Tr::tr("Release") : Tr::tr("Cancel booking"), [=] { goAhead(Scope::Booking); });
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

/// The filter sits in the corner above the rows that it chooses.
QWidget *CalendarScreen::makeTimeline()
{
    m_search->setObjectName("calendarSearch");
    m_search->setPlaceholderText(Tr::tr("Person, title, host or model"));
    m_search->setAccessibleName(Tr::tr("Filter the calendar"));
    m_search->setClearButtonEnabled(true);
    m_search->setFixedWidth(CalendarGrid::labelWidth - 12);
    m_mineOnly->setCheckable(true);
    connect(m_search, &QLineEdit::textChanged, this, &CalendarScreen::applyFilter);
    connect(m_mineOnly, &Button::toggled, this, &CalendarScreen::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, m_view, [this] { m_view->setFocus(Qt::TabFocusReason); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search, qOverload<>(&QWidget::setFocus));

    QHBoxLayout *corner = makeRow({m_search});
    corner->setContentsMargins(5, 4, 0, 0);
    auto *layers = new QGridLayout;
    layers->addWidget(m_view, 0, 0);
    layers->addLayout(corner, 0, 0, Qt::AlignLeft | Qt::AlignTop);
    return makeFrame("card", layers, 3);
}

void CalendarScreen::fillMoreMenu()
{
    m_moreMenu->addActions({m_message->undoAction(), m_message->redoAction()});
    m_moreMenu->addSeparator();
    m_moreMenu->addAction(Tr::tr("Fold all"), m_view, [this] { m_view->setAllFolded(true); })->setObjectName("foldAll");
    m_moreMenu->addAction(Tr::tr("Unfold all"), m_view, [this] { m_view->setAllFolded(false); });
    m_moreMenu->addAction(Tr::tr("Keys and mouse"), Qt::Key_Question, this,
                          [this] { showKeyHelp(this, m_keys->bindings()); });
    m_moreMenu->addSeparator();
}

void CalendarScreen::connectView()
{
    new CalendarMouse(*m_view);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &CalendarView::customContextMenuRequested, this, &CalendarScreen::showMenu);
    connect(m_view, &CalendarView::dropped, this, &CalendarScreen::takeDrop);
    connect(m_view, &CalendarView::editRequested, this, &CalendarScreen::edit);
    connect(m_view, &CalendarView::giveUpRequested, this, &CalendarScreen::giveUp);
    connect(m_message, &ChangeBanner::written, this, &CalendarScreen::showBooking);
    connect(m_message, &ChangeBanner::abandoned, m_view, [this] { m_view->setOutline({}); });
}

void CalendarScreen::applyFilter()
{
    m_view->setFilter({m_search->text().split(' ', Qt::SkipEmptyParts), m_mineOnly->isChecked()});
}

/// A press of the right button has put the cursor under the pointer by now.
void CalendarScreen::showMenu(QPoint point)
{
    auto *menu = new QMenu(this);
    menu->setObjectName("calendarMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const std::optional<Booking> selected = m_view->selected())
        addBookingActions(menu, *selected);
    else if (const std::optional<Booking> draft = m_keys->draftAtCursor())
        menu->addAction(Tr::tr("Book…"), this, [this, booking = *draft] { edit(booking); });
    else
        menu->addActions(m_moreMenu->actions());
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

void CalendarScreen::addBookingActions(QMenu *menu, const Booking &booking)
{
    if (const Ruling refusal = isScheduledId(booking.id) ? checkUnscheduled(m_calendar.lab(), booking) : Ruling())
        return menu->addAction(refusal->reason)->setEnabled(false);
    menu->addAction(Tr::tr("Edit…"), this, [this, booking] { edit(booking); });
    if (booking.interval.end > m_calendar.now()) {
        menu->addAction(booking.interval.start <= m_calendar.now() ? Tr::tr("Release now…") : Tr::tr("Cancel booking…"),
                        this, [this, booking] { giveUp(booking); });
    }
    emit bookingMenuOpening(menu, booking);
}

QStringList CalendarScreen::bookableHosts() const
{
    const Calendar &calendar = m_calendar.calendar();
    QStringList names;
    for (const LabHost &host : m_calendar.lab().hostsByGroup()) {
        if (calendar.caller.mayUse(host) && !host.isInCluster() && !calendar.gpus.presentSlots(host.name).isEmpty())
            names << host.name;
    }
    return names;
}

Booking CalendarScreen::draftOn(const QString &host) const
{
    const Instant now = m_calendar.now();
    Booking booking;
    booking.user = m_calendar.calendar().caller.name;
    booking.host = host;
    booking.interval = {now, std::chrono::ceil<std::chrono::hours>(now + 2h)};
    QList<int> gpuSlots = m_calendar.calendar().gpus.presentSlots(host);
    std::stable_partition(gpuSlots.begin(), gpuSlots.end(),
                          [&](int slot) { return m_view->states().isFitForUse(host, slot); });
    for (const int slot : std::as_const(gpuSlots)) {
        booking.gpuSlots = {slot};
        const Ruling refusal = m_calendar.rulesFor(booking).firstBroken(booking);
        if (!refusal || (refusal->code != "overlap" && refusal->code != "not-permitted"))
            break;
    }
    return booking;
}

/// The dialog opens with a refusal only if no host would do.
void CalendarScreen::newBookingAnywhere()
{
    const QStringList hosts = bookableHosts();
    const auto allowed = std::ranges::find_if(hosts, [this](const QString &host) {
        const Booking draft = draftOn(host);
        return !m_calendar.rulesFor(draft).firstBroken(draft);
    });
    newBooking(allowed == hosts.end() ? hosts.value(0) : *allowed);
}

void CalendarScreen::giveUpSoMuch(const Booking &booking, Scope scope)
{
    const Batch batch = giveUpWithin(scope, booking, m_calendar.calendar(), m_calendar.now());
    m_message->apply(batch).then(this, [this, booking](const Result<BatchOutcome> &outcome) {
        if (outcome && booking.interval.start <= m_calendar.now())
            emit released(booking);
    });
}

void CalendarScreen::takeDrop(const CalendarDrag &drag, const Proposal &proposal)
{
    // What is in the way of one date may be the next, which would move too.
    const bool fitsAsSeries =
        proposal.refusal && mayTakeItsSeries(drag, proposal.booking)
        && !BatchOutcome{m_calendar.preview(batchOf(drag, proposal.booking, Scope::Series, m_calendar))}.firstRefusal();
    if (!proposal.refusal || fitsAsSeries)
        return submit(drag, proposal.booking);

    m_message->refuse(*proposal.refusal, [this, drag](const Booking &offer) { submit(drag, offer); });
    m_view->setOutline(proposal.refusal->offer);
}

void CalendarScreen::submit(const CalendarDrag &drag, const Booking &booking)
{
    const auto submitSoMuch = [this, drag, booking](Scope scope) {
        m_view->setOutline(booking);
        m_message->apply(batchOf(drag, booking, scope, m_calendar));
    };
    if (!mayTakeItsSeries(drag, booking))
        return submitSoMuch(Scope::Booking);
    askForScope(this, drag.isCopy() ? Tr::tr("Copy which bookings?") : Tr::tr("Change which bookings?"),
                drag.original(), m_calendar, submitSoMuch);
}

} // namespace gpudesk

#include "moc_CalendarScreen.cpp"
