#pragma once

#include "core/base/Time.h"

#include <QMap>
#include <QStringList>

#include <optional>

namespace gpudesk {

/// What a role may book. An absent limit is no limit.
struct Limits
{
    std::optional<Seconds> maxLength;
    std::optional<Seconds> maxAhead;
    std::optional<Seconds> minGap;
    std::optional<int> maxHosts;
    std::optional<double> maxHostShare;
};

struct Role
{
    QString name;
    QStringList users;
    QStringList groups;
    bool isDefault = false;
    bool admin = false;
    bool classes = false; ///< May book rooms for students.
    Limits limits;
};

/// A card as the lab file declares it.
struct DeclaredGpu
{
    QString model;
    std::optional<double> memoryMib;
};

/// An ssh_config alias or `[user@]host[:port]`, checked so that no part can pass for an option of ssh.
struct SshTarget
{
    QString host;
    QString user; ///< Empty: as ssh_config says.
    int port = 0; ///< 0: as ssh_config says.

    static std::optional<SshTarget> parse(const QString &text);
    /// As parse() reads it.
    QString toString() const;
    bool operator==(const SshTarget &) const = default;
};

enum class BookingPolicy { Optional, Recommended, Required, Closed };

/// What follows "Booking", for people.
QString policyWord(BookingPolicy policy);

enum class Scheduler { Slurm, GridEngine };

/// Its name in the lab file and in JSON: "slurm" or "gridengine".
QString schedulerCode(Scheduler scheduler);
/// "Slurm" or "Grid Engine"
QString schedulerTitle(Scheduler scheduler);

/// A host's place in a cluster.
struct ClusterSeat
{
    Scheduler scheduler = Scheduler::Slurm;
    QString loginNode;     ///< A host of the lab.
    QString nodeName;      ///< As the scheduler spells it. Empty for whichever node has a certain model of GPU.
    bool isListed = false; ///< In the lab file. No other node is ever contacted.
};

/// What is run on a host before any command of ours.
struct HostEnvironment
{
    QString name{}; ///< Empty for the host's usual one.
    QStringList modules{};
    QStringList setup{}; ///< Lines of bash.

    bool isEmpty() const { return modules.isEmpty() && setup.isEmpty(); }
};

struct LabHost
{
    QString name;
    std::optional<SshTarget> ssh;
    QString hostKey; ///< "type base64"
    BookingPolicy booking = BookingPolicy::Optional;
    QStringList allow;
    QList<DeclaredGpu> gpus;
    QMap<QString, QString> software;
    QString group;
    QString note;
    QMap<QString, QString> storage{}; ///< The declared size of each folder, in the lab's words.
    HostEnvironment environment{};
    QList<HostEnvironment> alternatives{};
    QString gpuTool{}; ///< The path of nvidia-smi, amd-smi or rocm-smi. Empty: wherever they are found.
    std::optional<Scheduler> scheduler{}; ///< Makes the host a cluster's login node, where no work may run.
    QStringList submit{};                 ///< Arguments for sbatch or qsub, in their own spelling: "--partition=gpu".
    std::optional<ClusterSeat> seat{};    ///< Of a node, once its login node has named it.

    /// A login node or a node: a scheduler gives out its GPUs.
    bool isInCluster() const { return scheduler || seat; }
    /// Such a host is reached without SSH. One with an `ssh` key never is.
    bool isThisComputer() const;
    SshTarget sshTarget() const { return ssh.value_or(SshTarget{name, {}, 0}); }
    /// The host with one of its alternatives in place of its usual environment. An empty name changes nothing.
    Result<LabHost> inEnvironment(const QString &environmentName) const;
};

/// The TensorHive server that keeps a lab's bookings.
struct TensorHiveServer
{
    QString address;       ///< Of its web app or its API: an http or https URL that ends with a slash.
    QString certificate{}; ///< As PEM: one that is trusted for it, besides the system's authorities.
};

/// Where a gpudesk-server listens.
struct ServerAddress
{
    static constexpr auto usualSocket = "/run/gpudesk/socket";

    std::optional<SshTarget> host{}; ///< Absent for this computer.
    QString socket = usualSocket;

    /// Reads "gateway", "unix:PATH", or "gateway:/PATH" for another socket there.
    static Result<ServerAddress> parse(const QString &text);
    /// As parse() reads it.
    QString toString() const;

    bool operator==(const ServerAddress &) const = default;
};

/// What the lab file says of one person.
struct PersonEntry
{
    QString email{};
    QStringList otherLogins{}; ///< Their names on hosts that do not share the server's accounts.
};

struct Lab
{
    QString name;
    QTimeZone timeZone = QTimeZone::systemTimeZone();
    QString notice;
    QString contact;
    QStringList scratch;
    std::optional<SshTarget> gateway; ///< The jump host for hosts that cannot be reached directly.
    Seconds timeout = 20s;
    Seconds pollInterval = 2s; ///< The least time between two readings of a host.
    bool offline = false;
    std::optional<TensorHiveServer> tensorHive;
    std::optional<ServerAddress> server;
    QList<Role> roles;
    QMap<QString, PersonEntry> people; ///< By the name that the ledger knows.
    QList<LabHost> hosts;              ///< The nodes of clusters join at the end: see HostSource::hostsAdded().

    /// The lab of somebody who has no lab file.
    static Lab thisComputer();

    /// The name under which the ledger knows whoever has that login on a host.
    QString personBehind(const QString &login) const;

    const LabHost *host(const QString &hostName) const;
    /// As host(), for a name that somebody typed: the error suggests the nearest one.
    Result<LabHost> requireHost(const QString &hostName) const;
    QStringList hostNames() const;
    /// In the lab file's order.
    QStringList groups() const;
    /// The hosts of a group that somebody typed, in any case. The error suggests the nearest name.
    Result<QList<LabHost>> requireGroup(const QString &typed) const;
    /// Those in no group, then group by group from the smallest, so that a room of desktops buries no servers.
    QList<LabHost> hostsByGroup() const;
    /// This computer: as the lab lists it, or else as `local`.
    LabHost localHost() const;
    bool hasRemoteHosts() const;
    /// Those with a scheduler.
    QList<LabHost> loginNodes() const;
    /// The lab's scratch folders, and the storage that it declares for this host.
    QStringList scratchOf(const LabHost &host) const;
};

} // namespace gpudesk
