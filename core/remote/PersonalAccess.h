#pragma once

#include "core/lab/Lab.h"

namespace gpudesk {

/// How one person gets into the lab. It is their own setting, never part of a shared lab file.
struct PersonalAccess
{
    /// For the hosts and the gateway, unless their entry names a user. Empty: as ssh_config says.
    QString loginName;
    /// Takes the place of the lab file's.
    std::optional<SshTarget> gateway;

    /// From what the person typed. Either may be blank.
    static Result<PersonalAccess> parse(const QString &loginName, const QString &gateway);

    bool operator==(const PersonalAccess &) const = default;
};

} // namespace gpudesk
