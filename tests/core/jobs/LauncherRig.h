#pragma once

#include "core/jobs/Launchers.h"
#include "tests/testlab/TestCluster.h"

namespace gpudesk {

/// A host with a launcher. Its files are on this computer, so that tests can look at them.
class LauncherRig
{
public:
    virtual ~LauncherRig() = default;

    /// With a connection of its own, as after a restart of the program.
    virtual void reconnect() = 0;
    virtual Launcher &launcher() = 0;
    virtual QString host() const = 0;
    virtual QString home() const = 0;

    JobRequest request(const QString &command) const { return {.host = host(), .work = {.command = command}}; }
    /// Ready for Launcher::start().
    Job jobFor(const JobRequest &wanted);
    Job start(const JobRequest &wanted) { return must(launcher().start(jobFor(wanted))); }

    JobStatus statusOf(const Job &job) { return must(launcher().statuses({job})).first(); }
    /// Asks until `condition` holds or the job is over.
    JobStatus awaitStatus(const Job &job, const std::function<bool(const JobStatus &)> &condition);
    JobStatus awaitEnd(const Job &job) { return awaitStatus(job, &JobStatus::isOver); }
    QByteArray logOf(const Job &job) { return must(launcher().read(job, Launcher::logFile, 0)).data; }
    [[nodiscard]] bool awaitLog(const Job &job, const QByteArray &text);
};

/// gpu1 of a TestLab, with two cards. Jobs that are left end with it.
class PlainRig final : public LauncherRig
{
public:
    PlainRig();
    ~PlainRig() override;

    void reconnect() override;
    Launcher &launcher() override { return *m_launcher; }
    QString host() const override { return "gpu1"; }
    QString home() const override { return servers.homeOf("gpu1"); }

    TestLab servers;
    ManualClock clock{testNow};

private:
    std::unique_ptr<TestClient> m_client;
    std::unique_ptr<Launcher> m_launcher;
};

/// gpu1 of a TestLab as a login node. Its scheduler is a real one, or else up to the test.
class ClusterRig final : public LauncherRig
{
public:
    /// `hostKeys` are further keys of the host in the lab file.
    explicit ClusterRig(Scheduler scheduler, const QString &hostKeys = {});
    /// An error is the reason to skip.
    static Result<std::unique_ptr<LauncherRig>> withReal(Scheduler scheduler, const QString &hostKeys = {});

    void reconnect() override;
    Launcher &launcher() override { return *m_launcher; }
    QString host() const override { return "gpu1"; }
    QString home() const override { return servers.homeOf("gpu1"); }

    TestLab servers;

private:
    QString m_labFile;
    SystemClock m_clock;
    std::unique_ptr<TestCluster> m_cluster;
    std::unique_ptr<TestClient> m_client;
    std::unique_ptr<Launcher> m_launcher;
};

} // namespace gpudesk
