#include "core/watchman/Notices.h"

#include "core/base/Text.h"

#include <QCryptographicHash>

namespace gpudesk {
namespace {

/// A letter's own words: whole paragraphs, of which the empty ones are left out.
struct Wording
{
    QString subject;
    QStringList paragraphs;
};

/// No paragraph keeps a line break, so a title or a reason cannot pass for a paragraph of ours.
Letter letterOf(const QString &topic, const QString &recipient, const Wording &wording, const Lab &lab)
{
    QStringList paragraphs{recipient.isEmpty() ? Tr::tr("Hello,") : Tr::tr("Hello %1,").arg(recipient)};
    paragraphs += wording.paragraphs;
    paragraphs << Tr::tr("Times are in %1. This message was sent automatically by gpudesk.").arg(lab.timeZone.id());
    if (!lab.contact.isEmpty() && !recipient.isEmpty())
        paragraphs << Tr::tr("If you have a question, or this seems wrong, please ask: %1").arg(lab.contact);
    paragraphs.removeAll(QString());
    std::ranges::transform(paragraphs, paragraphs.begin(), printable);
    const QString subject = lab.name.isEmpty() ? wording.subject : QString("[%1] %2").arg(lab.name, wording.subject);
    return {topic + " to " + recipient, recipient, printable(subject), paragraphs.join("\n\n")};
}

QString commandToType(const QStringList &words)
{
    return "    gpudesk " + words.join(' ');
}

/// With the time, because the numbers start again where the record of incidents is lost.
QString topicOf(const Incident &incident, const char *stage)
{
    return QString("incident %1 %2 %3").arg(QString::number(incident.id), formatIso(incident.seen.start), stage);
}

/// The words about one incident.
class IncidentWording
{
public:
    IncidentWording(const Incident &incident, const Lab &lab) : m_incident(incident), m_lab(lab) {}

    Wording unbooked() const
    {
        const LabHost *host = m_lab.host(m_incident.host);
        if (host && host->booking == BookingPolicy::Closed) {
            return {
                Tr::tr("Your work on %1 has no booking").arg(m_incident.host),
                {Tr::tr("%1 is closed to general use, and you have no booking there.").arg(m_incident.host), work(),
                 Tr::tr("If you may use this host, please book it. Otherwise, please move your work to a free GPU:"),
                 findFree(), nothingStopped()}};
        }
        return {Tr::tr("Your work on %1 has no booking").arg(m_incident.host),
                {Tr::tr("%1 may be used only with a booking, and you have none for this work.").arg(m_incident.host),
                 work(), Tr::tr("Please stop it, or book what you are using:"), bookUsed(), nothingStopped()}};
    }

    Wording unannounced() const
    {
        return {Tr::tr("You may want to book %1").arg(m_incident.host),
                {Tr::tr("You are welcome to work on %1 without a booking, but whoever books it has priority.")
                     .arg(m_incident.host),
                 work(), Tr::tr("To keep the GPU, and to show others for how long you need it, you can book it:"),
                 bookUsed()}};
    }

    Wording intrusion() const
    {
        return {Tr::tr("You are using a GPU on %1 that is booked for %2").arg(m_incident.host, m_incident.holder),
                {Tr::tr("Your work is running on a GPU that %1 has booked.").arg(m_incident.holder), work(),
                 Tr::tr("Please stop it now, unless the two of you have agreed on this. To find a free GPU:"),
                 findFree(), nothingStopped()}};
    }

    Wording overrun() const
    {
        return {Tr::tr("Your booking on %1 has ended").arg(m_incident.host),
                {Tr::tr("Your booking on %1 has ended, but your work there goes on.").arg(m_incident.host), work(),
                 m_incident.holder.isEmpty()
                     ? Tr::tr("Please stop it, or book more time:")
                     : Tr::tr("The GPU is now booked for %1, so please stop it. To find a free GPU:")
                           .arg(m_incident.holder),
                 m_incident.holder.isEmpty() ? bookUsed() : findFree(), nothingStopped()}};
    }

