#include "core/remote/SshPath.h"

#include "core/base/Tr.h"

namespace gpudesk {
namespace {

/// Real paths have up to three machines. A longer one is a circle, as where `Host *` has a ProxyJump.
constexpr qsizetype longestPath = 10;

} // namespace

Result<SshPath> resolvePath(const SshTarget &target, const QString &configFile, Seconds timeout)
{
    SshPath path;
    for (QList<SshTarget> ahead{target}; !ahead.isEmpty();) {
        if (path.size() == longestPath) {
            return Error{"unreachable",
                         Tr::tr("The ProxyJump settings for %1 go round in a circle, or through over %2 machines.")
                             .arg(target.host, QString::number(longestPath))};
        }
        Result<SshSettings> hop = SshSettings::resolve(ahead.takeLast(), configFile, timeout);
        if (!hop)
            return hop.error();
        if (ahead.isEmpty())
            ahead = hop->jumps;
        else
            hop->proxyCommand.clear();
        path.prepend(*hop);
    }
    return path;
}

QString describePath(const SshPath &path)
{
    QStringList hops;
    for (const SshSettings &hop : path) {
        if (!hop.proxyCommand.isEmpty())
            hops << hop.proxyCommand;
        hops << QString("%1@%2:%3").arg(hop.user, hop.hostName, QString::number(hop.port));
    }
    return hops.join(" → ");
}

} // namespace gpudesk
