#include "tests/testlab/TestCluster.h"

#include <QFileInfo>

#include <grp.h>
#include <unistd.h>

namespace gpudesk {

QString loginNodeLab(Scheduler scheduler, const QString &hostKeys)
{
    return QString("timeout = '100s'\n[[hosts]]\nname = 'gpu1'\nscheduler = '%1'\n%2\n")
        .arg(schedulerCode(scheduler), hostKeys);
}

Result<std::unique_ptr<TestCluster>> TestCluster::start(const TestLab &servers, Scheduler scheduler)
{
    const QString name = schedulerCode(scheduler);
    const QString peer = qEnvironmentVariable("GPUDESK_PEERS") + '/' + name;
    if (!qEnvironmentVariableIsSet("GPUDESK_PEERS") || !QFile::exists(peer + "/unpacked"))
        return Error{"no-peer", schedulerTitle(scheduler) + " needs `installer/quickstart test --peers`."};
    // The build folder may be closed to the lab's account.
    runTool("cp", {"-a", peer, servers.path("peer")});
    putFile(servers.path("cluster.sh"), contentsOf(sourcePath("tests/testlab/" + name + ".sh")));

    auto cluster = std::make_unique<TestCluster>();
    QProcess &script = cluster->m_script;
    QProcessEnvironment environment;
    environment.insert("PATH", "/usr/bin:/bin");
    environment.insert("HOME", servers.homeOf("gpu1"));
    script.setProcessEnvironment(environment);
    script.setWorkingDirectory(servers.homeOf("gpu1"));
    const QFileInfo home(servers.homeOf("gpu1"));
    script.setChildProcessModifier([uid = home.ownerId(), gid = home.groupId()] {
        if (geteuid() == 0 && (setgroups(0, nullptr) != 0 || setgid(gid) != 0 || setuid(uid) != 0))
            _exit(1);
    });
    QStringList ports;
    while (ports.size() < 3) {
        ports << QString::number(unusedPort());
        ports.removeDuplicates();
    }
    script.start(servers.path("cluster.sh"),
                 QStringList{servers.path("peer"), servers.path("cluster"), servers.path("gpu1/bin")} + ports);

    const bool hasSpoken = eventually([&] { return script.canReadLine() || script.state() == QProcess::NotRunning; });
    const QString said = hasSpoken ? script.readLine().trimmed() : QByteArray();
    if (said.startsWith("skip "))
        return Error{"no-peer", said.section(' ', 1)};
    if (said != "ready")
        throw std::runtime_error("The scheduler did not start: " + script.readAllStandardError().toStdString());
    return cluster;
}

TestCluster::~TestCluster()
{
    m_script.closeWriteChannel();
    m_script.waitForFinished(120'000);
}

RecordedCluster::RecordedCluster(const TestLab &servers, Scheduler scheduler)
    : m_servers(servers), m_scheduler(scheduler)
{
    runTool("cp", {"-r", sourcePath("tests/data/" + schedulerCode(scheduler)), servers.path("recorded")});
    runTool("chmod", {"-R", "a+rX", servers.path("recorded")});
    const auto replay = [this](const QString &command, const QString &words, const QString &file) {
        answer(command, words, "cat $data/" + file);
    };
    if (scheduler == Scheduler::Slurm) {
        replay("scontrol", "show node", "nodes.txt");
        replay("scontrol", "show job", "jobs.txt");
        replay("scontrol", "show reservation", "reservations.txt");
        replay("squeue", "tres-alloc", "queue.txt");
        replay("squeue", "--states=all", "own-jobs.txt");
        replay("sbatch", "--parsable", "sbatch.txt");
        answer("scancel", {}, "true");
    } else {
        replay("qconf", "-sc", "complexes.txt");
        replay("qhost", "-xml", "nodes.xml");
        replay("qstat", "-xml", "queue.xml");
        replay("qrstat", "-u", "reservations.txt");
        replay("qrstat", "-ar 1", "reservation.xml");
        replay("qsub", "-terse", "qsub.txt");
        answer("qdel", {}, "true");
    }
}

void RecordedCluster::answer(const QString &command, const QString &words, const QString &script) const
{
    const QString path = m_servers.path("gpu1/bin/" + command);
    const QString head = QString("#!/bin/sh\ndata=%1\necho \"%2 $*\" >>%3\n")
                             .arg(m_servers.path("recorded"), command, m_servers.path("calls"));
    const QString earlier = QFile::exists(path) ? QString(contentsOf(path)).mid(head.size()) : "exit 1\n";
    const QString rule = QString("case \"$*\" in *%1*)\n%2\nexit ;; esac\n").arg(shellQuote({words}), script);
    putFile(path, QString(head + rule + earlier).toUtf8());
}

void RecordedCluster::runJobs() const
{
    const QString run = "for folder; do :; done\nbash \"$folder/script\" \"$folder\" >\"$folder/log\" 2>&1\n";
    if (m_scheduler == Scheduler::Slurm)
        answer("sbatch", {}, run + "cat $data/sbatch.txt");
    else
        answer("qsub", {}, run + "cat $data/qsub.txt");
}

QString RecordedCluster::calls() const
{
    return QFile::exists(m_servers.path("calls")) ? contentsOf(m_servers.path("calls")) : QByteArray();
}

} // namespace gpudesk
