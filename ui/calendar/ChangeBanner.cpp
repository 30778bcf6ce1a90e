#include "ui/calendar/ChangeBanner.h"

#include "core/base/Tr.h"
#include "core/booking/Series.h"

#include <algorithm>

namespace gpudesk {
namespace {

QString sentenceFor(const Verdict &verdict, Instant now)
{
    if (verdict.booking.cancelled)
        return Tr::tr("Cancelled: %1.");
    if (!verdict.before || verdict.before->cancelled)
        return Tr::tr("Booked: %1.");
    const bool isReleased = verdict.booking.interval.end <= now && verdict.booking.interval != verdict.before->interval;
    return isReleased ? Tr::tr("Released: %1.") : Tr::tr("Changed: %1.");
}

QList<Verdict> changesIn(const BatchOutcome &outcome)
{
    QList<Verdict> changes = outcome.verdicts;
    changes.removeIf([&outcome](const Verdict &verdict) { return !outcome.isWritten || !verdict.changesSomething(); });
    return changes;
}

} // namespace

ChangeBanner::ChangeBanner(LiveCalendar &calendar, QWidget *parent)
    : Banner("calendarMessage", parent), m_calendar(calendar),
      m_undo(makeAction(Direction::Undo, Tr::tr("Undo"), {Qt::CTRL | Qt::Key_Z})),
      m_redo(makeAction(Direction::Redo, Tr::tr("Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}))
{
    // As tall without its button as with it, so that the calendar does not jump under the pointer.
    layout()->setContentsMargins(12, 4, 6, 4);
    setMinimumHeight(m_next->sizeHint().height() + 8);
    m_next->hide();
    connect(m_next, &Button::clicked, this, [this] {
        m_next->hide();
        const std::function<void()> step = m_nextStep; // It may offer another.
        step();
    });
}

Reply<BatchOutcome> ChangeBanner::apply(const Batch &batch)
{
    m_next->hide();
    Reply<BatchOutcome> applied = m_history.apply(batch);
    applied.then(this, [this](const Result<BatchOutcome> &outcome) {
        if (outcome)
            report(*outcome, describe(*outcome), Direction::Undo);
        else
            tell(Tone::Bad, outcome.error().message);
    });
    return applied;
}

void ChangeBanner::record(const BatchOutcome &outcome, const QString &sentence)
{
    m_history.record(outcome);
    report(outcome, sentence.isEmpty() ? describe(outcome) : sentence, Direction::Undo);
}

void ChangeBanner::tell(Tone tone, const QString &text)
{
    m_next->hide();
    sayAbridged(tone, text);
    if (tone != Tone::Good)
        emit abandoned();
}

void ChangeBanner::refuse(const Refusal &refusal, const std::function<void(const Booking &)> &acceptOffer)
{
    tell(Tone::Bad, refusal.toError().message);
    if (refusal.offer)
        offer(Tr::tr("Accept that (A)"), Qt::Key_A, [acceptOffer, booking = *refusal.offer] { acceptOffer(booking); });
}

/// It is never disabled: a change that is still on its way to the ledger can be undone too.
QAction *ChangeBanner::makeAction(Direction direction, const QString &text, const QList<QKeySequence> &keys)
{
    auto *action = new QAction(text, this);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, [this, direction] { go(direction); });
    return action;
}

void ChangeBanner::go(Direction direction)
{
    const bool isUndo = direction == Direction::Undo;
    m_history.go(direction).then(this, [this, direction, isUndo](const Result<BatchOutcome> &outcome) {
        if (outcome) {
            return report(*outcome, (isUndo ? Tr::tr("Undone. %1") : Tr::tr("Redone. %1")).arg(describe(*outcome)),
                          isUndo ? Direction::Redo : Direction::Undo);
        }
        if (!m_history.canGo(direction))
            return tell(Tone::Neutral, outcome.error().message);
        if (outcome.error().code == "partly-written" || outcome.error().code == "outcome-unknown")
            return tell(Tone::Bad, outcome.error().message);
        tell(Tone::Bad, (isUndo ? Tr::tr("Nothing was undone. %1") : Tr::tr("Nothing was redone. %1"))
                            .arg(outcome.error().message));
        offer(Tr::tr("Skip this step"), {}, [this, direction] {
            m_history.skip(direction);
            tell(Tone::Neutral, Tr::tr("That change stays as it is."));
        });
    });
}

void ChangeBanner::report(const BatchOutcome &outcome, const QString &sentence, Direction wayBack)
{
    const QList<Verdict> changes = changesIn(outcome);
    tell(changes.isEmpty() ? Tone::Neutral : Tone::Good, sentence);
    if (changes.isEmpty())
        return;
    if (const QStringList remarks = remarksIn(changes); !remarks.isEmpty())
        sayAbridged(Tone::Warning, sentence + '\n' + remarks.join('\n'));
    offer((wayBack == Direction::Undo ? m_undo : m_redo)->text(), {}, [this, wayBack] { go(wayBack); });
    const auto startOf = [](const Verdict &verdict) { return verdict.booking.interval.start; };
    emit written((wayBack == Direction::Undo ? changes.first() : std::ranges::min(changes, {}, startOf)).booking);
}

void ChangeBanner::offer(const QString &text, const QKeySequence &key, const std::function<void()> &nextStep)
{
    m_nextStep = nextStep;
    m_next->setText(text);
    m_next->setShortcut(key);
    m_next->show();
}

QString ChangeBanner::describe(const BatchOutcome &outcome) const
{
    const QList<Verdict> changes = changesIn(outcome);
    if (changes.isEmpty())
        return Tr::tr("Nothing has changed.");
    const Verdict &first = changes.first();
    const QString sentence = sentenceFor(first, m_calendar.now());
    if (changes.size() > 1) {
        QList<Booking> bookings;
        std::ranges::transform(changes, std::back_inserter(bookings), &Verdict::booking);
        const Extent extent = Extent::of(bookings);
        return sentence.arg(extent.dates > 1 || extent.hosts > 1
                                ? extent.describe()
                                : Tr::tr("%1 bookings on %2").arg(changes.size()).arg(first.booking.host));
    }
    const QString said = sentence.arg(first.booking.describe(m_calendar.calendar().gpus, m_calendar.lab().timeZone));
    return first.before || !first.booking.title.isEmpty() ? said
                                                          : said + ' ' + Tr::tr("Double-click it to add a title.");
}

} // namespace gpudesk

#include "moc_ChangeBanner.cpp"
