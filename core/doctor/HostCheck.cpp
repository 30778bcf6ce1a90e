#include "core/doctor/HostCheck.h"

#include "core/doctor/Judging.h"
#include "core/doctor/TrialKernel.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// Its first use on an old host builds the runner there, which takes minutes.
constexpr Seconds longestRunnerStart = 10min;

} // namespace

HostCheck::HostCheck(const BenchServices &services, LabHost host, const Reply<HostSnapshot> &reading,
                     RoomCheckOptions options, QObject *parent)
    : QObject(parent), m_services(services), m_host(std::move(host)), m_options(options),
      m_startedAt(services.clock.now()), m_record{m_host.name}
{
    // The versions come before the kernels, as asking for them would disturb the timing.
    QObject *preparation = m_preparation.get();
    reading.andThen(preparation, std::bind_front(&HostCheck::takeReading, this))
        .andThen(preparation, [this](Done) { return compareWithLabFile(); })
        .andThen(preparation, [this](Done) { return listDevices(); })
        .then(this, [this](const Result<> &prepared) {
            if (prepared)
                checkNextCard();
            else
                finish(prepared.error().message);
        });
}

void HostCheck::cancel()
{
    m_isCancelled = true;
    m_preparation.reset();
    if (m_cardCheck)
        m_cardCheck->cancel();
    else
        finish({});
}

Reply<> HostCheck::takeReading(const HostSnapshot &snapshot)
{
    m_record.marks[Check::Reachable] = judgeReach(m_services.runner.shells.lastReport(m_host.name), snapshot);
    if (m_record.marks[Check::Reachable].verdict != Mark::Verdict::Passed)
        return Error{stateCode(snapshot.state), Tr::tr("The host was not reached.")};
    if (snapshot.gpus.isEmpty() && snapshot.scheduler)
        return Done();
    if (snapshot.gpus.isEmpty()) {
        const bool isOk = snapshot.state == HostState::Ok;
        m_record.marks[Check::Free] = {Mark::Verdict::Failed, isOk ? Tr::tr("No GPU") : stateTitle(snapshot.state),
                                       isOk ? Tr::tr("The host reports no GPU.") : snapshot.problem};
        return Done();
    }
    BenchRequest request = trialRequest();
    request.targets = {{m_host}};
    return calendarFor(m_services, request, m_preparation.get())
        .andThen(m_preparation.get(), [this, snapshot](const Calendar &calendar) -> Result<> {
            judgeCards(snapshot, calendar);
            return Done();
        });
}

void HostCheck::judgeCards(const HostSnapshot &snapshot, const Calendar &calendar)
{
    const Instant now = m_services.clock.now();
    const BenchRequest request = trialRequest();
    const Manners manners(m_services.runner.lab, calendar, now, request, {m_host}, {snapshot});
    for (const GpuStatus &card : gpuStatuses(m_host, snapshot, calendar, now)) {
        if (card.record.missing)
            continue;
        const Mark free = judgeFree(card, manners.checkIdle(card));
        m_record.cards.append({card.record.index, card.record.name});
        Marks &marks = m_record.cards.last().marks;
        marks[Check::Free] = free;
        if (free.verdict == Mark::Verdict::Passed)
            m_freeCards << card;
        else
            marks.settle(Mark::notRun(Tr::tr("%1 So no kernel was run there.").arg(free.cause)));
    }
}

Reply<> HostCheck::compareWithLabFile()
{
    emit changed();
    const bool needsFacts = !m_host.software.isEmpty() || !m_host.storage.isEmpty();
    HostSource &hosts = m_services.hosts.firsthand();
    const Reply<HostSnapshot> described = needsFacts ? hosts.refreshFacts(m_host.name) : hosts.snapshot(m_host.name);
    return described.andThen(m_preparation.get(), [this](HostSnapshot snapshot) -> Result<> {
        if (snapshot.facts && snapshot.facts->takenAt < m_startedAt && !m_options.isSimulated)
            snapshot.facts.reset(); // The host did not answer, and these are from an earlier time.
        m_record.marks[Check::Declared] = judgeDeclared(m_host, snapshot);
        emit changed();
        return Done();
    });
}

Reply<> HostCheck::listDevices()
{
    if (m_options.isSimulated)
        return Error{"demo", Tr::tr("The demo contacts no host, so it runs no kernel.")};
    if (m_host.isInCluster())
        return Error{"cluster-node", Tr::tr("In a cluster, kernels run only as jobs. Start a benchmark instead.")};
    if (m_freeCards.isEmpty())
        return Error{"no-device", Tr::tr("There is no GPU to run a kernel on.")};

    QObject *preparation = m_preparation.get();
    const Promise<QJsonObject> answer;
    RunnerCall::ask(m_services.runner, m_host, "devices", preparation)
        .then(preparation, [answer](const Result<QJsonObject> &devices) { answer.resolve(devices); });
    QTimer::singleShot(longestRunnerStart, preparation, [answer] {
        answer.resolve(
            Error{"timeout", Tr::tr("The runner did not start in %1.").arg(formatDuration(longestRunnerStart))});
    });

    const Promise<> listed;
    answer.reply().then(preparation, [this, listed](const Result<QJsonObject> &devices) {
        if (devices)
            m_devices = *devices;
        else
            m_record.settle({Mark::Verdict::Failed, Tr::tr("No runner"), devices.error().message});
        listed.resolve(devices ? Result<>(Done()) : devices.error());
    });
    return listed.reply();
}

void HostCheck::checkNextCard()
{
    m_cardCheck.reset();
    if (m_isCancelled || m_freeCards.isEmpty())
        return finish({});
    const GpuStatus card = m_freeCards.takeFirst();
    const CheckedCard record =
        *std::ranges::find(std::as_const(m_record.cards), card.record.index, &CheckedCard::index);
    m_cardCheck = std::make_unique<CardCheck>(m_services, m_host, card, m_devices, m_options.booking, record);
    connect(m_cardCheck.get(), &CardCheck::changed, this, &HostCheck::takeCard);
    m_cardCheck->outcome().then(this, [this](const Result<> &) {
        takeCard();
        checkNextCard();
    });
}

void HostCheck::takeCard()
{
    const CheckedCard &card = m_cardCheck->record();
    *std::ranges::find(m_record.cards, card.index, &CheckedCard::index) = card;
    emit changed();
}

void HostCheck::finish(const QString &whyNotRun)
{
    m_preparation.reset();
    m_record.settle(Mark::notRun(m_isCancelled ? Tr::tr("The check was cancelled.") : whyNotRun));
    emit changed();
    m_outcome.resolve(Done());
}

} // namespace gpudesk

#include "moc_HostCheck.cpp"
