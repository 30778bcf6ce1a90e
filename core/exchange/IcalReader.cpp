#include "core/exchange/IcalReader.h"

#include "core/base/Tr.h"
#include "core/exchange/IcalSeries.h"

#include <algorithm>
#include <ctime>

namespace gpudesk {
namespace {

/// Each rule is bounded, but a file may hold thousands of slow ones. Honest files of the largest size stay well
/// under this. It is the thread's own time, so a busy computer refuses nothing that an idle one takes.
constexpr Seconds mostReadingTime = 5s;

Seconds threadTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return Seconds(time.tv_sec);
}

/// An event, and those that move, change or cancel single occurrences of it.
struct EventFamily
{
    QList<IcalEvent> series{}; ///< More than one only where a program has reused a UID.
    QList<IcalEvent> overrides{};

    /// Of two versions of the same thing, the later one counts.
    void add(const IcalEvent &event)
    {
        QList<IcalEvent> &events = event.replaces ? overrides : series;
        const auto isSame = [&](const IcalEvent &other) {
            return !event.replaces || other.replaces->wallClock == event.replaces->wallClock;
        };
        events.removeIf([&](const IcalEvent &other) { return other.sequence < event.sequence && isSame(other); });
        if (std::ranges::none_of(events, [&](auto &other) { return other.sequence > event.sequence && isSame(other); }))
            events << event;
    }
};

class IcalReader
{
public:
    explicit IcalReader(const ImportWindow &window) : m_window(window) {}

    Result<BookingFile> read(const IcalDocument &document)
    {
        IcalZones zones(document, m_window.now);
        QList<EventFamily> families;
        QHash<QString, qsizetype> familyOfUid;
        for (const IcalBlock &block : document.events) {
            const IcalEvent event = IcalEvent::read(block, zones, m_window.zone);
            if (event.uid.isEmpty() || !familyOfUid.contains(event.uid)) {
                familyOfUid.insert(event.uid, families.size());
                families.emplaceBack();
            }
            families[familyOfUid.value(event.uid)].add(event);
            if (const Result<> within = checkLimits(); !within)
                return within.error();
        }
        for (const EventFamily &family : std::as_const(families)) {
            if (const Result<> added = addFamily(family); !added)
                return added.error();
        }
        return m_file;
    }

private:
    Result<> checkLimits() const
    {
        if (m_file.rows.size() > BookingFile::mostRows)
            return Error::badFile(BookingFile::tooManyRows().message + ' ' + Tr::tr("Choose a shorter period."));
        if (threadTime() > m_deadline)
            return Error::badFile(Tr::tr("Its events take too long to work out. Export fewer of them."));
        return Done();
    }

    Result<> addFamily(EventFamily family)
    {
        if (!family.series.isEmpty() && std::ranges::all_of(family.series, &IcalEvent::isCancelled))
            return Done();
        QList<EventTime> replaced;
        for (IcalEvent &changed : family.overrides) {
            replaced << *changed.replaces;
            changed.rule = nullptr; // Some programs copy the series' rule into it.
        }
        const bool isSplit = std::ranges::any_of(family.overrides, &IcalEvent::replacesLaterOnes);
        for (IcalEvent event : family.series + family.overrides) {
            if (isSplit) {
                event.row.refuse(Tr::tr("gpudesk cannot follow a change of \"this and all later\" occurrences "
                                        "(RANGE=THISANDFUTURE). Make them a series of their own."));
            }
            if (!event.isCancelled)
                addEvent(event, event.replaces ? QList<EventTime>() : replaced);
            if (Result<> within = checkLimits(); !within)
                return within;
        }
        return Done();
    }

    void addEvent(const IcalEvent &event, const QList<EventTime> &replaced)
    {
        ImportRow row = event.row;
        const bool repeats = event.rule || !event.additions.isEmpty();
        if (repeats || event.replaces)
            row.recurrence =
                event.uid.isEmpty() ? formatIso(row.booking.interval.start) + row.booking.title : event.uid;

        const Result<QList<Interval>> intervals =
            row.refusal ? *row.refusal : occurrencesOf(event, replaced, m_window, horizonFor(event));
        if (!intervals) {
            row.refuse(intervals.error().message);
            m_file.rows << row;
            return;
        }
        if (isEndless(event) && m_window.period.end == Instant::max())
            m_file.horizon = std::max(m_file.horizon.value_or(Instant::min()), horizonFor(event));
        for (const Interval &interval : *intervals) {
            row.booking.interval = interval;
            m_file.rows << row;
        }
    }

    /// It moves by whole days, so that an import that is repeated on the same day finds nothing new.
    Instant horizonFor(const IcalEvent &event) const
    {
        if (m_window.period.end != Instant::max())
            return m_window.period.end;
        const Instant from = std::max({m_window.now, m_window.period.start, event.row.booking.interval.start});
        const QDate lastDay = toDateTime(from + ImportWindow::horizon, m_window.zone).date();
        return toInstant(lastDay.addDays(1).startOfDay(m_window.zone));
    }

    const ImportWindow &m_window;
    Seconds m_deadline = threadTime() + mostReadingTime;
    BookingFile m_file;
};

} // namespace

Result<BookingFile> readIcalBookings(const QString &text, const ImportWindow &window)
{
    const Result<IcalDocument> document = parseIcal(text);
    if (!document)
        return document.error();
    if (document->isCancellation)
        return Error::badFile(Tr::tr("It cancels its events (METHOD:CANCEL), and an import only adds bookings."));
    Result<BookingFile> file = IcalReader(window).read(*document);
    if (file && file->horizon) {
        const QDate lastDay = toDateTime(*file->horizon - 1s, window.zone).date();
        file->notes
            << Tr::tr("Series with no end are taken for a year ahead, up to %1.").arg(lastDay.toString(Qt::ISODate));
    }
    return file;
}

} // namespace gpudesk
