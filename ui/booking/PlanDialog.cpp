#include "ui/booking/PlanDialog.h"

#include "core/base/Tr.h"

#include <QScreen>

namespace gpudesk {
namespace {

bool makesNewBookings(const Batch &batch)
{
    return batch.changes.first().action == Change::Action::Book;
}

/// It names another holder with their roles, so that a mistyped login shows before it is booked.
QString describeAllowed(const QList<Booking> &bookings, const LiveCalendar &calendar)
{
    const Booking &first = bookings.first();
    // As the fields have it: they show no seconds.
    const auto minuteOf = [](Instant instant) { return std::chrono::floor<std::chrono::minutes>(instant); };
    const QString length = formatDuration(minuteOf(first.interval.end) - minuteOf(first.interval.start));
    const QString what =
        bookings.size() == 1 ? length : Tr::tr("%1, %2 each").arg(Extent::of(bookings).describe(), length);
    if (first.user == calendar.calendar().caller.name)
        return Tr::tr("Allowed: %1.").arg(what);
    const QStringList roles = calendar.calendar().holder(calendar.lab(), first.user).roles;
    const QString holder = roles.isEmpty() ? first.user : QString("%1 (%2)").arg(first.user, roles.join('/'));
    return Tr::tr("Allowed: %1, for %2.").arg(what, holder);
}

} // namespace

PlanDialog::PlanDialog(LiveCalendar &calendar, QWidget *parent)
    : QDialog(parent), m_calendar(calendar), m_terms(new TermsForm(calendar))
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_terms->setFixedWidth(480);
    m_save->setDefault(true);
    connect(m_terms, &TermsForm::edited, this, &PlanDialog::judge);
    connect(m_preview, &SchedulePanel::skippingToggled, this, &PlanDialog::judge);
    connect(&calendar, &LiveCalendar::changed, this, &PlanDialog::judge);
    connect(m_save, &Button::clicked, this, &PlanDialog::save);
}

void PlanDialog::layOut(std::initializer_list<LayoutItem> beside, std::initializer_list<LayoutItem> actions)
{
    QHBoxLayout *body = makeRow(beside, 18);
    body->addLayout(makeColumn({m_terms, Stretch()}));
    body->addWidget(m_preview, 1);

    QHBoxLayout *header = makeRow({m_heading, makeZoneNote(m_calendar.lab())});
    header->setStretch(0, 1);
    QHBoxLayout *footer = makeRow({makeRow(actions), Stretch(), makeCloseButton(this), m_save});
    setLayout(makeColumn({header, m_notice, body, m_verdict, footer}, 12));
    layout()->setContentsMargins(dialogMargins);
    layout()->setSizeConstraint(QLayout::SetFixedSize); // It grows and shrinks with its preview.
    m_terms->setFocus();
}

void PlanDialog::setHeading(const QString &heading, const QString &saveText)
{
    setWindowTitle(heading);
    m_heading->setText(heading);
    m_save->setText(saveText);
}

void PlanDialog::judge()
{
    if (m_isSaving)
        return; // What is being written would clash with itself.
    const Calendar &calendar = m_calendar.calendar();
    const QTimeZone &zone = m_calendar.lab().timeZone;
    const Result<Batch> batch = entered();
    const QList<Verdict> verdicts = batch ? m_calendar.preview(*batch) : QList<Verdict>();
    const Schedule schedule = Schedule::of(verdicts, calendar, zone);
    m_preview->present(schedule, calendar.gpus, zone, batch && makesNewBookings(*batch));
    m_preview->setVisible(wantsPreview(schedule));

    const Result<Batch> allowed = batch ? decide(*batch, schedule) : batch;
    m_allowed = allowed ? std::optional(*allowed) : std::nullopt;
    m_save->setEnabled(m_allowed.has_value());
    const QString remark = remarksIn(verdicts).value(0);
    if (allowed)
        m_verdict->say(remark.isEmpty() ? Tone::Good : Tone::Warning,
                       QString(describeAllowed(schedule.allowed(), m_calendar) + ' ' + remark).trimmed());
    else // The preview has the lines for each date.
        m_verdict->sayAbridged(Tone::Bad, allowed.error().message.section('\n', 0, 0));
    judged(schedule);
}

/// A window grows to the right and down, which on a small screen would take its buttons out of reach.
void PlanDialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    const QRect room = screen()->availableGeometry();
    const QRect frame = frameGeometry();
    const QPoint overhang(std::max(0, frame.right() - room.right()), std::max(0, frame.bottom() - room.bottom()));
    if (isVisible() && !overhang.isNull())
        move(std::max(room.left(), x() - overhang.x()), std::max(room.top(), y() - overhang.y()));
}

/// As much of the batch as may be saved.
Result<Batch> PlanDialog::decide(const Batch &batch, const Schedule &schedule) const
{
    if (m_preview->skipsClashes())
        return Batch::of(Change::Action::Book, schedule.allowed());
    const std::optional<Error> refusal = schedule.refusal(m_calendar.lab().timeZone);
    return refusal ? Result<Batch>(*refusal) : batch;
}

void PlanDialog::save()
{
    judge(); // Time has passed.
    if (!m_allowed)
        return;
    m_isSaving = true;
    m_save->setEnabled(false);
    const bool isNew = makesNewBookings(*m_allowed);
    m_calendar.ledger().apply(*m_allowed).then(this, [this, isNew](const Result<BatchOutcome> &outcome) {
        if (const std::optional<Error> problem = outcome ? outcome->firstRefusal() : outcome.error()) {
            m_isSaving = false;
            m_save->setEnabled(true);
            return m_verdict->sayAbridged(Tone::Bad, problem->message);
        }
        // Only a fresh calendar knows all that maintenance has hit.
        m_calendar.reload().then(this, [this, outcome, isNew](const Result<> &) {
            const Schedule schedule = Schedule::of(outcome->verdicts, m_calendar.calendar(), m_calendar.lab().timeZone);
            emit written(*outcome, describeWritten(schedule, isNew));
            accept();
        });
    });
}

QString PlanDialog::describeWritten(const Schedule &schedule, bool isNew) const
{
    const GpuTable &gpus = m_calendar.calendar().gpus;
    const QTimeZone &zone = m_calendar.lab().timeZone;
    const QList<Booking> bookings = schedule.allowed();
    const QString what = describeTogether(bookings, gpus, zone);
    if (isNew && bookings.first().user != m_calendar.calendar().caller.name)
        return Tr::tr("Booked for %1: %2.").arg(bookings.first().user, what);
    if (bookings.first().kind != Booking::Kind::Maintenance)
        return bookings.size() == 1 ? QString() : (isNew ? Tr::tr("Booked: %1.") : Tr::tr("Changed: %1.")).arg(what);
    const QStringList hit = describeHolds(schedule.hit(), gpus, zone);
    if (hit.isEmpty())
        return Tr::tr("Maintenance on %1. It hits no booking.").arg(what);
    return Tr::tr("Maintenance on %1. It hits %2.").arg(what, hit.join("; "));
}

} // namespace gpudesk

#include "moc_PlanDialog.cpp"
#include "ui/booking/DialogParts.h"