    Wording taken() const
    {
        return {Tr::tr("%1 is using a GPU that you have booked on %2").arg(m_incident.user, m_incident.host),
                {Tr::tr("Work of %1 is running on a GPU that you have booked.").arg(m_incident.user), work(),
                 Tr::tr("If they do not stop, please talk to them or to an administrator. If you have agreed to share "
                        "the GPU, make them a co-holder of your booking.")}};
    }

    Wording idle(std::optional<Instant> releaseAt) const
    {
        const QString host = m_incident.host;
        return {releaseAt ? Tr::tr("Your idle booking on %1 will be released at %2").arg(host, timeOf(*releaseAt))
                          : Tr::tr("Your booking on %1 is idle").arg(host),
                {Tr::tr("You have booked %1, but no work has been seen there since %2.")
                     .arg(place(), timeOf(m_incident.seen.start)),
                 releaseAt
                     ? Tr::tr("Unless work starts there, the booking will be released at %1.").arg(timeOf(*releaseAt))
                     : Tr::tr("If you expected something to be running, it may have finished or failed."),
                 Tr::tr("If you no longer need it, please release it for others:"),
                 commandToType({"release", m_incident.bookingId})}};
    }

    Wording released() const
    {
        return {Tr::tr("Your idle booking on %1 was released").arg(m_incident.host),
                {Tr::tr("Your booking %1 (%2) was released for others, as no work had been seen there since %3.")
                     .arg(m_incident.bookingId, place(), timeOf(m_incident.seen.start)),
                 Tr::tr("Your files are untouched. When you need a GPU again, this finds one:"), findFree()}};
    }

    Wording unattributed() const
    {
        return {Tr::tr("Work of an unknown owner on %1").arg(m_incident.host),
                {Tr::tr("Work is running on %1 whose owner cannot be established, as with a container's root. Nobody "
                        "but the administrators has been told.")
                     .arg(m_incident.host),
                 work(),
                 m_incident.holder.isEmpty()
                     ? QString()
                     : Tr::tr("The GPU is booked for %1, whose work it may well be.").arg(m_incident.holder),
                 Tr::tr("To see the processes:"), commandToType({"status", m_incident.host, "--details"})}};
    }

private:
    static QString nothingStopped() { return Tr::tr("Your programs have not been touched."); }
    static QString findFree() { return commandToType({"find", "--for", "2h"}); }
    QString bookUsed() const { return commandToType({"book-used", m_incident.host, "--for", "2h"}); }
    QString timeOf(Instant instant) const { return formatInstant(instant, m_lab.timeZone); }

    QString place() const
    {
        return (m_incident.gpus.size() == 1 ? Tr::tr("%1, GPU %2") : Tr::tr("%1, GPUs %2"))
            .arg(m_incident.host, formatRanges(m_incident.gpus));
    }

    QString work() const
    {
        return "    "
               + joinDotted(
                   {place(), m_incident.programs.join(", "), Tr::tr("since %1").arg(timeOf(m_incident.seen.start))});
    }

