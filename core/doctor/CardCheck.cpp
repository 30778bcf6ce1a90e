#include "core/doctor/CardCheck.h"

#include "core/base/Json.h"
#include "core/doctor/Judging.h"
#include "core/doctor/TrialKernel.h"

#include <algorithm>

namespace gpudesk {
namespace {

/// What a benchmark would merely be warned of stops a check.
std::optional<Error> obstacleIn(const Result<QList<Clearance>> &clearances)
{
    if (!clearances)
        return clearances.error();
    const Clearance &clearance = clearances->first();
    if (!clearance.warnings.isEmpty())
        return Error{"in-use", clearance.warnings.join(' ')};
    return clearance.obstacle;
}

} // namespace

CardCheck::CardCheck(const BenchServices &services, LabHost host, GpuStatus card, QJsonObject devices,
                     CheckBooking booking, CheckedCard record)
    : m_services(services), m_host(std::move(host)), m_card(std::move(card)), m_devices(std::move(devices)),
      m_record(std::move(record))
{
    BenchRequest request = trialRequest();
    request.targets = {{.host = m_host, .gpuIndexes = {m_card.record.index}}};
    const auto consent = [this, booking](const QString &, const QString &) -> Reply<bool> {
        m_awaitsLedger = booking == CheckBooking::WhereRequired;
        return m_awaitsLedger;
    };
    auto *preflight = new Preflight(m_services, request, consent, m_work.get());
    connect(preflight, &Preflight::booked, this, [this](const Booking &made) { m_booking = made; });
    preflight->outcome().then(m_work.get(), std::bind_front(&CardCheck::takeClearance, this));
}

CardCheck::~CardCheck()
{
    if (m_booking)
        m_services.ledger.release(*m_booking);
}

void CardCheck::cancel()
{
    m_isCancelled = true;
    if (m_work && !m_awaitsLedger)
        finish();
}

void CardCheck::takeClearance(const Result<QList<Clearance>> &clearances)
{
    m_awaitsLedger = false;
    Reply<> kernels = Done();
    if (const std::optional<Error> obstacle = obstacleIn(clearances)) {
        const Mark mark = judgeRefusal(*obstacle);
        const bool isTaken = mark.verdict == Mark::Verdict::Failed;
        if (isTaken)
            m_record.marks[Check::Free] = mark;
        m_record.marks.settle(isTaken ? Mark::notRun(mark.cause) : mark);
    } else if (!m_isCancelled) {
        kernels = tryKernel(Check::Cuda).andThen(m_work.get(), [this](Done) { return tryKernel(Check::OpenCl); });
    }
    kernels.then(this, [this](const Result<> &) {
        if (m_work)
            finish();
    });
}

Reply<> CardCheck::tryKernel(Check check)
{
    const QString backend = checkCode(check);
    QList<Device> devices = json::list(m_devices.value("devices"), Device::fromJson);
    devices.removeIf([&](const Device &device) { return device.backend != backend; });
    const auto onCard = std::ranges::find_if(
        devices, [this](const Device &device) { return device.isOnCard(m_card.record.uuid, m_card.record.busId); });
    const bool isOnCard = onCard != devices.end();
    // Another GPU may be somebody else's, so only a processor stands in.
    const auto chosen = isOnCard ? onCard : std::ranges::find(devices, QString("cpu"), &Device::kind);
    if (chosen == devices.end()) {
        m_record.marks[check] = judgeAbsence(m_card, backend, m_devices.value("unavailable"));
        emit changed();
        return Done();
    }

    const Promise<> over;
    const auto take = [this, check, isOnCard, over, device = *chosen](const Result<BenchResult> &result) {
        m_record.marks[check] = isOnCard ? judgeKernel(m_card, result) : judgeStandIn(m_card, device, result);
        if (isOnCard && result && result->verified && !m_record.timing)
            m_record.timing = *result;
        emit changed();
        over.resolve(Done());
    };
    runTrialKernel(m_services.runner, m_host, *chosen, m_work.get()).then(m_work.get(), take);
    return over.reply();
}

void CardCheck::finish()
{
    m_work.reset();
    if (!m_isCancelled)
        m_record.marks.settle(Mark::notRun(Tr::tr("No kernel gave the right answer on GPU %1.").arg(m_record.index)));
    if (!m_booking)
        return m_outcome.resolve(Done());

    m_services.ledger.release(*std::exchange(m_booking, {})).then(this, [this](const Result<Booking> &released) {
        Mark &mark = m_record.marks[Check::Free];
        if (released) {
            mark.cause += ' ' + Tr::tr("The check booked it, and has released it.");
        } else {
            mark = {Mark::Verdict::Failed, Tr::tr("Still booked"),
                    Tr::tr("The check booked GPU %1 and could not release it. %2")
                        .arg(QString::number(m_record.index), released.error().message)};
        }
        m_outcome.resolve(Done());
    });
}

} // namespace gpudesk

#include "moc_CardCheck.cpp"
