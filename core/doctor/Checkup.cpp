#include "core/doctor/Checkup.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"
#include "core/bench/Devices.h"
#include "core/inventory/Health.h"

namespace gpudesk {
namespace {

using Step = Checkup::Step;
using Verdict = Checkup::Verdict;

constexpr std::array connectionSteps{Step::Name, Step::Port, Step::Key, Step::Login};

QString codeOf(Step step)
{
    return std::array{"name", "port", "key", "login", "shell", "driver", "runner"}[static_cast<int>(step)];
}

QString codeOf(Verdict verdict)
{
    return std::array{"not-reached", "passed", "not-needed", "failed"}[static_cast<int>(verdict)];
}

Step stepOf(ConnectionStep step)
{
    switch (step) {
    case ConnectionStep::Port:
        return Step::Port;
    case ConnectionStep::Key:
        return Step::Key;
    case ConnectionStep::Login:
        return Step::Login;
    case ConnectionStep::Settings: // They say what the name stands for.
    case ConnectionStep::Name:
        break;
    }
    return Step::Name;
}

QString describePassed(Step step, const SshSettings &hop)
{
    if (step == Step::Name)
        return hop.alias == hop.hostName ? hop.hostName : Tr::tr("%1 stands for %2.").arg(hop.alias, hop.hostName);
    if (step == Step::Port)
        return Tr::tr("An SSH server answers at %1.").arg(hop.endpoint());
    if (step == Step::Key)
        return hop.pinnedKey.isEmpty() ? Tr::tr("Its key is on file.") : Tr::tr("Its key is the lab file's.");
    return Tr::tr("Logged in as %1.").arg(hop.user);
}

/// The steps are those of the hop that failed, or else of the host itself. Returns whether all passed.
bool judgeConnection(Checkup &checkup, const ConnectionReport &report)
{
    const std::optional<ConnectionFailure> &failure = report.failure;
    checkup.route = describePath(report.path);
    if (report.directFailure) {
        checkup.route =
            Tr::tr("%1, since the direct way failed: %2").arg(checkup.route, report.directFailure->error.message);
    }
    const SshSettings hop = report.path.value(failure ? failure->hop : report.path.size() - 1);
    for (const Step step : connectionSteps) {
        if (failure && stepOf(failure->step) == step) {
            checkup[step] = {step, Verdict::Failed, failure->error.message};
            return false;
        }
        const bool isJumpHost = failure && failure->hop < report.path.size() - 1;
        const QString detail = describePassed(step, hop);
        checkup[step] = {step, Verdict::Passed, isJumpHost ? Tr::tr("The jump host: %1").arg(detail) : detail};
    }
    return true;
}

Checkup::Finding judgeDriver(const HostSnapshot &snapshot)
{
    if (snapshot.state != HostState::Ok)
        return {Step::Driver, Verdict::Failed, snapshot.problem};
    QList<int> faulty;
    for (const Gpu &gpu : snapshot.gpus) {
        if (isFaulty(gpu))
            faulty << gpu.index;
    }
    if (!faulty.isEmpty())
        return {Step::Driver, Verdict::Failed,
                Tr::tr("Faulty: GPU %1. The host's status says how.").arg(formatRanges(faulty))};
    const QString cards = Tr::tr("%n GPU(s)", nullptr, static_cast<int>(snapshot.gpus.size()));
    return {Step::Driver, Verdict::Passed, joinDotted({snapshot.driver, cards})};
}

} // namespace

QString Checkup::Finding::title() const
{
    return QStringList{Tr::tr("Name"),  Tr::tr("Port"),   Tr::tr("Host key"), Tr::tr("Login"),
                       Tr::tr("Shell"), Tr::tr("Driver"), Tr::tr("Runner")}[static_cast<int>(step)];
}

QString Checkup::Finding::verdictTitle() const
{
    return QStringList{unknownMark(), Tr::tr("passed"), Tr::tr("not needed"),
                       Tr::tr("FAILED")}[static_cast<int>(verdict)];
}

Checkup::Checkup(QString hostName) : host(std::move(hostName))
{
    for (int step = 0; step <= static_cast<int>(Step::Runner); ++step)
        findings << Finding{static_cast<Step>(step)};
}

void Checkup::take(const std::optional<ConnectionReport> &report, const HostSnapshot &snapshot)
{
    for (const Step step : connectionSteps) {
        if (!report)
            (*this)[step] = {step, Verdict::NotNeeded, step == Step::Name ? Tr::tr("It is this computer.") : QString()};
    }
    if (report && !judgeConnection(*this, *report))
        return;
    if (snapshot.login.isEmpty()) {
        (*this)[Step::Shell] = {Step::Shell, Verdict::Failed, snapshot.problem};
        return;
    }
    (*this)[Step::Shell] = {Step::Shell, Verdict::Passed, Tr::tr("Commands run as %1.").arg(snapshot.login)};

    (*this)[Step::Driver] = judgeDriver(snapshot);
}

void Checkup::takeRunner(const Result<QJsonObject> &answer)
{
    if (!answer) {
        (*this)[Step::Runner] = {Step::Runner, Verdict::Failed, answer.error().message};
        return;
    }
    const QStringList ids =
        json::list(answer->value("devices"), [](const QJsonObject &device) { return Device::fromJson(device).id; });
    const QStringList sentences =
        QStringList{Tr::tr("It can use %1.").arg(ids.join(", "))} + describeUnavailable(answer->value("unavailable"));
    (*this)[Step::Runner] = {Step::Runner, Verdict::Passed, sentences.join(' ')};
}

std::optional<Error> Checkup::failure() const
{
    const auto failed = std::ranges::find(findings, Verdict::Failed, &Finding::verdict);
    if (failed == findings.end())
        return std::nullopt;
    return Error{"check-failed", Tr::tr("%1 fails at the step \"%2\".").arg(host, failed->title())};
}

QJsonObject Checkup::toJson() const
{
    const auto failed = std::ranges::find(findings, Verdict::Failed, &Finding::verdict);
    const auto describe = [](const Finding &finding) {
        return QJsonObject{{"step", codeOf(finding.step)},
                           {"result", codeOf(finding.verdict)},
                           {"detail", json::orNull(finding.detail)}};
    };
    return {{"host", host},
            {"route", json::orNull(route)},
            {"steps", json::array(findings, describe)},
            {"failed_step", failed == findings.end() ? QJsonValue() : codeOf(failed->step)}};
}

} // namespace gpudesk