    const Incident &m_incident;
    const Lab &m_lab;
};

} // namespace

QList<Letter> lettersAbout(const Incident &incident, const Lab &lab, std::optional<Instant> releaseAt)
{
    const IncidentWording words(incident, lab);
    const auto to = [&](const QString &recipient, const Wording &wording) {
        return letterOf(topicOf(incident, releaseAt ? "warning" : "seen"), recipient, wording, lab);
    };
    const auto withHolder = [&](const Wording &wording) {
        QList<Letter> letters{to(incident.user, wording)};
        if (!incident.holder.isEmpty())
            letters << to(incident.holder, words.taken());
        return letters;
    };
    switch (incident.kind) {
    case Incident::Kind::Unbooked:
        return {to(incident.user, words.unbooked())};
    case Incident::Kind::Unannounced:
        return {to(incident.user, words.unannounced())};
    case Incident::Kind::Intrusion:
        return withHolder(words.intrusion());
    case Incident::Kind::Overrun:
        return withHolder(words.overrun());
    case Incident::Kind::Idle:
        return {to(incident.user, words.idle(releaseAt))};
    case Incident::Kind::Unattributed:
        return {to({}, words.unattributed())};
    }
    Q_UNREACHABLE();
}

QList<Letter> lettersAboutRelease(const Incident &incident, const Booking &released, const Lab &lab)
{
    QList<Letter> letters;
    for (const QString &holder : QStringList{released.user} + released.coHolders)
        letters << letterOf(topicOf(incident, "released"), holder, IncidentWording(incident, lab).released(), lab);
    return letters;
}

Letter letterAbout(const Ban &ban, const Lab &lab)
{
    const QString reasonMark =
        QCryptographicHash::hash(ban.reason.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
    const QString terms = QStringList{formatIso(ban.period.start), formatIso(ban.period.end), reasonMark}.join(' ');
    if (!ban.liftedBy.isEmpty()) {
        return letterOf("unban " + terms, ban.user,
                        {Tr::tr("You can book GPUs again"),
                         {Tr::tr("%1 has lifted your ban. You can book GPUs and run benchmarks and jobs again.")
                              .arg(ban.liftedBy)}},
                        lab);
    }
    const QString until = formatDateAndTime(ban.period.end, lab.timeZone);
    return letterOf(
        "ban " + terms, ban.user,
        {Tr::tr("You cannot book GPUs until %1").arg(until),
         {Tr::tr("%1 has banned you from booking GPUs, and from running benchmarks and jobs, until %2. The reason is:")
              .arg(ban.imposedBy, until),
          "    " + ban.reason,
          Tr::tr("The ban ends by itself. Your files and running programs have not been touched. Please release or "
                 "cancel the bookings that you cannot use. To have the ban lifted sooner, talk to %1.")
              .arg(ban.imposedBy)}},
        lab);
}

Letter letterAboutCommand(const QString &key, const Ban &ban, const Error &failure, const Lab &lab)
{
    return letterOf(
        QStringList{key, ban.user, formatIso(ban.period.start)}.join(' '), {},
        {Tr::tr("The command \"%1\" failed for %2").arg(key, ban.user),
         {failure.message, Tr::tr("In gpudesk the change is in force. The command will not be run again, so "
                                  "please see to its part yourself.")}},
        lab);
}

Letter letterAbout(const Reminder &reminder, const QString &recipient, const Lab &lab)
{
    const Booking &booking = reminder.booking;
    Wording wording{
        joinDotted({reminder.title, reminder.body}),
        {reminder.title + '.', "    " + joinDotted({reminder.body, formatInterval(booking.interval, lab.timeZone)})}};
    if (booking.kind == Booking::Kind::Class) {
        wording.paragraphs << (reminder.isOfStart()
                                   ? Tr::tr("A room check in gpudesk shows whether every host is ready.")
                                   : Tr::tr("Please ask your students to stop their programs by then."));
    } else if (reminder.isOfStart()) {
        wording.paragraphs << Tr::tr("Once it has started, this opens a shell with your GPUs:")
                           << commandToType({"shell", booking.id})
                           << Tr::tr("If you no longer need it, please cancel it for others:")
                           << commandToType({"cancel", booking.id});
    } else {
        wording.paragraphs << Tr::tr("Please save your results and stop your programs by then, or ask for more time:")
                           << commandToType({"extend", booking.id, "--by", "2h"});
    }
    Letter letter = letterOf("reminder " + reminder.key, recipient, wording, lab);
    letter.uselessAfter = reminder.due.end;
    return letter;
}

} // namespace gpudesk
