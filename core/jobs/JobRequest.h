#pragma once

#include "core/base/Time.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace gpudesk {

/// What a job does. It is the same under every launcher.
struct JobWork
{
    QString command{};     ///< For bash.
    QString folder{};      ///< On the host. A relative one, or one that starts with ~/, is in the home.
    QStringList uploads{}; ///< Files and folders of this computer, which are copied into `folder`.
    QString build{};       ///< Runs first. If it fails, so does the job.
    QString virtualenv{};  ///< On the host. A relative one is in `folder`.
    QString image{};       ///< Of Docker.

    bool operator==(const JobWork &) const = default;
};

/// What a job asks a scheduler for. What is absent or empty is left to the cluster's defaults.
struct JobResources
{
    std::optional<int> nodes{};
    std::optional<int> cpus{}; ///< On each node.
    std::optional<int> gpus{}; ///< On each node.
    QString gpuModel{};        ///< As the scheduler spells it.
    QStringList nodeNames{};   ///< These very nodes.
    std::optional<Seconds> runTime{};

    /// Whether it takes a scheduler to serve it. A run time does not, nor does asking for no GPU.
    bool asksForShare() const { return nodes || cpus || gpus > 0 || !gpuModel.isEmpty() || !nodeNames.isEmpty(); }
    /// "2 nodes · 4 CPUs · 1 × a100 · 2 h"
    QString describe() const;
    bool operator==(const JobResources &) const = default;
};

struct JobRequest
{
    enum class Kind {
        Command,
        Reservation, ///< Does no work, and holds its nodes for the run time.
    };
    static constexpr int longestName = 64;
    static constexpr int longestScriptKib = 256;

    Kind kind = Kind::Command;
    QString name{};
    QString host{};        ///< A plain host, or a cluster's login node.
    QString environment{}; ///< One of the host's alternatives, or empty.
    JobWork work{};
    JobResources resources{};
    QString booking{};   ///< On a plain host, the id of the booking whose GPUs it gets.
    QString script{};    ///< As the user has edited it. Empty: as the launcher writes it.
    QJsonObject notes{}; ///< Whatever the caller wants to find again with the job.

    /// With a name, where it had none, and without the blanks and line ends that editors add. Refuses one that is
    /// incomplete, so that the name, the model and the nodes of the result are single words that need no quoting.
    Result<JobRequest> checked() const;
    /// `work.folder`, or else the home, or for uploads a folder in it that is named after the job.
    QString workFolder() const;

    QJsonObject toJson() const;
    static JobRequest fromJson(const QJsonObject &object);
    bool operator==(const JobRequest &) const = default;
};

} // namespace gpudesk
