#include "core/bench/Preflight.h"

#include "core/base/Json.h"
#include "core/booking/BookingRules.h"
#include "core/inventory/HostProbe.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// A reading as young as this says who is on a card as well as a new one would.
constexpr Seconds freshEnough = 5s;

/// For work that needs no calendar. Who somebody is at a server, their account on this computer does not tell.
Person presumedCaller(const Lab &lab, Ledger &ledger)
{
    if (const std::optional<Calendar> last = ledger.lastKnown({}))
        return last->caller;
    return personIn(lab, lab.server ? QString() : localUserName(), {});
}

} // namespace

Reply<Calendar> calendarFor(const BenchServices &services, const BenchRequest &request, QObject *receiver)
{
    const Lab &lab = services.runner.lab;
    const Calendar empty{presumedCaller(lab, services.ledger), {}, {}, {}};
    const auto isOutside = [&](const BenchTarget &target) {
        return !lab.host(target.host.name) && empty.caller.mayUse(target.host);
    };
    const auto meetsNoBooking = [&](const BenchTarget &target) {
        const bool takesNoCard = request.isCpuOnly() && !target.namesDevices();
        return empty.caller.mayUse(target.host)
               && (isOutside(target) || takesNoCard || target.host.isInCluster()
                   || services.isUnbookable(target.host.name));
    };
    if (std::ranges::all_of(request.targets, isOutside))
        return empty;
    Reply<Calendar> read = services.ledger.read(Interval::from(services.clock.now()));
    if (!std::ranges::all_of(request.targets, meetsNoBooking))
        return read;
    const Promise<Calendar> promise;
    read.then(receiver,
              [promise, empty](const Result<Calendar> &calendar) { promise.resolve(calendar ? *calendar : empty); });
    return promise.reply();
}

Preflight::Preflight(BenchServices services, BenchRequest request, BookingConsent consent, QObject *parent)
    : QObject(parent), m_services(std::move(services)), m_request(std::move(request)), m_consent(std::move(consent))
{
    const auto visitAll = [this](const Calendar &calendar) {
        QList<Reply<>> visits;
        for (const BenchTarget &target : std::as_const(m_request.targets)) {
            const Promise<> over;
            visit(target, calendar).then(this, [this, over, host = target.host.name](const Result<> &visited) {
                if (!visited)
                    m_failures.insert(host, visited.error());
                over.resolve(Done());
            });
            visits << over.reply();
        }
        return whenAll(this, visits);
    };
    readCalendar().andThen(this, visitAll).then(this, [this](const Result<QList<Done>> &visited) {
        if (visited)
            judge();
        else
            m_outcome.resolve(visited.error());
    });
}

Reply<Calendar> Preflight::readCalendar()
{
    return calendarFor(m_services, m_request, this);
}

Manners Preflight::mannersFor(const BenchTarget &target, const Calendar &calendar) const
{
    return {m_services.runner.lab,          calendar, m_services.clock.now(), m_request, target,
            m_sites.value(target.host.name)};
}

Reply<> Preflight::visit(const BenchTarget &target, const Calendar &calendar)
{
    if (const std::optional<Error> refusal = mannersFor(target, calendar).checkAccess())
        return *refusal;
    if (target.host.isInCluster())
        return Done();
    if (!target.host.isThisComputer())
        emit progressed(target.host.name, Tr::tr("Reaching %1").arg(target.host.name), 0, 0);
    return freshSnapshot(target.host).andThen(this, [this, target, calendar](const HostSnapshot &snapshot) -> Reply<> {
        // Trouble with nvidia-smi is no reason to stop, but a host that gave no shell is.
        if ((snapshot.state != HostState::Ok || snapshot.relay) && snapshot.login.isEmpty()
            && !target.host.isThisComputer())
            return snapshot.error();
        m_sites[target.host.name].snapshot = snapshot;
        return mannersFor(target, calendar).needsDevices() ? listDevices(target.host) : Done();
    });
}

