#include "core/exchange/HostMatching.h"

#include <algorithm>

namespace gpudesk {
namespace {

template <typename Test>
const LabHost *onlyHostThat(const Lab &lab, Test passes)
{
    return std::ranges::count_if(lab.hosts, passes) == 1 ? &*std::ranges::find_if(lab.hosts, passes) : nullptr;
}

} // namespace

const LabHost *hostAt(const Lab &lab, const QString &address, std::optional<int> port)
{
    const auto isNamedSo = [&](const LabHost &host) { return host.name.compare(address, Qt::CaseInsensitive) == 0; };
    const auto isReachedThere = [&](const LabHost &host) {
        const SshTarget target = host.sshTarget();
        return target.host.compare(address, Qt::CaseInsensitive) == 0
               && (!port || *port == (target.port == 0 ? usualSshPort : target.port));
    };
    const auto differsInDomain = [&](const LabHost &host) {
        return host.name.startsWith(address + '.', Qt::CaseInsensitive)
               || address.startsWith(host.name + '.', Qt::CaseInsensitive);
    };
    if (const LabHost *named = onlyHostThat(lab, isNamedSo))
        return named;
    if (const LabHost *reached = onlyHostThat(lab, isReachedThere))
        return reached;
    return onlyHostThat(lab, differsInDomain);
}

} // namespace gpudesk
