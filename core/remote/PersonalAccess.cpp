#include "core/remote/PersonalAccess.h"

#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace gpudesk {

Result<PersonalAccess> PersonalAccess::parse(const QString &loginName, const QString &gateway)
{
    const PersonalAccess access{loginName.trimmed(), SshTarget::parse(gateway.trimmed())};
    if (!access.loginName.isEmpty() && !SshTarget::parse(access.loginName + "@host")) {
        return Error::badArguments(Tr::tr("\"%1\" is not a login name. One starts with a letter or a digit, and may "
                                          "also hold . _ - and @.")
                                       .arg(printable(loginName)));
    }
    if (!access.gateway && !gateway.trimmed().isEmpty()) {
        return Error::badArguments(Tr::tr("The gateway must be an ssh_config alias or [user@]host[:port], not \"%1\".")
                                       .arg(printable(gateway)));
    }
    return access;
}

} // namespace gpudesk