Reply<HostSnapshot> Preflight::freshSnapshot(const LabHost &host)
{
    const Lab &lab = m_services.runner.lab;
    if (lab.host(host.name)) {
        HostSource &hosts = m_services.hosts.firsthand();
        const HostSnapshot latest = hosts.snapshot(host.name);
        const bool isFresh = m_services.clock.now() - latest.takenAt <= freshEnough;
        return isFresh ? latest : hosts.refresh(host.name);
    }

    // Nobody watches this computer where the lab does not list it.
    const Result<Shell *> shell = m_services.runner.shells.shellFor(host);
    if (!shell)
        return shell.error();
    const Promise<HostSnapshot> answer;
    auto *probe = new HostProbe(**shell, lab.timeout, this);
    for (const auto signal : {&HostProbe::finished, &HostProbe::overdue}) {
        connect(probe, signal, probe, [answer, host](HostSnapshot snapshot) {
            snapshot.host = host.name;
            answer.resolve(snapshot);
        });
    }
    return answer.reply();
}

Reply<> Preflight::listDevices(const LabHost &host)
{
    auto *call = new RunnerCall(m_services.runner, host, {"devices"}, {}, this);
    connect(call, &RunnerCall::preparing, this, [this, host](const QString &activity, int done, int total) {
        emit progressed(host.name, activity, done, total);
    });
    connect(call, &RunnerCall::messageReceived, this, [this, host](const QString &type, const QJsonObject &message) {
        if (type == "devices")
            m_sites[host.name].devices = json::list(message["devices"], Device::fromJson);
    });
    return call->outcome();
}

/// Reads the calendar anew each time: putting the runner on a host, or the user's answer, may have taken minutes.
void Preflight::judge()
{
    readCalendar().then(this, [this](const Result<Calendar> &calendar) {
        if (!calendar)
            return m_outcome.resolve(calendar.error());
        QList<Clearance> clearances;
        for (const BenchTarget &target : std::as_const(m_request.targets)) {
            const QString &host = target.host.name;
            if (target.host.isInCluster() && !m_failures.contains(host)) { // Its scheduler keeps users apart.
                clearances.append({target});
                continue;
            }
            const Clearance clearance = m_failures.contains(host)
                                            ? Clearance{.target = target, .obstacle = m_failures.value(host)}
                                            : mannersFor(target, *calendar).judge();
            if (clearance.offer && !m_offeredHosts.contains(host))
                return offerBooking(clearance, calendar->gpus);
            clearances << clearance;
        }
        m_outcome.resolve(clearances);
    });
}

void Preflight::offerBooking(const Clearance &clearance, const GpuTable &gpus)
{
    const Booking offer = *clearance.offer;
    m_offeredHosts << offer.host;
    const QString question =
        Tr::tr("Book %1 of %2 for %3?")
            .arg(gpus.describe(offer.host, offer.gpuSlots), offer.host, formatDuration(offer.interval.length()));
    m_consent(clearance.obstacle->message, question).then(this, [this, offer, gpus](const Result<bool> &agreed) {
        if (agreed && *agreed)
            book(offer, gpus);
        else
            judge();
    });
}

void Preflight::book(Booking booking, const GpuTable &gpus)
{
    // The start stays where the rules still allow it, as a later end might run into the next booking.
    if (const Instant now = m_services.clock.now(); now - booking.interval.start > BookingRules::grace)
        booking.interval = {now, now + booking.interval.length()};
    m_services.ledger.book(booking).then(this, [this, gpus, host = booking.host](const Result<Booking> &made) {
        if (made) {
            const QString until = formatInstant(made->interval.end, m_services.runner.lab.timeZone);
            emit booked(*made, Tr::tr("Booked %1 of %2 until %3. %4")
                                   .arg(gpus.describe(host, made->gpuSlots), host, until, m_services.ledger.caveat())
                                   .trimmed());
        } else {
            m_failures.insert(host, made.error());
        }
        judge();
    });
}

} // namespace gpudesk

#include "moc_Preflight.cpp"
