#include "ui/booking/ExtendDialog.h"

#include "core/base/Text.h"

#include <QFormLayout>

namespace gpudesk {

ExtendDialog::ExtendDialog(LiveCalendar &calendar, const HostSource &hosts, const Booking &booking, QWidget *parent)
    : OfferDialog(calendar, hosts, Tr::tr("Extend the booking"), parent), m_id(booking.id)
{
    const QString what = booking.describe(calendar.calendar().gpus, calendar.lab().timeZone);
    auto *form = new QFormLayout;
    form->addRow(Tr::tr("Extend &by"), m_extra);
    layOut(makeColumn({new Label("muted", joinDotted({what, booking.title}), Label::Overflow::Elide), form, m_verdict,
                       m_elsewhere},
                      12),
           {m_extend});
    setTabOrder(m_extra, m_toLimit);
    setTabOrder(m_toLimit, &table());
    table().setHeightFollowsRows(6);
    setMinimumWidth(960);
    m_extra->setFocus();
    m_extra->selectAll();

    connect(m_extra, &QLineEdit::textChanged, this, &ExtendDialog::searchAfresh);
    connect(m_extend, &Button::clicked, this, [this] { write({Change::Action::Amend, m_plan.wanted}); });
    connect(m_toLimit, &Button::clicked, this, [this] { write({Change::Action::Amend, *m_plan.furthest}); });
    search();
}

void ExtendDialog::search()
{
    const Result<Extension> planned = plan();
    m_plan = planned ? *planned : Extension();
    showVerdict(planned);
    if (std::optional<Error> &obstacle = m_plan.elsewhere.obstacle)
        obstacle->message = Tr::tr("The work cannot continue on other cards either. %1").arg(obstacle->message);
    showOffers(m_plan.elsewhere);

    const bool mustMove = !m_plan.elsewhere.offers.isEmpty();
    m_elsewhere->setVisible(mustMove);
    bookButton().setVisible(mustMove);
    m_toLimit->setVisible(m_plan.furthest && !m_plan.isUnlimited);
    m_extend->setHidden(mustMove);
    m_extend->setEnabled(planned && !m_plan.refusal);
    (mustMove ? &bookButton() : m_extend)->setDefault(true);
}

/// The booking is looked up each time, as somebody else may change it while the dialog is open.
Result<Extension> ExtendDialog::plan() const
{
    const Booking *booking = calendar().calendar().find(m_id);
    if (!booking)
        return noSuchBooking(m_id);
    const Result<Seconds> extra = parseDuration(m_extra->text());
    if (!extra)
        return extra.error();
    if (*extra <= 0s)
        return Error::badArguments(Tr::tr("Say how much longer you need."));
    return Extension::of(*booking, *extra, calendar().lab(), calendar().calendar(), overviews(), calendar().now());
}

void ExtendDialog::showVerdict(const Result<Extension> &planned)
{
    if (!planned)
        return m_verdict->say(Tone::Bad, planned.error().message);
    const QTimeZone &zone = calendar().lab().timeZone;
    const Ruling &refusal = planned->refusal;
    const QString verdict =
        refusal ? refusal->reason
                : Tr::tr("Allowed: it would end %1.").arg(formatInstant(planned->wanted.interval.end, zone));
    m_verdict->say(refusal ? Tone::Warning : Tone::Good, verdict + ' ' + planned->describeLimit(zone));
}

} // namespace gpudesk
