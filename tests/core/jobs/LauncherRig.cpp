#include "tests/core/jobs/LauncherRig.h"

#include "tests/testlab/JobKeepers.h"

#include <QTest>

namespace gpudesk {
namespace {

constexpr int pauseMs = 200;

} // namespace

Job LauncherRig::jobFor(const JobRequest &wanted)
{
    JobRequest checked = must(wanted.checked());
    if (checked.script.isEmpty())
        checked.script = must(launcher().scriptFor(checked));
    return Job::from(checked, testNow);
}

JobStatus LauncherRig::awaitStatus(const Job &job, const std::function<bool(const JobStatus &)> &condition)
{
    JobStatus status;
    EXPECT_TRUE(eventually([&] {
        QTest::qWait(pauseMs);
        status = statusOf(job);
        return status.isOver() || condition(status);
    }));
    return status;
}

bool LauncherRig::awaitLog(const Job &job, const QByteArray &text)
{
    return eventually([&] {
        QTest::qWait(pauseMs);
        return logOf(job).contains(text);
    });
}

PlainRig::PlainRig()
{
    servers.setGpus("gpu1", 2);
    reconnect();
}

PlainRig::~PlainRig()
{
    endJobsIn(servers.homeOf("gpu1"));
}

void PlainRig::reconnect()
{
    m_launcher.reset();
    m_client = std::make_unique<TestClient>(servers, R"(hosts = [{name = "gpu1"}])");
    m_launcher = makeLauncher(m_client->shells, m_client->lab.hosts.first(), 60s, clock);
}

ClusterRig::ClusterRig(Scheduler scheduler, const QString &hostKeys) : m_labFile(loginNodeLab(scheduler, hostKeys))
{
    reconnect();
}

Result<std::unique_ptr<LauncherRig>> ClusterRig::withReal(Scheduler scheduler, const QString &hostKeys)
{
    auto rig = std::make_unique<ClusterRig>(scheduler, hostKeys);
    Result<std::unique_ptr<TestCluster>> cluster = TestCluster::start(rig->servers, scheduler);
    if (!cluster)
        return cluster.error();
    rig->m_cluster = std::move(*cluster);
    return std::unique_ptr<LauncherRig>(std::move(rig));
}

void ClusterRig::reconnect()
{
    m_launcher.reset();
    m_client = std::make_unique<TestClient>(servers, m_labFile);
    m_launcher = makeLauncher(m_client->shells, m_client->lab.hosts.first(), 60s, m_clock);
}

} // namespace gpudesk
