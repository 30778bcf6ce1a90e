#include "core/server/HostDiagnosis.h"

#include "core/base/Json.h"
#include "core/base/Tr.h"

namespace gpudesk {
namespace {

QString fixOnHost(HostState state)
{
    switch (state) {
    case HostState::Ok:
    case HostState::Pending:
    case HostState::Offline:
        return {};
    case HostState::Unreachable:
        return Tr::tr(R"(See that it is on and runs sshd, and check its "name" or "ssh" in the lab file.)");
    case HostState::Untrusted:
        return Tr::tr(R"(Find out why. If its key is rightly new, put that into "host_key" in the lab file.)");
    case HostState::LoginFailed:
        return Tr::tr(R"(Make its "modules" and "setup" work for the server's account there.)");
    case HostState::Timeout:
        return Tr::tr(R"(Run nvidia-smi there. If it is only slow, raise "timeout" in the lab file.)");
    case HostState::NoGpuTool:
        return Tr::tr(R"(Install the GPU driver there, or set "gpu_tool" in the lab file.)");
    case HostState::DriverFault:
        return Tr::tr("Run nvidia-smi there. A reboot mends most faults of the driver.");
    }
    Q_UNREACHABLE();
}

} // namespace

HostDiagnosis HostDiagnosis::of(const HostSnapshot &snapshot, const std::optional<ConnectionReport> &report)
{
    HostDiagnosis diagnosis{snapshot.host, snapshot.state, snapshot.gpus.size(), snapshot.problem,
                            fixOnHost(snapshot.state)};
    if (!report || !report->failure)
        return diagnosis;

    // What a desktop would advise about keys and logins is of no use here.
    const ConnectionFailure &failure = *report->failure;
    if (const std::optional<UnknownKey> &key = failure.unknownKey) {
        diagnosis.unknownKey = key;
        diagnosis.cause =
            Tr::tr("The key of %1 is not known yet: %2.").arg(key->machine, key->key.typeAndFingerprint());
        diagnosis.fix = Tr::tr("Compare that with ssh-keygen -l on its key in /etc/ssh. Then confirm it here in a "
                               R"(terminal, or with --trust FINGERPRINT, or set "host_key" in the lab file.)");
    } else if (failure.step == ConnectionStep::Login && failure.error.code == "login-failed") {
        const SshSettings &hop = report->path.at(failure.hop);
        diagnosis.cause = Tr::tr("%1 does not let the server's key in as %2.").arg(hop.alias, hop.user);
        diagnosis.fix = (failure.hop + 1 < report->path.size()
                             ? Tr::tr("Add the line for gateways to ~%1/.ssh/authorized_keys there.")
                             : Tr::tr("Add the server's key to ~%1/.ssh/authorized_keys there. The account must exist "
                                      "and have a shell."))
                            .arg(hop.user);
    }
    return diagnosis;
}

QJsonObject HostDiagnosis::toJson() const
{
    return {{"name", host},
            {"state", stateCode(state)},
            {"gpus", state == HostState::Ok ? QJsonValue(qint64(gpus)) : QJsonValue()},
            {"cause", json::orNull(cause)},
            {"fix", json::orNull(fix)},
            {"unknown_key", json::orNull(unknownKey ? unknownKey->key.fingerprint() : QString())}};
}

} // namespace gpudesk
