#include "tests/benchmarks/hosts/Stage.h"

#include "tests/benchmarks/Measures.h"

#include <QCoreApplication>

#include <sched.h>
#include <unistd.h>

#include <list>

namespace gpudesk {
namespace {

constexpr int patienceMs = 300'000;

double secondsOf(const QElapsedTimer &timer)
{
    return double(timer.nsecsElapsed()) / 1e9;
}

cpu_set_t halfOf(cpu_set_t processors)
{
    const int half = (CPU_COUNT(&processors) + 1) / 2;
    for (int i = 0; CPU_COUNT(&processors) > half; ++i)
        CPU_CLR(i, &processors);
    return processors;
}

} // namespace

ReplayedRoom::ReplayedRoom(Processors processors)
{
    cpu_set_t all{};
    sched_getaffinity(0, sizeof all, &all);
    const cpu_set_t inherited = processors == Processors::Half ? halfOf(all) : all;
    sched_setaffinity(0, sizeof inherited, &inherited);
    m_servers.emplace(1);
    m_servers->configureServer("MaxStartups 1000"); // It stands for many servers.
    sched_setaffinity(0, sizeof all, &all);

    m_servers->configureSsh("Host des*\n  HostName 127.0.0.11");
    // The search for software would start these hundreds of times on the one computer.
    for (const QString program : {"python3", "python", "python2", "bash"})
        putFile(m_servers->path("gpu1/bin/" + program), "#!/bin/sh\nexit 1\n");
}

double ReplayedRoom::timeOpenSsh(int hostCount) const
{
    QElapsedTimer timer;
    timer.start();
    std::list<QProcess> clients(hostCount);
    for (int number = 0; QProcess & client : clients) {
        const QString host = QString::asprintf("des%03d", ++number);
        client.start("ssh", {"-n", "-F", m_servers->sshConfig(), host, "nvidia-smi", "-q", "-x"});
    }
    for (QProcess &client : clients) {
        if (!client.waitForFinished(patienceMs) || !client.readAllStandardOutput().contains("</nvidia_smi_log>"))
            throw std::runtime_error("ssh failed: " + client.readAllStandardError().toStdString());
    }
    return secondsOf(timer);
}

MeasuredWindow::MeasuredWindow(ReplayedRoom &room, int hostCount)
{
    // Hosts that share processors may be slow to answer, which is not what is measured.
    putFile(m_folder.filePath("lab.toml"),
            QString::asprintf("timeout = \"2m\"\nhosts = [{name = \"des[001-%03d]\"}]", hostCount).toUtf8());
    m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    m_age.start();
    m_process.start(QCoreApplication::applicationFilePath(), {"puppet", m_folder.path(), room.servers().sshConfig()});
}

double MeasuredWindow::timeUntil(const QByteArray &word)
{
    awaitLine(word);
    return secondsOf(m_age);
}

QList<double> MeasuredWindow::order(const QByteArray &word)
{
    m_process.write(word);
    QList<double> numbers;
    for (const QByteArray &number : awaitLine(word).mid(1))
        numbers << number.toDouble();
    return numbers;
}

double MeasuredWindow::timeOf(const QByteArray &word)
{
    const double start = secondsOf(m_age);
    order(word);
    return secondsOf(m_age) - start;
}

double MeasuredWindow::timeQuitting()
{
    const double start = secondsOf(m_age);
    m_process.write("quit");
    if (!m_process.waitForFinished(patienceMs) || m_process.exitStatus() != QProcess::NormalExit)
        throw std::runtime_error("The window did not quit in good order.");
    return secondsOf(m_age) - start;
}

double MeasuredWindow::processorSeconds() const
{
    const QByteArray stat = contentsOf(QString("/proc/%1/stat").arg(m_process.processId()));
    constexpr int firstCounter = 11; // After the name: utime, stime, cutime and cstime.
    double ticks = 0;
    for (const QByteArray &counter : stat.mid(stat.lastIndexOf(')') + 2).split(' ').mid(firstCounter, 4))
        ticks += counter.toDouble();
    return ticks / double(sysconf(_SC_CLK_TCK));
}

double MeasuredWindow::peakMegabytes() const
{
    return peakMegabytesOf(m_process.processId());
}

QByteArrayList MeasuredWindow::awaitLine(const QByteArray &word)
{
    while (m_process.canReadLine() || m_process.waitForReadyRead(patienceMs)) {
        if (!m_process.canReadLine())
            continue;
        const QByteArray line = m_process.readLine().trimmed();
        if (line.startsWith("failed"))
            throw std::runtime_error(line.toStdString());
        if (line.startsWith(word))
            return line.split(' ');
    }
    throw std::runtime_error("The window never said \"" + word.toStdString() + "\".");
}

} // namespace gpudesk
