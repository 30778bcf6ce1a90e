#include "core/doctor/Judging.h"

#include "core/base/Tr.h"
#include "core/bench/RunnerWords.h"
#include "core/doctor/Checkup.h"
#include "core/inventory/Health.h"
#include "core/watch/Differences.h"

#include <QJsonArray>

#include <algorithm>

namespace gpudesk {
namespace {

QString aboutCard(const GpuStatus &card, const QString &sentence)
{
    return Tr::tr("GPU %1: %2").arg(QString::number(card.record.index), sentence);
}

/// What the lab file declares and the host has not answered for, so that differencesOf() passes it over.
QStringList unconfirmedOf(const LabHost &host, const HostSnapshot &snapshot)
{
    QStringList subjects;
    if (!host.gpus.isEmpty() && snapshot.gpus.isEmpty())
        subjects << Tr::tr("the GPUs");
    const HostFacts facts = snapshot.facts.value_or(HostFacts());
    for (const QString &name : declaredSoftware(host).keys()) {
        const auto lacksVersion = [&](const Software &each) { return each.name == name && each.version.isEmpty(); };
        const bool isKnown = name == "driver"
                                 ? !snapshot.driver.isEmpty()
                                 : facts.checked.contains(name) && std::ranges::none_of(facts.software, lacksVersion);
        if (!isKnown)
            subjects << softwareTitle(name);
    }
    return subjects;
}

QString describeAnswer(const Result<BenchResult> &result)
{
    if (!result)
        return result.error().message;
    return result->verified ? Tr::tr("%1 gave the right answer on %2.").arg(result->title(), result->device)
                            : Tr::tr("%1 gave a wrong answer on %2. %3")
                                  .arg(result->title(), result->device, result->problem)
                                  .trimmed();
}

} // namespace

Mark judgeReach(const std::optional<ConnectionReport> &report, const HostSnapshot &snapshot)
{
    if (snapshot.state == HostState::Offline)
        return Mark::notRun(snapshot.problem);
    if (!snapshot.login.isEmpty())
        return {Mark::Verdict::Passed, Tr::tr("Answers"), Tr::tr("Commands run as %1.").arg(snapshot.login)};
    if (snapshot.state == HostState::DriverFault || snapshot.state == HostState::NoGpuTool)
        return {Mark::Verdict::Passed, Tr::tr("Answers")};

    Checkup checkup(snapshot.host);
    checkup.take(report, snapshot);
    const std::optional<Error> step = report ? checkup.failure() : std::nullopt;
    return {Mark::Verdict::Failed, stateTitle(snapshot.state),
            step ? step->message + ' ' + snapshot.problem : snapshot.problem};
}

Mark judgeFree(const GpuStatus &card, const std::optional<Error> &refusal)
{
    if (card.state == GpuState::Faulty)
        return {Mark::Verdict::Failed, stateTitle(card.state), aboutCard(card, healthOf(card.shown()).first().message)};
    if (card.state == GpuState::Maintenance)
        return {Mark::Verdict::Failed, stateTitle(card.state),
                aboutCard(card, Tr::tr("It is closed for maintenance."))};
    if (refusal)
        return judgeRefusal(*refusal);
    if (card.state == GpuState::Unknown) {
        return {Mark::Verdict::NotRun, stateTitle(card.state),
                aboutCard(card, Tr::tr("It reports no load, so it cannot be taken for free."))};
    }
    return {Mark::Verdict::Passed, Tr::tr("Free"),
            aboutCard(card, Tr::tr("Nothing computes on it, and nobody else has booked it."))};
}

Mark judgeRefusal(const Error &refusal)
{
    if (refusal.code == "booked")
        return {Mark::Verdict::Failed, Tr::tr("Booked"), refusal.message};
    if (refusal.code == "in-use")
        return {Mark::Verdict::Failed, Tr::tr("In use"), refusal.message};
    if (refusal.code == "booking-required") {
        return {Mark::Verdict::NotRun, Tr::tr("Needs a booking"),
                Tr::tr("%1 Let the check book it: --book, or the box in the window.").arg(refusal.message)};
    }
    return Mark::notRun(refusal.message);
}

Mark judgeDeclared(const LabHost &host, HostSnapshot snapshot)
{
    if (host.gpus.isEmpty() && host.software.isEmpty() && host.storage.isEmpty()) {
        return {Mark::Verdict::Unjudged, Tr::tr("Nothing declared"),
                Tr::tr("The lab file declares no GPUs or software for this host.")};
    }
    snapshot.lastKnown.reset();
    QStringList sentences;
    for (const Difference &difference : differencesOf(host, snapshot))
        sentences << difference.message();
    if (!sentences.isEmpty())
        return {Mark::Verdict::Failed, Tr::tr("Differs"), sentences.join('\n')};

    const QStringList unconfirmed = unconfirmedOf(host, snapshot);
    if (unconfirmed.isEmpty())
        return {Mark::Verdict::Passed, Tr::tr("As declared"), Tr::tr("The host has what the lab file declares.")};
    const QString cause = Tr::tr("Nothing differs, but these could not be told: %1.").arg(unconfirmed.join(", "));
    return snapshot.facts ? Mark{Mark::Verdict::Unjudged, Tr::tr("Partly unknown"), cause} : Mark::notRun(cause);
}

Mark judgeKernel(const GpuStatus &card, const Result<BenchResult> &result)
{
    const QString cause = aboutCard(card, describeAnswer(result));
    if (!result)
        return {Mark::Verdict::Failed, Tr::tr("Does not run"), cause};
    return result->verified ? Mark{Mark::Verdict::Passed, Tr::tr("Right answer"), cause}
                            : Mark{Mark::Verdict::Failed, Tr::tr("Wrong answer"), cause};
}

Mark judgeAbsence(const GpuStatus &card, const QString &backend, const QJsonValue &unavailable)
{
    if (backend == "cuda" && card.shown().vendor == "amd")
        return {Mark::Verdict::Unjudged, Tr::tr("Not NVIDIA"), aboutCard(card, Tr::tr("AMD's cards have no CUDA."))};

    const QString words = Tr::tr("No %1").arg(spelled(backend));
    for (const auto &missing : unavailable.toArray()) {
        if (missing.toObject().value("backend") == backend)
            return {Mark::Verdict::Failed, words, translatedFromRunner(missing.toObject().value("reason"))};
    }
    return {Mark::Verdict::Failed, words, aboutCard(card, Tr::tr("%1 does not see it.").arg(spelled(backend)))};
}

Mark judgeStandIn(const GpuStatus &card, const Device &device, const Result<BenchResult> &result)
{
    const QString sentence = Tr::tr("OpenCL does not see it, only %1. %2").arg(device.name, describeAnswer(result));
    return {Mark::Verdict::Failed, Tr::tr("Not on the GPU"), aboutCard(card, sentence)};
}

} // namespace gpudesk
