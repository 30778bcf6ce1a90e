#pragma once

#include "tests/testlab/TestLab.h"

namespace gpudesk {

/// A lab file whose one host, gpu1, is a login node.
QString loginNodeLab(Scheduler scheduler, const QString &hostKeys = {});

/**
 * A real scheduler on loopback, under the account of a TestLab, whose gpu1 has its commands. Its jobs end with it.
 *
 * Slurm has node1, with two gtx480, and node2, with one a100. Grid Engine has localhost, with two GTX480.
 */
class TestCluster
{
public:
    /// An error is the reason to skip the test. A scheduler that is there and does not start throws.
    static Result<std::unique_ptr<TestCluster>> start(const TestLab &servers, Scheduler scheduler);
    ~TestCluster();

private:
    QProcess m_script;
};

/// A scheduler's commands on gpu1 of a TestLab that replay tests/data, which the schedulers above have printed.
class RecordedCluster
{
public:
    /// It answers all questions about its nodes, queue and reservations, and takes any job without running it.
    RecordedCluster(const TestLab &servers, Scheduler scheduler);

    /// From now on, `command` runs `script` when its arguments hold `words`. "$data" is the folder of the recordings.
    void answer(const QString &command, const QString &words, const QString &script) const;
    /// Submitted scripts now run, on this computer, before the submission returns.
    void runJobs() const;
    /// The commands that have been called, a line each.
    QString calls() const;

private:
    const TestLab &m_servers;
    Scheduler m_scheduler;
};

} // namespace gpudesk
