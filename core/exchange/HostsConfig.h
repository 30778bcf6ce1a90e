#pragma once

#include "core/setup/Setup.h"

namespace gpudesk {

/// A person's setup once the hosts of a HostsConfig are in it.
struct HostsImport
{
    Setup setup;
    QStringList added{};    ///< As the setup has them.
    QStringList existing{}; ///< By the names that the lab has for them already.
    QString addedGateway{};
    QStringList notes{};

    static Error notInTheDemo();
    bool changesSomething() const { return !added.isEmpty() || !addedGateway.isEmpty(); }
};

/// TensorHive's hosts_config.ini. Its `user` is the account that monitors, and nobody's login, so it is not kept.
struct HostsConfig
{
    static constexpr int largestMib = 1;

    QList<SshTarget> hosts{};
    std::optional<SshTarget> gateway{};

    static Result<HostsConfig> read(const QString &path);
    static Result<HostsConfig> parse(const QString &text);

    /// It only adds: what `lab`, which includes `setup`, has already stays as it is.
    Result<HostsImport> addedTo(const Setup &setup, const Lab &lab) const;
    /// With the names that addedTo() gives, so that bookings keep their hosts when a lab file takes the setup's place.
    Result<QString> toLabFileText() const;
};

} // namespace gpudesk
